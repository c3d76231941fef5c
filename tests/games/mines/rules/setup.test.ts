import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { LONGEST_LINK, writeChallenge } from '../../../../src/core/challenge.ts';
import { Random } from '../../../../src/core/random.ts';
import { boardOf, givenSetup, levelKey, setupSchema } from '../../../../src/games/mines/rules/setup.ts';
import { dealClassic } from '../../../../src/games/mines/solver/dealing/classic.ts';
import { setupOf } from '../boards.ts';

const given = setupOf('*..,...,..*');
const dealt = { ...given, dealing: 'any', start: 2, grade: 'one' };
const waiting = { width: 10, height: 10, mineCount: 15, dealing: 'classic', surprise: true };

test('a board comes back from its setup', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 100 }), fc.integer({ min: 1, max: 100 }), fc.nat(), (width, height, seed) => {
      const board = dealClassic({ width, height, mineCount: 1 + (seed % (width * height - 1)) }, 0, new Random(seed));
      expect(boardOf(v.parse(setupSchema, givenSetup(board)))).toEqual(board);
    }),
    { numRuns: 40 },
  );
});

test('each way of dealing has its own records, and surprises share theirs by size', () => {
  const setups = [given, dealt, waiting, { ...waiting, mineCount: 20 }].map((setup) => v.parse(setupSchema, setup));
  expect(setups.map(levelKey)).toEqual(['3x3/2/given', '3x3/2/any', '10x10/?/classic', '10x10/?/classic']);
});

test.each([
  { ...given, width: 1e9 },
  { ...given, mineCount: 3 },
  { ...given, mines: '!' },
  { ...given, mines: `${given.mines}AAAA` },
  { ...given, mines: undefined },
  { ...given, start: 0 },
  { ...given, grid: 'square' },
  { ...given, holes: '' },
  { ...given, holes: 'AAA=' },
  { ...given, holes: 'Ag' },
  { ...given, holes: 'AQA=' },
  { ...given, holes: 'AgA=', start: 1 },
  { ...given, shape: 'ring' },
  { ...given, holes: 'AgA=', shape: 'a/b' },
  { ...dealt, holes: 'AgA=' },
  { ...waiting, grid: 'hex' },
  { ...given, extra: 1 },
  { ...dealt, start: 0 },
  { ...dealt, start: 9 },
  { ...dealt, start: 1.5 },
  { ...dealt, start: undefined },
  { ...dealt, grade: undefined },
  { ...dealt, dealing: 'classic' },
  { ...dealt, surprise: true },
  { ...waiting, mineCount: 21 },
  { ...waiting, start: 0 },
])('refuses %j', (setup) => {
  expect(v.is(setupSchema, setup)).toBe(false);
});

test('the largest board fits a challenge link', async () => {
  const setup = givenSetup(dealClassic({ width: 100, height: 100, mineCount: 2000 }, 0, new Random(1)));
  const claim = { outcome: 'won', time: 1, moves: 1, helped: false };
  const link = await writeChallenge(
    'https://example.org/#/mines?challenge=',
    { game: 'mines', rules: 1, setup, purpose: { kind: 'free' }, counts: true, log: '' },
    claim,
  );
  expect(link.length).toBeLessThan(LONGEST_LINK);
});
