import { type Board, cellDistance } from '../../rules/geometry.ts';
import type { Terms } from '../../rules/setup.ts';
import { play } from './board.ts';
import { nextStep, wayToGoal } from './method.ts';
import { finishedTiles, type LineKind } from './progress.ts';

/**
 * - `finished` and `parked` move a tile that is to stay.
 * - `away` takes the step's tile further from where it is to go.
 * - `tooMany` is a push that would be right with fewer tiles.
 * - `longer` is any other.
 */
export interface Fault {
  kind: 'finished' | 'parked' | 'away' | 'tooMany' | 'longer';
  tile: number;
}

/** What is wrong with a move that makes the method's way no shorter. */
export function faultOfMove(board: Board, move: string, line?: LineKind): Fault {
  const after = play(board, move);
  const [tile] = after.slid;
  if (finishedTiles(board).includes(tile)) return { kind: 'finished', tile };
  const step = nextStep(board, line);
  if (step.aim === 'join' && tile === step.partner) return { kind: 'parked', tile };
  const spot = play(board, step.moves).tiles.indexOf(tile);
  const distanceOn = ({ width, tiles }: Board): number => cellDistance(width, tiles.indexOf(tile), spot);
  return { kind: step.tiles.includes(tile) && distanceOn(after) > distanceOn(board) ? 'away' : 'longer', tile };
}

/** What is wrong with a legal push. Nothing is, if each of its moves shortens the method's way to the goal. */
export function faultOf(start: Board & Terms, push: string): Fault | undefined {
  const lengthAfter = (count: number): number => wayToGoal({ ...start, ...play(start, push.slice(0, count)) }).length;
  const wrong = [...push].findIndex((_, index) => lengthAfter(index + 1) >= lengthAfter(index));
  if (wrong < 0) return undefined;
  return wrong === 0 ? faultOfMove(start, push[0]) : { kind: 'tooMany', tile: play(start, push).slid[wrong] };
}
