// @vitest-environment jsdom
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { freshSetup, levelName } from '../../../src/games/mines/levels.ts';
import { readLink } from '../../../src/games/mines/readers.ts';
import { setupSchema } from '../../../src/games/mines/rules/setup.ts';

const read = (query: string) => readLink(new URLSearchParams(query), { seed: 1 });

test.each([
  ['rows=..*.,...,*...', 'row 2 has a length of 3, and the others 4'],
  ['rows=..*.,.?..', '“?” on line 1'],
  ['rows=', 'no rows'],
  ['rows=**,**', 'no safe cell'],
  ['width=9&height=9', 'Mines must be a positive whole number, but is missing'],
  ['width=9.5&height=9&mines=1', 'Width must be a positive whole number, not “9.5”'],
  [`width=9&height=${'z'.repeat(99)}&mines=1`, `“${'z'.repeat(40)}”`],
  ['width=101&height=9&mines=1', 'from 1 to 100'],
  ['width=9&height=9&mines=81', 'from 1 to 80 mines'],
  ['size=4', 'names no board'],
])('%s names its fault', (query, cause) => {
  expect(read(query).problem).toContain(cause);
});

test('any link is a playable board or a sentence', () => {
  const value = fc.oneof(fc.string(), fc.nat(120).map(String), fc.stringMatching(/^[.*,]{1,20}$/));
  fc.assert(
    fc.property(
      fc.record({ rows: value, width: value, height: value, mines: value }, { requiredKeys: [] }),
      (parts) => {
        const link = read(new URLSearchParams(parts).toString());
        if (link.ok) expect(v.is(setupSchema, link.value.setup)).toBe(true);
        else expect(link.problem).toMatch(/\.$/);
      },
    ),
    { numRuns: 1000 },
  );
});

test.each([
  [10, 10, 20],
  [15, 30, 45],
  [20, 60, 80],
])('a surprise of side %i has %i to %i mines', (side, least, most) => {
  const counts = Array.from({ length: 400 }, (_, seed) => freshSetup({ width: side, height: side }, seed).mineCount);
  expect([Math.min(...counts), Math.max(...counts)]).toEqual([least, most]);
});

test('levels have names, whatever a backup calls them', () => {
  expect(['30x16/99/classic', '10x10/?/any', '5x4/1/tricky', '5x4/2/constructor', '<b>'].map(levelName)).toEqual([
    'Expert 30×16 · classic',
    'Surprise 10×10',
    '5×4 · 1 mine · tricky logic',
    '5×4 · 2 mines',
    '<b>',
  ]);
});
