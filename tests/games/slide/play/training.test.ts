// @vitest-environment jsdom

import $ from 'jquery';
import * as v from 'valibot';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playDrill } from '../../../../src/app/drills/play.ts';
import { GameLayout } from '../../../../src/app/play/bars/layout.ts';
import { drillSchema } from '../../../../src/core/drill.ts';
import { Random } from '../../../../src/core/random.ts';
import { game } from '../../../../src/games/slide/game.ts';
import { card } from '../../../../src/games/slide/index.ts';
import { review, reviewTable } from '../../../../src/games/slide/play/review.ts';
import { training } from '../../../../src/games/slide/play/training.ts';
import { applyMoves, reverseMoves, tileMovedBy } from '../../../../src/games/slide/rules/geometry.ts';
import { boardOf } from '../../../../src/games/slide/rules/setup.ts';
import { movesOf, stepsUntil } from '../../../../src/games/slide/solver/method/method.ts';
import { disguised } from '../../../../src/games/slide/solver/method/study/problem.ts';
import { stepsFor } from '../../../../src/games/slide/solver/method/study/task.ts';
import { addReplay } from '../../../../src/platform/storage/replays.ts';
import { addResult } from '../../../../src/platform/storage/results.ts';
import { el } from '../../../../src/ui/dom/elements.ts';
import graded from '../frozen/graded-drills.json';
import oblong from '../frozen/oblong.json';
import teaching from '../frozen/teaching.json';
import { runOf, shuffledSquare, solvedSquare, wander } from '../positions.ts';

vi.mock('../../../../src/games/slide/play/engine.ts', () => import('../engine-in-thread.ts'));

const { signal } = new AbortController();

async function openDrill(problem, seed) {
  const life = new AbortController();
  const root = el('main').appendTo(document.body);
  const leave = () => {
    life.abort();
    root.remove();
  };
  onTestFinished(leave);
  const stage = await training.drillBoard(problem, seed, life.signal);
  const onEnd = vi.fn();
  const layout = new GameLayout(root, card, '#/drills');
  const controls = playDrill(
    { card, game, layout, signal: life.signal, onEnd: (isSolved, text) => onEnd(isSolved, text) },
    stage,
  );
  const { board, task } = disguised(problem, new Random(seed));
  let shown = boardOf(stage.setup);
  const play = (moves) => {
    for (const move of moves) {
      $(`[data-tile=${tileMovedBy(shown, move)}]`)[0].click();
      shown = applyMoves(shown, move);
    }
  };
  const limit = Number(/(\d+) moves/.exec(stage.task)[1]);
  return { stage, controls, onEnd, play, leave, limit, answer: movesOf(stepsFor(board, task)) };
}

test.each(training.skills.slice(0, -1))(
  'a drill of “%s” takes any way within its limit, and none beyond',
  async (skill) => {
    for (let seed = 0; seed < 4; seed++) {
      const { problem } = await training.freshDrill({ skill, grade: 700 + 100 * seed, seed }, signal);
      expect(v.is(training.problemSchema, problem)).toBe(true);
      for (const isSolved of [true, false]) {
        const { onEnd, play, leave, limit, answer } = await openDrill(problem, seed);
        const spare = Math.floor((limit - answer.length) / 2) + Number(!isSolved);
        play((answer[0] + reverseMoves(answer[0])).repeat(spare) + answer);
        expect(onEnd.mock.calls).toEqual([[isSolved, expect.any(String)]]);
        leave();
      }
    }
  },
);

test('each shortest way solves its drill, and the first move off them misses it', async () => {
  const [, { problem: frozen }] = graded;
  for (const way of frozen.ways) {
    const { onEnd, play, leave, limit } = await openDrill(frozen, 1);
    play(way);
    expect([limit, onEnd.mock.calls]).toEqual([way.length, [[true, 'There is no shorter way.']]]);
    leave();
  }
  const { onEnd, play } = await openDrill(frozen, 1);
  const [first] = frozen.ways[0];
  play(first + reverseMoves(first));
  const [wrong, better] = ['.wrong', '[data-hinted]'].map((mark) => $(mark).attr('data-tile'));
  expect(onEnd.mock.calls).toEqual([
    [false, `Here you moved tile ${wrong}, which is the long way round. Slide ${better} instead.`],
  ]);
});

test('the frozen graded drills open, and one whose way leads nowhere does not', () => {
  const [spared, shortest] = graded.map(({ problem }) => problem);
  const problems = [
    spared,
    shortest,
    { ...shortest, ways: ['UD'] },
    { ...shortest, ways: [] },
    { ...spared, spare: -1 },
  ];
  expect(problems.map((problem) => v.is(training.problemSchema, problem))).toEqual([true, true, false, false, false]);
});

