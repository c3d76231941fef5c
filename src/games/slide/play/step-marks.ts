import { t } from '../locales/index.ts';
import { type Board, tileMovedBy } from '../rules/geometry.ts';
import { gapShift, play } from '../solver/method/board.ts';
import { finishedTiles } from '../solver/method/progress.ts';
import { describeStep, type Step } from '../solver/method/step.ts';
import type { Marks } from '../view/marks.ts';

/** The milliseconds between moves where a step is played to be watched. */
export const SHOWING_PACE = 600;

export const sentenceOf = (step: Step): string => describeStep(step, t.steps);

/** What a drawing's arrow says, for a screen reader. */
export const describeMove = (board: Board, move: string): string =>
  t.hints.slide({ tile: tileMovedBy(board, move), way: move });

/** The gap's way as far as the step's tile has moved once more. All its rounds at once would be a tangle. */
function nextRound(board: Board, { tiles, moves }: Step, slid: readonly number[]): number[] {
  const cells = [board.tiles.indexOf(0)];
  const isLeading = tiles.length === 1;
  for (const [index, move] of [...moves].entries()) {
    const cell = cells[index] + gapShift(board.width, move);
    if (cells.includes(cell)) break;
    cells.push(cell);
    if (isLeading && tiles.includes(slid[index])) break;
  }
  return cells;
}

/** The drawing of a step, whose `moves` are those still to make. */
export function stepMarks(board: Board, step: Step): Marks {
  const end = play(board, step.moves);
  return {
    aims: step.tiles.map((tile) => ({ tile, cell: end.tiles.indexOf(tile) })),
    named: step.partner ? [step.partner] : [],
    finished: finishedTiles(board),
    next: step.moves[0],
    gapWay: nextRound(board, step, end.slid),
  };
}

/** The cross takes the place of the tile's tick. */
export const withCross = (marks: Marks, tile: number): Marks => ({
  ...marks,
  finished: marks.finished?.filter((finished) => finished !== tile),
  wrong: [tile],
});
