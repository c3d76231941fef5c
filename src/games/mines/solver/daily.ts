import { Random } from '../../../core/random.ts';
import { type Board, neighbours } from '../rules/geometry.ts';
import { Playthrough } from './playthrough.ts';

const SPEC = { width: 16, height: 16, mineCount: 40 };
/** Cell 7,7. */
const START = 119;

/**
 * The day's minefield, fixed for good and so kept apart from the dealers. Mines are drawn one by one with
 * `below(256)`, skipping the start, its neighbours and repeats. The first such board is taken whose safe cells all
 * open by one-number and two-number steps, with no use of the mine count. Their order cannot change the outcome.
 */
export function dailyBoard(seed: number): { board: Board; start: number } {
  const random = new Random(seed);
  const opening = [START, ...neighbours(SPEC, START)];
  const play = new Playthrough(SPEC);
  for (;;) {
    const board = { width: SPEC.width, height: SPEC.height, mines: new Uint8Array(SPEC.width * SPEC.height) };
    for (let placed = 0; placed < SPEC.mineCount; ) {
      const cell = random.below(board.mines.length);
      if (board.mines[cell] || opening.includes(cell)) continue;
      board.mines[cell] = 1;
      placed++;
    }
    play.lay(board);
    play.begin(START);
    play.advance('two');
    if (play.cleared) return { board, start: START };
  }
}
