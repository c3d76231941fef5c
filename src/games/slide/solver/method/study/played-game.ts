import type { Recording } from '../../../../../core/run.ts';
import { courseOf, finishOf, hasLayers, type Layers, type Point } from '../../../rules/course.ts';
import { type Board, type Shape, shapeOf } from '../../../rules/geometry.ts';
import { boardOf, type Setup } from '../../../rules/setup.ts';
import { play } from '../board.ts';
import { movesOf, stepsUntil } from '../method.ts';
import { type Frame, openLines } from '../progress.ts';
import { isDone, LAST_CELLS, type Task, taskOf } from './task.ts';

/** Tasks and waste are looked for in no more pushes than this, each of which keeps a board. */
const MOST_PUSHES = 20_000;

/** A task as the player went through it, between two indices of the course. */
export interface Attempt {
  task: Task;
  /** The lines that were finished before it. */
  layers: Layers;
  from: number;
  to: number;
}

/** A game, cut into the tasks that its player worked on. */
export class PlayedGame {
  readonly shape: Shape;
  readonly course: Point[];
  /** For the first points of the course. */
  readonly boards: Board[];
  readonly attempts: Attempt[] = [];
  private readonly path: string;
  /** For the point at which the player left off: the moves until then, and the method's for the rest. */
  private readonly lengths = new Map<Point, number>();

  constructor(recording: Recording<Setup>) {
    this.boards = [boardOf(recording.setup)];
    this.shape = shapeOf(this.boards[0]);
    this.course = courseOf(recording);
    this.path = this.course.map(({ push }) => push).join('');
    for (const [index, { push }] of this.course.slice(1, MOST_PUSHES).entries())
      this.boards.push(play(this.boards[index], push));
    this.findAttempts();
  }

  boardAfter(moves: number): Board {
    return play(this.boards[0], this.path.slice(0, moves));
  }

  pathBetween(from: Point, to: Point): string {
    return this.path.slice(from.moves, to.moves);
  }

  movesBetween(from: number, to: number): number {
    return this.course[to].moves - this.course[from].moves;
  }

  /**
   * Whether the method would have finished sooner from a point. If not, what looks like waste there was paid back, as
   * it always is in a shortest solution. The app's moves pay nothing back.
   */
  isBehindMethod(index: number): boolean {
    const { appMoves, moves: made } = this.course[index];
    const end = this.course.findLast((point) => point.appMoves === appMoves) as Point;
    const length = this.lengths.get(end) ?? end.moves + movesOf(stepsUntil(this.boardAfter(end.moves))).length;
    this.lengths.set(end, length);
    let lead = length - made;
    for (const { moves } of stepsUntil(this.boards[index])) {
      lead -= moves.length;
      if (lead <= 0) break;
    }
    return lead > 0;
  }

  /** Hindsight tells which line was being worked on: the one that was the first to be finished for good. */
  private findAttempts(): void {
    const { course, boards, shape } = this;
    let layers: Layers = { rows: 0, columns: 0 };
    for (let from = 0; ; ) {
      const { rows, columns } = layers;
      const frame: Frame = { top: rows, left: columns, width: shape.width - columns, height: shape.height - rows };
      const next = { row: { rows: rows + 1, columns }, column: { rows, columns: columns + 1 } };
      const [first, second] = openLines(frame);
      const line =
        second && finishOf(course, next[second], shape) < finishOf(course, next[first], shape) ? second : first;

      while (!hasLayers(course[from], next[line]) || frame.width * frame.height <= LAST_CELLS) {
        const task = taskOf(boards[from], line, frame);
        const isOver = (index: number): boolean => hasLayers(course[index], layers) && isDone(boards[index], task);
        let to = from;
        while (to < boards.length && !isOver(to)) to++;
        if (to === boards.length) return;
        if (to > from) this.attempts.push({ task, layers, from, to });
        if (task.kind === 'finish') return;
        from = to;
      }
      layers = next[line];
    }
  }
}
