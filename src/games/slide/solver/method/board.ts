import type { Board, Way } from '../../rules/geometry.ts';

export const isHome = ({ tiles }: Board, tile: number): boolean => tiles[tile - 1] === tile;

/** How far a move takes the gap, in cells. It goes against the tile. */
export const gapShift = (width: number, move: string): number => ({ U: width, D: -width, L: 1, R: -1 })[move as Way];

/** The move that slides the tile in `cell` into the gap beside it. */
export function moveInto(gap: number, cell: number): Way {
  if (Math.abs(cell - gap) === 1) return cell > gap ? 'L' : 'R';
  return cell > gap ? 'U' : 'D';
}

/** The board after moves that are known to be legal, and the tile that each of them slid. */
export function play({ width, tiles }: Board, moves: string): Board & { slid: number[] } {
  const moved = [...tiles];
  let gap = moved.indexOf(0);
  const slid = Array.from(moves, (move) => {
    const source = gap + gapShift(width, move);
    const tile = moved[source];
    [moved[gap], moved[source], gap] = [tile, 0, source];
    return tile;
  });
  return { width, tiles: moved, slid };
}
