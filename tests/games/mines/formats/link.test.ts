import { expect, test } from 'vitest';
import { readLink } from '../../../../src/games/mines/formats/link.ts';

const read = (query: string) => readLink(new URLSearchParams(query));

test.each([
  ['rows=..*,...', ')'],
  ['rows=..*,...', ').'],
  ['width=9&height=9&mines=10', '.'],
  ['width=9&height=9&mines=10', ').'],
])('%s opens with “%s” stuck to its end', (query, tail) => {
  expect(read(query + tail)).toEqual({ ok: true, value: read(query).value });
});
