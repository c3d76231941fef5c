// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { HELP, writeLog } from '../../../../src/core/log.ts';
import { Replay } from '../../../../src/core/replay.ts';
import { review } from '../../../../src/games/mines/play/review.ts';
import { DIG, MARK, moveOf, rules } from '../../../../src/games/mines/rules/rules.ts';
import { setupOf } from '../boards.ts';

vi.mock('../../../../src/games/mines/play/engine.ts', () => import('../engine-in-thread.ts'));

function reviewOf(...timed: number[][]) {
  const log = writeLog(timed.map(([at, action]) => ({ at, action })));
  const replay = Replay.of(rules, { setup: setupOf('.....,.....,.*.*.,*...*'), log, time: timed.at(-1)[0] });
  return review(replay, new AbortController().signal);
}

test('points out wrong flags, needless guesses and hesitations, each with the move that was there', async () => {
  const moments = await reviewOf(
    [0, moveOf(DIG, 0)],
    [100, moveOf(MARK, 16)],
    [200, moveOf(DIG, 17)],
    [5000, HELP],
    [9200, moveOf(DIG, 12)],
    [9300, moveOf(DIG, 11)],
  );
  expect(moments.map(({ step, tone, text }) => [step, tone, text.split('.')[0]])).toEqual([
    [1, 'bad', 'You flagged a tile with no mine'],
    [2, 'bad', 'You guessed, but you did not need to'],
    [4, 'neutral', 'You stopped to think here'],
    [5, 'bad', expect.stringMatching(/^Th/)],
  ]);
  for (const moment of moments) expect([...moment.marks.values()]).toContain('safe');
  expect(moments[1].marks.get(17)).toBe('subject');
  expect(moments[3].marks.get(11)).toBe('dug-mine');
  expect(moments[3].text).toMatch(/So you dug a mine\./);
});

test('a wrong flag on a tile that had to be safe is explained at that tile', async () => {
  const [{ marks }] = await reviewOf([0, moveOf(DIG, 0)], [100, moveOf(MARK, 14)]);
  expect(marks.get(14)).toBe('safe');
});

test('proven digs, right flags and a flag on the way to unsure are no moments', async () => {
  const moves = [moveOf(DIG, 0), moveOf(MARK, 11), moveOf(MARK, 16), moveOf(MARK, 16), moveOf(DIG, 12)];
  expect(await reviewOf(...moves.map((move, index) => [index * 100, move]))).toEqual([]);
});
