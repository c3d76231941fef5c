import { HELP, readLog, UNDO } from '../../../core/log.ts';
import type { Recording } from '../../../core/run.ts';
import { applyMoves, type Board, heightOf, type Shape } from './geometry.ts';
import { pushOf } from './rules.ts';
import { boardOf, type Setup } from './setup.ts';

/** Whole rows from the top, and whole columns from the left. */
export interface Layers {
  rows: number;
  columns: number;
}

/** How far a game had come after a push. */
export interface Point extends Layers {
  push: string;
  /** Its step in the replay. */
  step: number;
  time: number;
  /** How long nothing had happened before it. */
  wait: number;
  moves: number;
  isHelped: boolean;
}

function wholeLayers(board: Board): Layers {
  const { width, tiles } = board;
  let [rows, columns] = [heightOf(board), width];
  for (const [cell, tile] of tiles.entries()) {
    if (tile === (cell + 1) % tiles.length) continue;
    rows = Math.min(rows, Math.floor(cell / width));
    columns = Math.min(columns, cell % width);
  }
  return { rows, columns };
}

/** The start and each push that stands. One that was undone leaves only its time, to the push that follows. */
export function courseOf({ setup, log }: Recording<Setup>): Point[] {
  const standing = [{ push: '', step: 0, time: 0, wait: 0, isHelped: false }];
  let [isHelped, before] = [false, 0];
  for (const [index, { at, action }] of (readLog(log) ?? []).entries()) {
    if (action === UNDO) standing.pop();
    else if (action === HELP) isHelped = true;
    else standing.push({ push: pushOf(action), step: index + 1, time: at, wait: at - before, isHelped });
    before = at;
  }
  let [board, moves] = [boardOf(setup), 0];
  return standing.map((point) => {
    board = applyMoves(board, point.push) as Board;
    moves += point.push.length;
    return { ...point, moves, ...wholeLayers(board) };
  });
}

export const hasLayers = (point: Layers, { rows, columns }: Layers): boolean =>
  point.rows >= rows && point.columns >= columns;

/** Breaking finished layers for up to this many moves is a slip or part of a method. */
export const longestSlip = ({ width, height }: Shape): number => width + height;

/**
 * The index of the point at which these layers were finished for good, or infinity. A slip changes nothing; after a
 * longer break they count from when they were mended.
 */
export function finishOf(course: readonly Point[], layers: Layers, shape: Shape): number {
  let finish = Number.POSITIVE_INFINITY;
  let movesWhenWhole = Number.NEGATIVE_INFINITY;
  for (const [index, point] of course.entries()) {
    if (!hasLayers(point, layers)) continue;
    const wasWhole = index > 0 && hasLayers(course[index - 1], layers);
    if (!wasWhole && point.moves - movesWhenWhole > longestSlip(shape)) finish = index;
    movesWhenWhole = point.moves;
  }
  return finish;
}
