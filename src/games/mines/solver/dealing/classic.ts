import type { Random } from '../../../../core/random.ts';
import { type Board, type BoardSpec, countCells, fieldOf, isHole, neighbours } from '../../rules/geometry.ts';

/**
 * Every minefield with an opening at `start` is equally likely; where there is no room for one, every minefield that
 * is safe there. The spec must have no `specProblem`.
 */
export function dealClassic(spec: BoardSpec, start: number, random: Random): Board {
  const { width, height, mineCount } = spec;
  const mines = new Uint8Array(width * height);
  const opening = [start, ...neighbours(spec, start)];
  const keptClear = mineCount + opening.length <= countCells(spec) ? opening : [start];
  const free: number[] = [];
  for (let cell = 0; cell < mines.length; cell++) if (!keptClear.includes(cell) && !isHole(spec, cell)) free.push(cell);
  for (let placed = 0; placed < mineCount; placed++) {
    const drawn = placed + random.below(free.length - placed);
    mines[free[drawn]] = 1;
    free[drawn] = free[placed];
  }
  return { ...fieldOf(spec), mines };
}
