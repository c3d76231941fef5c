import { type Board, countCells, countMines, neighbours, numbersOf } from '../rules/geometry.ts';

/** An open number: its undecided neighbours, and how many mines are among them. */
interface Demand {
  cells: number[];
  needs: number;
}

const byOne = ({ cells, needs }: Demand): number[] => (needs === 0 || needs === cells.length ? cells : []);

/** Where the first needs more than the second by just the cells that are its own, the own cells of both are decided. */
function byTwo(first: Demand, second: Demand): number[] {
  const own = first.cells.filter((cell) => !second.cells.includes(cell));
  if (own.length === first.cells.length || first.needs - second.needs !== own.length) return [];
  return [...own, ...second.cells.filter((cell) => !first.cells.includes(cell))];
}

/**
 * How often single numbers decide nothing more, if each time all that any two numbers decide is taken at once. No order
 * enters into it, and a player who compares one pair at a time needs at least as many. Undefined where that does not
 * clear the board. The days' boards rest on it, so it never changes, and uses none of the solvers that may.
 */
export function countStalls(board: Board, start: number): number | undefined {
  const { mines } = board;
  const numbers = numbersOf(board);
  const isDecided = new Uint8Array(mines.length);
  let covered = countCells(board) - countMines(board);
  let demands: Demand[] = [];
  let stalls = 0;
  for (let found = [start]; found.length > 0; ) {
    for (const cell of found) {
      if (isDecided[cell]) continue;
      isDecided[cell] = 1;
      if (mines[cell]) continue;
      covered--;
      demands.push({ cells: neighbours(board, cell), needs: numbers[cell] });
    }
    if (covered === 0) return stalls;
    for (const demand of demands) {
      for (const cell of demand.cells) demand.needs -= isDecided[cell] & mines[cell];
      demand.cells = demand.cells.filter((cell) => !isDecided[cell]);
    }
    demands = demands.filter(({ cells }) => cells.length > 0);
    found = demands.flatMap(byOne);
    if (found.length > 0) continue;
    stalls++;
    found = demands.flatMap((first) => demands.flatMap((second) => byTwo(first, second)));
  }
  return undefined;
}
