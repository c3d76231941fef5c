import { describe, expect, it } from 'vitest';
import { Random } from '../../../../../src/core/random.ts';
import { bbbvOf, countMines, numbersOf, rowsOf } from '../../../../../src/games/mines/rules/geometry.ts';
import { STEP_KINDS } from '../../../../../src/games/mines/rules/step-kinds.ts';
import { dealClassic } from '../../../../../src/games/mines/solver/dealing/classic.ts';
import { type DealRequest, dealNoGuess } from '../../../../../src/games/mines/solver/dealing/deal.ts';
import { LayoutCounter } from '../../../../../src/games/mines/solver/deduction/layout-counter.ts';
import { clears, Game } from '../reference.ts';

const counter = new LayoutCounter();

const requests = (width: number, height: number, mineCount: number, count: number, logic?: DealRequest['logic']) =>
  Array.from({ length: count }, (_, seed) => ({
    width,
    height,
    mineCount,
    seed,
    logic,
    start: (seed * 37) % (width * height),
  }));

function dealt(request: DealRequest) {
  const deal = dealNoGuess(counter, request);
  if (!deal.ok) throw new Error(`${deal.problem.kind}: ${JSON.stringify(request)}`);
  return deal.value;
}

function check(request: DealRequest) {
  const { board, grade } = dealt(request);
  const depth = STEP_KINDS.indexOf(grade) + 1;
  const game = new Game(board).dig(request.start);
  expect([countMines(board), game.cells[request.start]]).toEqual([request.mineCount, 0]);
  if (depth > 1) expect(clears(game, depth - 1), 'a simpler step is enough').toBe(false);
  expect(clears(game, depth)).toBe(true);
  return grade;
}

describe('no-guess dealing', () => {
  it.each([
    [9, 9, 10, 150],
    [5, 5, 5, 50],
    [16, 16, 40, 30],
    [30, 16, 99, 15],
    [30, 16, 170, 5],
    [9, 9, 40, 10],
    [3, 30, 14, 10],
    [1, 12, 2, 12],
    [100, 100, 2000, 1],
  ])('deals %d×%d/%d boards that an independent checker clears, at just their grade', (...size) => {
    for (const request of requests(...size)) check(request);
  });

  it('deals the logic asked for', () => {
    for (const request of requests(16, 16, 40, 15, 'easy')) expect(check(request)).toBe('one');
    for (const request of requests(9, 9, 10, 15, 'tricky')) expect(['chain', 'count']).toContain(check(request));
  });

  it('depends on the request alone', () => {
    const [first, second] = requests(30, 16, 130, 2).map((request) => ({ ...request, start: 0 }));
    const board = dealt(first);
    expect(dealt(second)).not.toEqual(board);
    expect(dealt(first)).toEqual(board);
  });

  it.each([99, 170])('keeps 30×16/%d rich and no more clumped than uniform boards', (mineCount) => {
    const batch = requests(30, 16, mineCount, 200);
    const fair = batch.map((request) => dealt(request).board);
    const uniform = batch.map((request) => dealClassic(request, request.start, new Random(request.seed)));
    const touching = (boards: typeof fair) =>
      boards.reduce(
        (all, board) => numbersOf(board).reduce((sum, near, cell) => sum + near * board.mines[cell], all),
        0,
      );
    expect(Math.abs(touching(fair) / touching(uniform) - 1)).toBeLessThan(0.025);
    expect(fair.reduce((sum, board) => sum + bbbvOf(board), 0) / 200).toBeGreaterThan(160);
  });

  it.each([
    [{ width: 1, height: 2, mineCount: 1 }, 'too-dense'],
    [{ width: 30, height: 16, mineCount: 400 }, 'too-dense'],
    [{ width: 100, height: 100, mineCount: 9000 }, 'too-dense'],
    [{ width: 9, height: 9, mineCount: 1, logic: 'tricky' }, 'logic-unmet'],
    [{ width: 30, height: 16, mineCount: 236, logic: 'tricky' }, 'logic-unmet'],
    [{ width: 101, height: 9, mineCount: 1 }, 'bad-size'],
    [{ width: 9, height: 9, mineCount: 81 }, 'bad-mine-count'],
    [{ width: 9, height: 9, mineCount: 10, start: 81 }, 'bad-start'],
  ] as const)('refuses %o as %s', (spec, kind) => {
    expect(dealNoGuess(counter, { start: 0, seed: 1, ...spec })).toMatchObject({ ok: false, problem: { kind } });
  });
});

describe('classic dealing', () => {
  it('gives every layout around the opening the same chance', () => {
    const random = new Random(1);
    const seen = new Map<string, number>();
    for (let deal = 0; deal < 20_000; deal++) {
      const layout = dealClassic({ width: 3, height: 3, mineCount: 2 }, 0, random).mines.join('');
      seen.set(layout, (seen.get(layout) ?? 0) + 1);
    }
    expect(seen.size).toBe(10);
    for (const [layout, times] of seen) {
      expect(layout).toMatch(/^00.00/);
      expect(Math.abs(times - 2000)).toBeLessThan(170);
    }
  });

  it('keeps the first tap safe where there is no room for an opening', () => {
    expect(rowsOf(dealClassic({ width: 3, height: 3, mineCount: 8 }, 4, new Random(1)))).toEqual(['***', '*.*', '***']);
  });
});
