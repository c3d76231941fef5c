// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { Replay } from '../../../../src/core/replay.ts';
import { chanceText, review } from '../../../../src/games/snake/play/review.ts';
import { neighbour } from '../../../../src/games/snake/rules/geometry.ts';
import { rules } from '../../../../src/games/snake/rules/rules.ts';
import { turnedCell, turnedMarks, turnedState } from '../../../../src/games/snake/view/turning.ts';
import { botRun } from '../../../../tools/bench/snake-bots.ts';
import { eating, record, setupOf } from '../games.ts';

vi.mock('../../../../src/games/snake/play/engine.ts', () => import('./engine.ts'));

const { signal } = new AbortController();

test('the review marks each meal, and ends with the last chance', async () => {
  const replay = Replay.of(rules, record(setupOf({ width: 20, height: 20 }), eating(3)).recording);
  const moments = await review(replay, signal);
  expect(moments.map(({ step, tone }) => [replay.at(step).head.state.score, tone]).join(' ')).toBe(
    '1,good 2,good 3,good 3,bad',
  );
  expect(moments[3]).toMatchObject({
    step: replay.end.index - 1,
    text: expect.stringContaining('the last moment to turn'),
  });
});

test('no meal shares or follows the last chance, whose way leads to the same cell on a turned field', async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const setup = setupOf({ mode: seed % 2 ? 'portals' : 'wrap', height: 14, seed });
    const replay = Replay.of(rules, botRun(setup));
    const moments = await review(replay, signal);
    const { step, marks } = moments.at(-1);
    expect(moments.filter((moment) => moment.step >= step)).toHaveLength(1);
    const { state } = replay.at(step).head;
    const endOf = ({ field }, { way }) => way.headings.reduce((cell, turn) => neighbour(field, cell, turn), way.from);
    expect(endOf(turnedState(state), turnedMarks(setup, marks) as never)).toBe(
      turnedCell(setup, endOf(state, marks as never)),
    );
  }
});

test('a trap says when it closed, and a search that ran out says so', () => {
  const report = { step: 0, way: [], stepsBefore: 12, trappedFor: 0 };
  expect(chanceText({ ...report, cause: 'trap' })).toContain('12 steps before the crash');
  expect(chanceText({ ...report, cause: 'unsure' })).toMatch(/There may have been a later one\.$/);
  expect(chanceText({ ...report, cause: 'unsure', trappedFor: 5 })).toMatch(/later one.*at least 5 steps\.$/);
});
