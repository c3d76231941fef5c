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
  /** The app's share of `moves` and of `time`. */
  appMoves: number;
  appTime: number;
  isHelped: boolean;
  isAfterUndo: boolean;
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
  const start = { push: '', step: 0, time: 0, wait: 0, appMoves: 0, appTime: 0, isHelped: false, isAfterUndo: false };
  const standing = [start];
  let { time, appTime, isHelped, isAfterUndo } = start;
  for (const [index, { at, action, byApp }] of (readLog(log) ?? []).entries()) {
    const wait = at - time;
    time = at;
    if (byApp) appTime += wait;
    isHelped ||= action === HELP || byApp === true;
    isAfterUndo ||= action === UNDO;
    if (action === UNDO) standing.pop();
    else if (action !== HELP) {
      const push = pushOf(action);
      const appMoves = standing[standing.length - 1].appMoves + (byApp ? push.length : 0);
      standing.push({ push, step: index + 1, time, wait, appMoves, appTime, isHelped, isAfterUndo });
    }
  }
  let [board, moves] = [boardOf(setup), 0];
  return standing.map((point) => {
    board = applyMoves(board, point.push) as Board;
    moves += point.push.length;
    return Object.assign(point, wholeLayers(board), { moves });
  });
}

/** The app plays one tile at a time, and so many of them at a pace that varies by no more milliseconds than this. */
const STEADY = { pushes: 4, slack: 8 };

function isSteady(points: readonly Point[]): boolean {
  const waits = points.filter(({ push }) => push.length === 1).map(({ wait }) => wait);
  return waits.length === STEADY.pushes && Math.max(...waits) - Math.min(...waits) <= STEADY.slack;
}

/**
 * The step from which moves may be the app's though the log does not say so, or infinity. Logs from before that mark
 * have only the note of help. After an undo they lack that too, and the pace alone tells.
 */
export function firstUnsureStep(course: readonly Point[]): number {
  if (course.some(({ appMoves }) => appMoves > 0)) return Number.POSITIVE_INFINITY;
  const first = course.find(
    ({ isHelped, isAfterUndo }, index) =>
      isHelped || (isAfterUndo && isSteady(course.slice(index + 1, index + 1 + STEADY.pushes))),
  );
  return first?.step ?? Number.POSITIVE_INFINITY;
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
