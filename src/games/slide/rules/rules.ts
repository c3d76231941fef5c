import type { Rules } from '../../../core/rules.ts';
import { applyMoves, type Board, reverseMoves, shapeOf, WAYS, type Way } from './geometry.ts';
import { MAX_SIDE } from './limits.ts';
import { boardOf, isAtGoal, levelOf, type Setup, setupSchema, type Terms } from './setup.ts';

/** A list that states share. A string in each would take memory by the square of the game's length. */
interface Pushes {
  latest: string;
  earlier?: Pushes;
}

export interface State extends Board, Terms {
  /** How many tiles the pushes have moved. */
  moves: number;
  /** The pushes that stand. */
  pushes?: Pushes;
}

/** The moves that stand, one letter for each tile moved. */
export function pathOf(state: State): string {
  const newestFirst: string[] = [];
  for (let { pushes } = state; pushes; pushes = pushes.earlier) newestFirst.push(pushes.latest);
  return newestFirst.reverse().join('');
}

export const movesLeft = ({ limit = Number.POSITIVE_INFINITY, moves }: State): number => limit - moves;

/** The number in the log for a push, such as `LLL`. */
export const pushNumber = (push: string): number => WAYS.indexOf(push[0] as Way) + 4 * (push.length - 1);

export const pushOf = (move: number): string => WAYS[move % 4].repeat(Math.floor(move / 4) + 1);

/** The tiles' moves from one state to the next, by a push or by an undo. */
export function movesBetween(from: State, to: State): string {
  if (to.moves === from.moves) return '';
  return to.moves > from.moves ? (to.pushes as Pushes).latest : reverseMoves((from.pushes as Pushes).latest);
}

export const rules: Rules<Setup, State> = {
  version: 2,
  setupSchema,
  start: (setup) => ({ ...boardOf(setup), goal: setup.goal, limit: setup.limit, moves: 0 }),
  apply(state, move) {
    const count = Math.floor(move / 4) + 1;
    if (count >= MAX_SIDE || count > movesLeft(state)) return undefined;
    const push = pushOf(move);
    const board = applyMoves(state, push);
    return (
      board && {
        ...state,
        tiles: board.tiles,
        moves: state.moves + count,
        pushes: { latest: push, earlier: state.pushes },
      }
    );
  },
  status(state) {
    if (isAtGoal(state)) return 'won';
    if (movesLeft(state) === 0) return 'lost';
    return state.moves > 0 ? 'playing' : 'ready';
  },
  tally: ({ moves }) => ({ moves }),
  boardKey: ({ tiles, width }) => (width ? `${width}:${tiles}` : tiles.join()),
  level: (setup) => levelOf(shapeOf(boardOf(setup))),
};
