import { type Day, dayNumber, WEEK, weekdayOf } from '../../../core/day.ts';
import { type DayBoard, parOf } from '../../../core/par.ts';
import { Random } from '../../../core/random.ts';
import { allCells, type Board, bbbvOf, countCells, fieldOf, neighbours } from '../rules/geometry.ts';
import { type NamedField, namedFieldOf, packMines, type Setup } from '../rules/setup.ts';
import { type Shape, shapeNamed } from '../rules/shapes.ts';
import { countStalls } from './stalls.ts';

// Everything in this file is fixed for good, and so kept apart from the dealers.

type Range = [least: number, most: number];

interface Plan extends NamedField {
  mineCount: number;
  stalls: Range;
  bbbv: Range;
}

const FRIDAY_SHAPES = 'heart leaf cat ring house star mushroom butterfly ghost fish rocket fir'.split(' ');

function shapePlan(day: Day): Plan {
  const { length } = FRIDAY_SHAPES;
  const week = Math.floor(dayNumber(day) / WEEK);
  const shape = shapeNamed(FRIDAY_SHAPES[((week % length) + length) % length]) as Shape;
  return { ...shape, mineCount: Math.floor(countCells(shape) / 8), stalls: [0, 2], bbbv: [24, 42] };
}

const PLANS: ((day: Day) => Plan)[] = [
  () => ({ width: 8, height: 9, mineCount: 10, stalls: [0, 0], bbbv: [14, 20] }),
  () => ({ grid: 'hex', width: 8, height: 10, mineCount: 12, stalls: [0, 1], bbbv: [20, 28] }),
  () => ({ width: 7, height: 14, mineCount: 15, stalls: [0, 1], bbbv: [22, 32] }),
  () => ({ width: 9, height: 11, mineCount: 16, stalls: [2, 3], bbbv: [24, 34] }),
  shapePlan,
  () => ({ grid: 'hex', width: 10, height: 13, mineCount: 19, stalls: [0, 3], bbbv: [32, 48] }),
  () => ({ width: 11, height: 16, mineCount: 31, stalls: [4, 7], bbbv: [44, 60] }),
];

/** In milliseconds, what a good player takes for each. */
const GOLD = { start: 5000, dig: 1100, mine: 400, stall: 4000 };
const SILVER_PERCENT = 180;

const isWithin = (figure: number, [least, most]: Range): boolean => figure >= least && figure <= most;

/** The start is drawn from the cells that have all their neighbours, and then each mine from all cells, skipping the opening and repeats. */
function drawBoard(plan: Plan, cells: number[], inner: number[], random: Random): { board: Board; start: number } {
  const start = inner[random.below(inner.length)];
  const opening = [start, ...neighbours(plan, start)];
  const mines = new Uint8Array(plan.width * plan.height);
  for (let placed = 0; placed < plan.mineCount; ) {
    const cell = cells[random.below(cells.length)];
    if (mines[cell] || opening.includes(cell)) continue;
    mines[cell] = 1;
    placed++;
  }
  return { board: { ...fieldOf(plan), mines }, start };
}

/** The first board drawn from the seed whose 3BV and stalls are within the day's plan. */
export function dayBoard(day: Day, seed: number): DayBoard<Setup> {
  const plan = PLANS[weekdayOf(day)](day);
  const { mineCount } = plan;
  const random = new Random(seed);
  const cells = allCells(plan);
  const inner = cells.filter((cell) => neighbours(plan, cell).length === (plan.grid ? 6 : 8));
  for (;;) {
    const { board, start } = drawBoard(plan, cells, inner, random);
    const bbbv = bbbvOf(board);
    const stalls = isWithin(bbbv, plan.bbbv) ? countStalls(board, start) : undefined;
    if (stalls === undefined || !isWithin(stalls, plan.stalls)) continue;
    const grade = stalls > 0 ? 'two' : 'one';
    return {
      setup: { ...namedFieldOf(plan), mineCount, dealing: 'any', mines: packMines(board), start, grade },
      par: parOf(GOLD.start + GOLD.dig * bbbv + GOLD.mine * mineCount + GOLD.stall * stalls, SILVER_PERCENT),
    };
  }
}
