import { finishJob } from '../../src/core/job.ts';
import { applyMoves, type Board, type Tiles, tileMovedBy } from '../../src/games/slide/rules/geometry.ts';
import { PatternStore } from '../../src/games/slide/solver/guides/pattern-store.ts';
import { solve } from '../../src/games/slide/solver/solve.ts';
import type { Player, Point } from './player.ts';

const store = new PatternStore();

export const tileNumbered = (tile: number): string => `[data-tile="${tile}"]`;

/** The position on screen, by the tiles' `data-cell`. */
const boardOnScreen = (player: Player): Promise<Board> =>
  player.page.$$eval('[data-tile]', (elements) => {
    const width = document.querySelectorAll('[role=row]:first-child [role=gridcell]').length;
    const tiles = Array<number>(elements.length + 1).fill(0);
    for (const { dataset } of elements as HTMLElement[]) {
      const [x, y] = String(dataset.cell).split(',').map(Number);
      tiles[y * width + x] = Number(dataset.tile);
    }
    return { width, tiles };
  });

export const tilesOnScreen = async (player: Player): Promise<Tiles> => (await boardOnScreen(player)).tiles;

/** The middle of each cell, row by row. */
export const cellCentres = (player: Player): Promise<Point[]> =>
  player.page.$$eval('[role=gridcell]', (cells) =>
    cells
      .map((cell) => cell.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
  );

/** Taps the tile of each move, without waiting for it to land. */
export async function tapMoves(player: Player, moves: string): Promise<void> {
  const centres = await cellCentres(player);
  let board = await boardOnScreen(player);
  for (const move of moves) {
    const { x, y } = centres[board.tiles.indexOf(tileMovedBy(board, move))];
    await player.page.touchscreen.tap(x, y);
    board = applyMoves(board, move) as Board;
  }
}

/** Solves the board on screen by touch, with no help from the app, and returns the moves. */
export async function playSlide(player: Player): Promise<string> {
  await player.page.waitForSelector('[data-status=ready] [data-tile], [data-status=playing] [data-tile]');
  const { moves } = finishJob(solve(store, await boardOnScreen(player)));
  await tapMoves(player, moves);
  await player.until('won');
  return moves;
}