test('a drill is not solved while a finished tile is out of place', async () => {
  const seed = [0, 1, 2, 3, 4, 5].find((each) => new Random(each).below(2) === 0);
  const { onEnd, play, stage } = await openDrill(
    { tiles: [1, 3, 4, 5, 0, 2, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14] },
    seed,
  );
  expect(stage.task).toContain('Bring tile 2 to the dashed square');
  expect(stage.places).toBe('Tile 2 belongs in row 1, column 2. Already in place: 1.');
  expect($('.spare').length).toBe(13);
  play('DLU');
  expect([$('[data-tile=2]').attr('data-cell'), $('.wrong').attr('data-tile'), onEnd.mock.calls]).toEqual([
    '1,0',
    '1',
    [],
  ]);
});

test.each([
  ['D', 'U', 'Here you moved tile 1, which was finished.', '1'],
  ['U', 'D', 'Here you moved tile 7, which is the long way round.', '7'],
])(
  'a drill that is missed by %s goes back to that move, and says what was wrong with it',
  async (move, back, why, tile) => {
    const seed = [0, 1, 2, 3, 4, 5].find((each) => new Random(each).below(2) === 0);
    const tiles = [1, 3, 4, 5, 0, 2, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14];
    const { onEnd, play, limit } = await openDrill({ tiles }, seed);
    play((move + back).repeat(limit).slice(0, limit));
    const better = $('[data-hinted]').attr('data-tile');
    expect(onEnd.mock.calls).toEqual([[false, `The moves ran out. ${why} Slide ${better} instead.`]]);
    expect([$('.wrong:not(.finished)').attr('data-tile'), better === tile]).toEqual([tile, false]);
  },
);

test('the frozen drill opens, and its answer is played and then left drawn', async () => {
  const { problem } = v.parse(drillSchema, teaching.drill);
  const { stage, controls, onEnd, answer } = await openDrill(v.parse(training.problemSchema, problem), 1);
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  controls.showAnswer();
  expect(onEnd.mock.calls).toEqual([[false, expect.stringContaining('out of the way')]]);
  const shown = () => $.map($('[role=gridcell]').get(), (cell) => Number(cell.getAttribute('aria-label')) || 0);
  await vi.advanceTimersByTimeAsync(1000 + 600 * answer.length);
  expect(shown()).toEqual(applyMoves(boardOf(stage.setup), answer).tiles);
  await vi.advanceTimersByTimeAsync(2000);
  expect([shown(), $('[data-hinted]').attr('data-hinted')]).toEqual([stage.setup.tiles, answer[0]]);
});

test('the frozen oblong drill is solved by its answer, either way round', async () => {
  const problem = v.parse(training.problemSchema, v.parse(drillSchema, oblong.drill).problem);
  const widths = new Set();
  for (let seed = 0; seed < 6; seed++) {
    const { stage, onEnd, play, leave, answer } = await openDrill(problem, seed);
    play(answer);
    expect(onEnd.mock.calls).toEqual([[true, expect.any(String)]]);
    widths.add(stage.setup.width);
    leave();
  }
  expect([...widths].sort()).toEqual([2, 4]);
});

test('a problem is any small puzzle that can be solved and is not', async () => {
  const refused = [
    solvedSquare(4).tiles,
    [2, 1, 3, 4, 5, 6, 7, 8, 0],
    shuffledSquare(6, new Random(1)).tiles,
    [1, 0],
    'tiles',
  ];
  expect(refused.filter((tiles) => v.is(training.problemSchema, { tiles }))).toEqual([]);
  for (let seed = 0; seed < 200; seed++) {
    const { tiles } = wander(solvedSquare(3 + (seed % 3)), 1 + (seed % 11), new Random(seed)).board;
    expect((await training.drillBoard({ tiles }, seed, signal)).task).toMatch(/within \d+ moves/);
  }
});

test('advice copes with a cause or a skill that it does not know', () => {
  expect(training.advice({ skill: 'pair', cause: 'circle' })).toBe(
    'A tile went in a circle. Practise putting two tiles in together.',
  );
  expect(training.advice({ skill: 'toString', cause: 'constructor' })).toMatch(/^One part took/);
});

test('the review tells each phase, and the usual once five other games without help are kept', async () => {
  onTestFinished(() => localStorage.clear());
  const board = shuffledSquare(3, new Random(1));
  const moves = movesOf(stepsUntil(board));
  async function keep(id, helped = false) {
    const run = runOf(board, moves, { id });
    const { format, game, purpose, counts, time } = run;
    addResult({
      format,
      id,
      game,
      purpose,
      counts,
      time,
      level: '3x3',
      endedAt: 1e12,
      outcome: 'won',
      moves: moves.length,
      helped,
    });
    await addReplay(run);
    return run;
  }
  const run = await keep('own');
  for (const id of 'abcd') await keep(id);
  await keep('helped', true);
  expect((await review(run, signal)).map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Row 1 took (\d+) moves in .+ The way you learned takes \1 moves\.$/),
    expect.stringMatching(/^Last two rows took /),
  ]);
  expect((await reviewTable(run, signal)).headings).toEqual(['You', 'Lessons']);
  await keep('e');
  expect((await review(run, signal))[0].text).toMatch(/ takes (\d+) moves\. You usually take \1 in /);
  const { cells } = (await reviewTable(run, signal)).rows[1];
  expect(cells[2]).toEqual(cells[0]);
});
