import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bbbvOf, boardOfRows, neighbours, numbersOf, regionsOf } from '../../../../src/games/mines/rules/geometry.ts';
import { Game } from '../solver/reference.ts';
import { scattered } from '../solver/samples.ts';

const boards = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }), fc.nat(20), fc.nat())
  .map(([width, height, mineCount, seed]) => ({
    width,
    height,
    mines: Uint8Array.from(scattered(width, height, mineCount, 0, seed).mines),
  }));

describe('a minefield', () => {
  it('counts a number that borders two openings in both', () => {
    const board = boardOfRows(['..*', '...', '*..']);
    expect(regionsOf(board)).toEqual([
      [0, 1, 3, 4],
      [8, 4, 5, 7],
    ]);
    expect(bbbvOf(board)).toBe(2);
  });

  it('has the numbers, regions and 3BV that playing it shows', () => {
    fc.assert(
      fc.property(boards, (board) => {
        const game = new Game(board);
        const numbers = numbersOf(board);
        const safe = game.covered.filter((cell) => !board.mines[cell]).sort((a, b) => numbers[a] - numbers[b]);
        const digs = safe.filter((cell) => game.cells[cell] < 0 && game.dig(cell));
        expect(bbbvOf(board)).toBe(digs.length);
        for (const cell of safe)
          expect([numbers[cell], neighbours(board, cell)]).toEqual([game.cells[cell], game.around(cell)]);
        for (const region of regionsOf(board)) {
          const { cells } = new Game(board).dig(region[0]);
          expect(region.toSorted((a, b) => a - b)).toEqual([...cells.keys()].filter((cell) => cells[cell] >= 0));
        }
      }),
    );
  });
});
