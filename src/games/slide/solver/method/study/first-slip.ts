import type { Board } from '../../../rules/geometry.ts';
import { play } from '../board.ts';
import { type Fault, faultOfMove } from '../judge.ts';
import { movesOf } from '../method.ts';
import { finishedTiles } from '../progress.ts';
import type { Step } from '../step.ts';
import { stepsFor, type Task } from './task.ts';

export interface FirstSlip {
  /** The position before the move, and the method's way from there. */
  board: Board;
  steps: Step[];
  fault: Fault;
}

/** The first of some moves that is not the method's, and leaves the task no nearer its end. */
export function firstSlip(start: Board, task: Task, moves: string): FirstSlip | undefined {
  const withFinished = { ...task, tiles: [...finishedTiles(start), ...task.tiles] };
  let board = start;
  let steps = stepsFor(start, withFinished);
  for (const move of moves) {
    if (steps.length === 0) break;
    const after = play(board, move);
    const rest = stepsFor(after, withFinished);
    if (move !== steps[0].moves[0] && movesOf(rest).length >= movesOf(steps).length)
      return { board, steps, fault: faultOfMove(board, move, task.line) };
    [board, steps] = [after, rest];
  }
  return undefined;
}
