import type { Job } from '../../../core/job.ts';
import { applyMoves, isSolvable, opposite, sizeOf, type Tiles, type Way } from '../rules/geometry.ts';
import { type Finding, searchShortest, searchWithin } from './bounded-search.ts';
import { after } from './cells.ts';
import { DistanceGuide } from './distance-guide.ts';
import { PatternGuide } from './pattern-guide.ts';
import type { PatternStore } from './pattern-store.ts';

/** The nodes for a whole game, by size. */
const BUDGETS: Record<number, number> = { 3: Number.POSITIVE_INFINITY, 4: 40_000_000 };
const LARGE_BOARD_BUDGET = 1_000_000;

/**
 * Every move leads one step nearer or one further. `shortest` is the distance from solved before it; `better` is
 * missing only where that is 0.
 */
export type Verdict =
  | { kind: 'closer'; shortest: number }
  | { kind: 'away'; shortest: number; better: Way | undefined }
  | { kind: 'unknown' };

/**
 * A verdict on each of the player's moves, which must be legal. It works back from the end, where positions are
 * easiest, and the moves before the budget ran out are unknown.
 */
export function* judgeMoves(store: PatternStore, start: Tiles, moves: string): Job<Verdict[]> {
  let tiles = applyMoves(start, moves);
  if (!tiles || !isSolvable(start)) throw new RangeError('These are not the moves of a game.');
  const size = sizeOf(start);
  const verdicts = Array.from(moves, (): Verdict => ({ kind: 'unknown' }));
  const guide = size === 4 ? new PatternGuide(yield* store.partitionFor(size)) : new DistanceGuide();
  const budget = { nodes: BUDGETS[size] ?? LARGE_BOARD_BUDGET };
  const ending = yield* searchShortest(tiles, guide, Number.POSITIVE_INFINITY, budget);
  if (typeof ending === 'string') return verdicts;

  let shortestPath = ending.moves;
  for (let index = moves.length - 1; index >= 0; index--) {
    const undo = opposite(moves[index]);
    tiles = after(tiles, undo);
    const shortcut: Finding =
      shortestPath[0] === undo
        ? { moves: shortestPath.slice(1) }
        : yield* searchWithin(tiles, guide, shortestPath.length - 1, budget);
    if (shortcut === 'out of budget') break;
    shortestPath = shortcut === 'none' ? moves[index] + shortestPath : shortcut.moves;
    const shortest = shortestPath.length;
    const better = shortestPath[0] as Way | undefined;
    verdicts[index] = shortcut === 'none' ? { kind: 'closer', shortest } : { kind: 'away', shortest, better };
    yield;
  }
  return verdicts;
}
