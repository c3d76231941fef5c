import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultSchema } from '../../src/core/result.ts';
import { runSchema } from '../../src/core/run.ts';
import { readStored } from '../../src/core/stored.ts';
import { upgrade, upgradeBackup } from '../../src/core/upgrade.ts';
import { PAR as par } from './samples.ts';

const run = { format: 1, id: 'run', game: 'count', rules: 1, setup: { goal: 4 }, log: 'AD', time: 7, wasted: 2 };
const figures = { outcome: 'won', time: 9, moves: 2, helped: false };
const day = '2026-03-09';

test.each([
  [{ origin: 'dealt' }, { kind: 'free' }, true],
  [{ origin: 'practice' }, { kind: 'free' }, false],
  [{ origin: 'practice', warmUp: day }, { kind: 'free' }, false],
  [{ origin: 'given' }, { kind: 'given' }, true],
  [{ origin: 'daily', daily: day }, { kind: 'old-daily', day }, true],
  [{ origin: 'daily', daily: day, par }, { kind: 'day', id: day, par }, true],
  [{ origin: 'practice', daily: day, par }, { kind: 'day', id: day, par }, false],
  [{ origin: 'given', stage: 'first', par }, { kind: 'stage', id: 'first', par }, true],
  [{ origin: 'practice', stage: 'first', par }, { kind: 'stage', id: 'first', par }, false],
  [
    { origin: 'dealt', rival: { ...figures, who: 'self', log: 'AD' } },
    { kind: 'race', rival: { ...figures, log: 'AD' } },
    true,
  ],
  [
    { origin: 'given', rival: { ...figures, who: 'friend', origin: 'practice' } },
    { kind: 'challenge', rival: { ...figures, known: 'practice' } },
    true,
  ],
  [
    { origin: 'given', rival: { ...figures, who: 'friend', isReplay: true } },
    { kind: 'against', rival: figures },
    true,
  ],
  [
    { origin: 'daily', daily: day, par, rival: { ...figures, who: 'friend' } },
    { kind: 'day', id: day, par, rival: figures },
    true,
  ],
])('a run of format 1 with %j has its purpose, and keeps all else', (fields, purpose, counts) => {
  expect(readStored(runSchema, { ...run, ...fields }).value).toEqual({ ...run, format: 2, purpose, counts });
});

test('a result is upgraded alone, in a batch and in a backup', () => {
  const stored = { format: 1, id: 'a', game: 'count', level: 'path', endedAt: 5, ...figures };
  const first = { ...stored, origin: 'given', stage: 'first', par };
  const second = { ...stored, format: 2, purpose: { kind: 'stage', id: 'first', par }, counts: true };
  expect(readStored(resultSchema, first).value).toEqual(second);
  expect(upgrade({ format: 1, results: [first, 'torn'] })).toEqual({ format: 2, results: [second, 'torn'] });
  expect(upgradeBackup({ format: 1, settings: [] })).toMatchObject({ format: 2, settings: [], drills: [], made: [] });
});

test.each([{ origin: 'stolen' }, {}, { origin: 'daily', daily: 'soon' }, { origin: 'given', stage: 'first' }])(
  'a run of format 1 with %j is still damaged',
  (fields) => expect(readStored(runSchema, { ...run, ...fields })).toEqual({ ok: false, problem: 'damaged' }),
);

test('upgrading twice is upgrading once, whatever is stored', () => {
  const stored = fc.tuple(
    fc.object(),
    fc.constantFrom({}, run, { ...run, origin: 'dealt' }, { format: 1, results: [run] }),
  );
  fc.assert(
    fc.property(stored, ([noise, known]) => {
      const once = upgrade({ ...noise, ...known });
      expect(upgrade(once)).toEqual(once);
    }),
  );
});
