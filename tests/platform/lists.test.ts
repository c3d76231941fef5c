// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { forgetLanguage, languageSetting } from '../../src/platform/language.ts';
import { listAll, listChoices, sentences } from '../../src/platform/lists.ts';

test('sentences stand a space apart, but for those whose stop holds its own', () => {
  expect(sentences('One.', false, '', undefined, 'Two!')).toBe('One. Two!');
  expect(sentences('这是雷。', '对吗？', '3–1')).toBe('这是雷。对吗？3–1');
});

test.each([
  ['en', '1, 2, and 3', '1 or 3'],
  ['de', '1, 2 und 3', '1 oder 3'],
  ['zh', '1、2和3', '1或3'],
  ['ar', '1 و2 و3', '1 أو 3'],
])('a list in %s has that language’s commas and words', (code, all, choices) => {
  languageSetting.set(code);
  forgetLanguage();
  expect([listAll(['1', '2', '3']), listChoices(['1', '3'])]).toEqual([all, choices]);
});
