import * as v from 'valibot';
import type { Rules } from '../../core/rules.ts';
import { checkTiles } from './notation.ts';
import { applyMoves, isSolved, MAX_SIZE, MOVES, type Move, reverseMoves, sizeOf, type Tiles } from './position.ts';

/** A built-in picture's name, `plain`, or `photo:` and a photo's id. One that is not known shows the theme's. */
export const pictureSchema = v.pipe(v.string(), v.regex(/^(photo:)?[\w-]{1,64}$/));

export interface Setup {
  tiles: Tiles;
  /** Without one, whatever the player has chosen. */
  picture?: string;
}

/** A list that states share. A string in each would take memory by the square of the game's length. */
interface Pushes {
  latest: string;
  earlier?: Pushes;
}

export interface State {
  tiles: Tiles;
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

/** The number in the log for a push, such as `LLL`. */
export const pushNumber = (push: string): number => MOVES.indexOf(push[0] as Move) + 4 * (push.length - 1);

/** The tiles' moves from one state to the next, by a push or by an undo. */
export function movesBetween(from: State, to: State): string {
  if (to.moves === from.moves) return '';
  return to.moves > from.moves ? (to.pushes as Pushes).latest : reverseMoves((from.pushes as Pushes).latest);
}

export const levelOf = (size: number): string => `${size}x${size}`;

export const rules: Rules<Setup, State> = {
  version: 1,
  setupSchema: v.strictObject({
    tiles: v.pipe(
      v.array(v.number()),
      v.check((tiles) => checkTiles(tiles).ok && !isSolved(tiles)),
    ),
    picture: v.optional(pictureSchema),
  }),
  start: ({ tiles }) => ({ tiles, moves: 0 }),
  apply(state, move) {
    const count = Math.floor(move / 4) + 1;
    if (count >= MAX_SIZE) return undefined;
    const push = MOVES[move % 4].repeat(count);
    const tiles = applyMoves(state.tiles, push);
    return tiles && { tiles, moves: state.moves + count, pushes: { latest: push, earlier: state.pushes } };
  },
  status: ({ tiles, moves }) => (isSolved(tiles) ? 'won' : moves > 0 ? 'playing' : 'ready'),
  tally: ({ moves }) => ({ moves }),
  level: ({ tiles }) => levelOf(sizeOf(tiles)),
};
