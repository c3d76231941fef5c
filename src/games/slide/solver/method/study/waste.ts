import type { Job } from '../../../../../core/job.ts';
import { hasLayers, longestSlip } from '../../../rules/course.ts';
import type { Board } from '../../../rules/geometry.ts';
import { isHome } from '../board.ts';
import type { PlayedGame } from './played-game.ts';

/** Anything shorter is a slip of the finger. */
const SHORTEST_CIRCLE = 8;
/** A circle takes a tile through at least so many cells. */
const CIRCLE_CELLS = 4;
/** A stall lasts this long, and so many times the player's usual wait. */
const SHORTEST_STALL = 6000;
const STALL_FACTOR = 8;
/** Of each kind. Each may cost a whole solution by the method, and more could not be told apart in a replay. */
const MOST_OF_A_KIND = 5;

/**
 * - `broken`: a finished line stayed broken for longer than a slip.
 * - `loop`: the whole position came back.
 * - `circle`: the tiles being worked on came back to where they had been.
 * - `stall`: nothing moved for a long time.
 */
export interface Waste {
  kind: 'broken' | 'loop' | 'circle' | 'stall';
  /** Indices of the course. */
  from: number;
  to: number;
  /** The finished tiles that left home, or those that were being worked on. */
  tiles: number[];
}

function breaks({ course, boards, attempts, shape }: PlayedGame): Waste[] {
  return attempts.flatMap(({ layers, from: start, to: end }) => {
    const found: Waste[] = [];
    const isInLayers = (tile: number): boolean =>
      tile <= layers.rows * shape.width || (tile - 1) % shape.width < layers.columns;
    let from = start;
    for (let to = start + 1; to <= end; to++) {
      if (!hasLayers(course[to], layers)) continue;
      const isOwn = course[to].appMoves === course[from].appMoves;
      if (isOwn && to > from + 1 && course[to].moves - course[from].moves > longestSlip(shape)) {
        const broken = boards[from + 1];
        const tiles = broken.tiles.filter((tile) => tile > 0 && isInLayers(tile) && !isHome(broken, tile));
        found.push({ kind: 'broken', from, to, tiles });
      }
      from = to;
    }
    return found;
  });
}

/**
 * The longest stretches, one after another, that begin and end with the same key. They are places in `keys`. A key holds
 * the count of the app's moves, so that no stretch has one.
 */
function returns(keys: readonly string[], counts: (first: number, last: number) => boolean): [number, number][] {
  const lastPlace = new Map(keys.map((key, place) => [key, place]));
  const found: [number, number][] = [];
  for (let first = 0; first < keys.length; first++) {
    const last = lastPlace.get(keys[first]) as number;
    if (!counts(first, last)) continue;
    found.push([first, last]);
    first = last;
  }
  return found;
}

const wantedAt = ({ attempts }: PlayedGame, index: number): number[] =>
  attempts.find(({ to }) => to > index)?.task.tiles ?? [];

function loops(game: PlayedGame): Waste[] {
  const keys = game.boards.map(({ tiles }, index) => String.fromCharCode(...tiles) + game.course[index].appMoves);
  const stretches = returns(keys, (from, to) => game.movesBetween(from, to) >= SHORTEST_CIRCLE);
  return stretches.map(([from, to]) => ({ kind: 'loop', from, to, tiles: [] }));
}

function circles(game: PlayedGame): Waste[] {
  const { boards, course } = game;
  return game.attempts.flatMap(({ task: { tiles }, from, to }) => {
    const cellsOn = (board: Board): string => tiles.map((tile) => board.tiles.indexOf(tile)).join();
    const arrivals = [from];
    for (let index = from + 1; index <= to; index++)
      if (cellsOn(boards[index]) !== cellsOn(boards[index - 1])) arrivals.push(index);
    // Two tiles may well come back to their cells to get the gap on their other side.
    const keyOf = (board: Board): string => `${cellsOn(board)} ${tiles.length > 1 && board.tiles.indexOf(0)}`;
    const stretches = returns(
      arrivals.map((index) => `${keyOf(boards[index])} ${course[index].appMoves}`),
      (first, last) =>
        last - first >= CIRCLE_CELLS && game.movesBetween(arrivals[first], arrivals[last]) >= SHORTEST_CIRCLE,
    );
    return stretches.map(
      ([first, last]): Waste => ({ kind: 'circle', from: arrivals[first], to: arrivals[last], tiles }),
    );
  });
}

/** The first push starts the clock, and a player who has had help may be reading it. */
function stalls(game: PlayedGame): Waste[] {
  const timed = [...game.course.entries()].slice(2, game.boards.length).filter(([, { isHelped }]) => !isHelped);
  const usualWait = timed.map(([, { wait }]) => wait).sort((a, b) => a - b)[(timed.length - 1) >> 1];
  return timed
    .filter(([, { wait }]) => wait >= Math.max(SHORTEST_STALL, STALL_FACTOR * usualWait))
    .sort(([, one], [, other]) => other.wait - one.wait)
    .slice(0, MOST_OF_A_KIND)
    .map(([to]) => ({ kind: 'stall', from: to - 1, to, tiles: wantedAt(game, to - 1) }));
}

/** The worst of each kind, in the game's order. Moves that are marked once are not marked again. */
export function* findWaste(game: PlayedGame): Job<Waste[]> {
  const found: Waste[] = [];
  const movesIn = ({ from, to }: Waste): number => game.movesBetween(from, to);
  for (const candidates of [breaks(game), loops(game), circles(game)]) {
    const fresh = candidates.filter(({ from, to }) => found.every((other) => other.to <= from || other.from >= to));
    for (const waste of fresh.sort((a, b) => movesIn(b) - movesIn(a)).slice(0, MOST_OF_A_KIND)) {
      if (waste.kind === 'loop' || game.isBehindMethod(waste.from)) found.push(waste);
      yield;
    }
  }
  return [...found, ...stalls(game)].sort((a, b) => a.from - b.from);
}
