// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import { gameTexts as t } from '../../src/app/game/texts/index.ts';
import { formatMinutes, formatStopwatch, formatTime } from '../../src/platform/format.ts';
import { language, loadTexts, locale } from '../../src/platform/language.ts';

afterEach(() => vi.restoreAllMocks());

const browseIn = (...tags: string[]) => vi.spyOn(navigator, 'languages', 'get').mockReturnValue(tags);

test.each([
  [['de-DE', 'sk-SK', 'en'], 'sk', 'sk-SK'],
  [['pt-PT'], 'pt', 'pt-PT'],
  [['fr', 'constructor'], 'en', 'en'],
  [['en-US@posix'], 'en', 'en-US'],
])('a browser in %j gets %s', async (tags, code, tag) => {
  browseIn(...tags);
  await loadTexts();
  expect([language(), locale()]).toEqual([code, tag]);
});

test('in Portuguese, zero is plural', async () => {
  browseIn('pt-BR');
  await loadTexts();
  expect([0, 1].map(t.result.points)).toEqual(['0 pontos', '1 ponto']);
});

test('Polish has its plurals and its decimal comma', async () => {
  browseIn('pl');
  await loadTexts();
  expect([1, 3, 5, 22].map(t.result.points)).toEqual(['1 punkt', '3 punkty', '5 punktów', '22 punkty']);
  expect([formatTime(12_349), formatTime(123_990)]).toEqual(['12,34\u00a0s', '2:03,9']);
});

test('clocks never round up', () => {
  expect([999, 59_999, 600_000, 3_723_000].map(formatMinutes)).toEqual(['0:00', '0:59', '10:00', '1:02:03']);
  expect(formatStopwatch(3_723_999)).toBe('01:02:03');
});
