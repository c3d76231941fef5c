import type { Recording } from '../../../core/run.ts';
import { courseOf, finishOf, type Layers, type Point } from './course.ts';
import { type Shape, shapeOf } from './geometry.ts';
import { boardOf, type Setup } from './setup.ts';

/** The layers in which a board is put together. A fringe is the top row and the left column of what is left. */
export type Order = 'rows' | 'columns' | 'fringes';

/** What one layer took the player. The last split is the rest of the board: two rows, two columns, or three lines inside the fringes. */
export interface Split {
  time: number;
  moves: number;
  /** Where the app made some. They are not in the other two figures. */
  appMoves?: number;
}

/** The part of a game that one split is about. */
export interface Phase {
  from: Point;
  to: Point;
  /** What is whole at its end. */
  layers: Layers;
}

const layersOf = (order: Order, count: number): Layers => ({
  rows: order === 'columns' ? 0 : count,
  columns: order === 'rows' ? 0 : count,
});

/** How many layers come before the last split. */
const layerCounts = ({ width, height }: Shape): Record<Order, number> => ({
  rows: height - 2,
  columns: width - 2,
  fringes: Math.min(width, height) - 3,
});

/** After the first row or column, a player goes on either to the next one or to the rest of the fringe. */
function orderOf(course: readonly Point[], shape: Shape): Order {
  const counts = layerCounts(shape);
  const finish = (order: Order, count: number): number =>
    counts[order] > 0
      ? finishOf(course, layersOf(order, Math.min(count, counts[order])), shape)
      : Number.POSITIVE_INFINITY;
  const [byRows, byColumns] = [finish('rows', 2), finish('columns', 2)];
  if (finish('fringes', 1) < Math.min(byRows, byColumns)) return 'fringes';
  return byColumns < byRows || counts.rows === 0 ? 'columns' : 'rows';
}

/** The phases that were finished, in the order that the player solved in. */
export function phasesOf(
  course: readonly Point[],
  shape: Shape,
  order: Order = orderOf(course, shape),
): { order: Order; phases: Phase[] } {
  const goals = Array.from({ length: layerCounts(shape)[order] }, (_, index) => layersOf(order, index + 1));
  const ends = goals.map((layers) => ({ layers, to: course[finishOf(course, layers, shape)] })).filter(({ to }) => to);
  const last = course[course.length - 1];
  if (last.rows === shape.height) ends.push({ layers: { rows: shape.height, columns: shape.width }, to: last });
  const phases = ends.map((end, index) => ({ ...end, from: ends[index - 1]?.to ?? course[0] }));
  return { order, phases };
}

export function splitOf({ from, to }: Pick<Phase, 'from' | 'to'>): Split {
  const appMoves = to.appMoves - from.appMoves;
  return {
    time: to.time - from.time - (to.appTime - from.appTime),
    moves: to.moves - from.moves - appMoves,
    ...(appMoves > 0 && { appMoves }),
  };
}

/** The splits of a won game add up to the player's time and moves. */
export function splitsOf(recording: Recording<Setup>, knownOrder?: Order): { order: Order; splits: Split[] } {
  const { order, phases } = phasesOf(courseOf(recording), shapeOf(boardOf(recording.setup)), knownOrder);
  return { order, splits: phases.map(splitOf) };
}
