import { expect, test } from 'vitest';
import { wrapText } from '../../src/ui/look/wrap-text.ts';

const pen = { measureText: (text: string) => ({ width: text.length }) };

test.each([
  ['one two three', ['one two', 'three']],
  ['one\n\ntwo', ['one', '', 'two']],
  ['unbelievable', ['unbelie', 'vable']],
  ['お誕生日おめで。とう', ['お誕生日おめ', 'で。とう']],
])('%j is broken into lines of seven letters', (text, lines) => {
  expect(wrapText(pen, text, 7)).toEqual(lines);
});
