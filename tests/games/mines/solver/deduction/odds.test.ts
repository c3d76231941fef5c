import { describe, expect, it } from 'vitest';
import { LayoutCounter } from '../../../../../src/games/mines/solver/deduction/layout-counter.ts';
import { oddsOf } from '../../../../../src/games/mines/solver/deduction/odds.ts';
import { allLayouts, positionOf } from '../reference.ts';
import { scattered, smallGame } from '../samples.ts';

const counter = new LayoutCounter();

const sum = (odds: Float64Array) => odds.reduce((total, each) => total + each, 0);

describe('odds', () => {
  it('equal brute force, or are refused where it finds no layout', () => {
    let refused = 0;
    for (let seed = 0; seed < 1500; seed++) {
      const game = smallGame(seed);
      if (seed % 5 === 0) game.mineCount += (seed % 2) * 2 - 1;
      if (seed % 7 === 0 && game.cells[1] >= 0) game.cells[1]++;
      const layouts = allLayouts(game);
      if (layouts.length === 0) {
        expect(() => oddsOf(counter, game)).toThrow('No minefield fits');
        refused++;
        continue;
      }
      const { odds, estimated } = oddsOf(counter, game);
      expect(estimated).toBe(false);
      odds.forEach((found, cell) => {
        const exact = layouts.filter((layout) => layout.includes(cell)).length / layouts.length;
        if (exact % 1 === 0) expect(found).toBe(exact);
        else expect(found).toBeCloseTo(exact, 11);
      });
    }
    expect(refused).toBeGreaterThan(50);
  });

  it.each([0.01, 0.05, 0.1, 0.8])('add up on 100×100 with a share of %d open', (share) => {
    const game = scattered(100, 100, 2000, share, 1);
    const { odds, estimated } = oddsOf(counter, game);
    expect(estimated).toBe(false);
    expect(sum(odds)).toBeCloseTo(2000, 5);
    expect(odds.every((each, cell) => each !== 1 - game.mines[cell])).toBe(true);
  });

  // Each of the 500 blocks has one mine among its 3 middle cells, or two among its 10 outer ones.
  const blocks = Array.from({ length: 75 }, (_, y) => (y % 3 === 1 ? '?1?1?' : '?????').repeat(20));
  it.each([
    [500, 1 / 3, 0],
    [1000, 0, 1 / 5],
  ])('stay exact where a count of %d forces 500 groups to an extreme', (mineCount, middle, outer) => {
    const { odds, estimated } = oddsOf(counter, positionOf(blocks, mineCount));
    expect(estimated).toBe(false);
    expect(odds[2]).toBeCloseTo(middle, 9);
    expect(odds[0]).toBeCloseTo(outer, 9);
    expect(Math.min(odds[0], odds[2])).toBe(0);
  });

  it('keep a remote chance apart from none', () => {
    const { odds } = oddsOf(counter, positionOf(blocks, 501));
    expect(odds[0]).toBeCloseTo(1 / 500 / 5, 12);
  });

  it('are estimated past the budget, soundly and usefully', () => {
    const game = scattered(100, 100, 3000, 0.35, 2);
    const { odds, estimated } = oddsOf(counter, game);
    expect(estimated).toBe(true);
    expect(odds.every((each, cell) => each >= 0 && each <= 1 && each !== 1 - game.mines[cell])).toBe(true);
    expect(Math.abs(sum(odds) - 3000)).toBeLessThan(30);
    const unlikely = game.covered.filter((cell) => odds[cell] > 0 && odds[cell] < 0.2);
    const expected = unlikely.reduce((total, cell) => total + odds[cell], 0);
    expect(unlikely.filter((cell) => game.mines[cell]).length / expected).toBeCloseTo(1, 0);
  });
});
