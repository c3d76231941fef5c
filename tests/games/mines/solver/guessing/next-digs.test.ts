import { describe, expect, it } from 'vitest';
import { LayoutCounter } from '../../../../../src/games/mines/solver/deduction/layout-counter.ts';
import { nextDigs } from '../../../../../src/games/mines/solver/guessing/next-digs.ts';
import { allLayouts, type Game, positionOf } from '../reference.ts';
import { scattered, smallGame } from '../samples.ts';

const counter = new LayoutCounter();

/** How many of the layouts the best play wins after digging `cell`, by trying everything. */
function winsAfter(game: Game, layouts: number[][], cell: number, covered: number[]): number {
  const parts = new Map<number, number[][]>();
  for (const layout of layouts.filter((mines) => !mines.includes(cell))) {
    const shows = game.around(cell).filter((other) => layout.includes(other)).length;
    parts.set(shows, [...(parts.get(shows) ?? []), layout]);
  }
  const rest = covered.filter((other) => other !== cell);
  const best = (part: number[][]) =>
    part.length === 1 ? 1 : Math.max(...rest.map((next) => winsAfter(game, part, next, rest)));
  return [...parts.values()].reduce((wins, part) => wins + best(part), 0);
}

describe('the next digs', () => {
  it('are proven safe, or in a small endgame the guess that wins most', () => {
    let guesses = 0;
    for (let seed = 0; seed < 3000; seed++) {
      const game = smallGame(seed);
      const { covered } = game;
      if (covered.length > 8 || covered.length === game.cells.length || game.won) continue;
      const layouts = allLayouts(game);
      const safe = covered.filter((cell) => layouts.every((layout) => !layout.includes(cell)));
      const digs = nextDigs(counter, game);
      if (safe.length > 0) {
        expect(digs.length).toBeGreaterThan(0);
        expect(safe).toEqual(expect.arrayContaining(digs));
        continue;
      }
      const wins = covered.map((cell) => winsAfter(game, layouts, cell, covered));
      expect(digs.map((cell) => wins[covered.indexOf(cell)])).toEqual([Math.max(...wins)]);
      guesses++;
    }
    expect(guesses).toBeGreaterThan(100);
  });

  it('take a 50/50 that nothing can decide before safer guesses', () => {
    // The pair in the corner is fenced in by mines, and the far cells are mines only one time in ten.
    const view = ['??', '14', '03', '02'].map((row) => row.padEnd(30, '?'));
    expect(nextDigs(counter, positionOf(view, 16))).toEqual([0]);
  });

  it('start in a corner, and end when only mines are covered', () => {
    expect(nextDigs(counter, positionOf(['???', '???'], 2))).toEqual([0]);
    expect(nextDigs(counter, positionOf(['01?'], 1))).toEqual([]);
  });

  it('are one guess on a huge board with nothing proven', () => {
    const game = scattered(100, 100, 4500, 0.001, 1);
    const digs = nextDigs(counter, game);
    expect(digs).toHaveLength(1);
    expect(game.cells[digs[0]]).toBe(-1);
  });
});
