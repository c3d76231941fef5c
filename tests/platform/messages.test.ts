// @vitest-environment jsdom
import { afterEach, expect, test } from 'vitest';
import { languageSetting } from '../../src/platform/language.ts';
import { defineMessages, lacksTranslation, loadMessages } from '../../src/platform/messages.ts';

function gameWithWords(...broken: string[]) {
  const asked: string[] = [];
  const file = (code: string, hello: string) => async () => {
    asked.push(code);
    if (broken.includes(code)) throw new Error(`No ${code}`);
    return { hello };
  };
  const files = { './en.json': file('en', 'Hello'), './pl.json': file('pl', 'Cześć') };
  return { asked, t: defineMessages<{ hello: string }>('game', files) };
}

afterEach(() => languageSetting.set('auto'));

test('a translation loads without English', async () => {
  languageSetting.set('pl');
  const { asked, t } = gameWithWords();
  await loadMessages('game');
  expect([t.hello, asked, lacksTranslation(), document.documentElement.lang]).toEqual(['Cześć', ['pl'], false, 'pl']);
});

test('English stands in for a translation that fails', async () => {
  languageSetting.set('pl');
  const { t } = gameWithWords('pl');
  await loadMessages('game');
  expect([t.hello, lacksTranslation(), document.documentElement.lang]).toEqual(['Hello', true, 'en']);
});

test('a game with no words at all fails alone', async () => {
  gameWithWords('en');
  await expect(loadMessages('game')).rejects.toThrow('No en');
  await expect(loadMessages()).resolves.toBeUndefined();
});
