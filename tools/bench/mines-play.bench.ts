import { Random } from '../../src/core/random.ts';
import { neighbours, numbersOf } from '../../src/games/mines/rules/geometry.ts';
import { knowledgeOf, UNKNOWN } from '../../src/games/mines/solver/deduction/knowledge.ts';
import { LayoutCounter } from '../../src/games/mines/solver/deduction/layout-counter.ts';
import { analyse } from '../../src/games/mines/solver/deduction/odds.ts';
import { hintFor } from '../../src/games/mines/solver/hints/hint.ts';
import { NO_NUMBER, type Position } from '../../src/games/mines/solver/position.ts';
import { startEngine } from '../engine/client.ts';
import { mean, percentile, report } from './report.ts';

const counter = new LayoutCounter();

const GAMES = Number(process.env.GAMES ?? 10_000);
const SAMPLED_GAMES = 100;
const SPEC = { width: 30, height: 16, mineCount: 99 };
const CELLS = SPEC.width * SPEC.height;
const random = new Random(Number(process.env.SEED ?? 1));
const around = Array.from({ length: CELLS }, (_, cell) => neighbours(SPEC, cell));

/** Uniform, but for a safe corner that need not be an opening. */
const boards = Array.from({ length: GAMES }, () =>
  Uint8Array.of(0, ...random.shuffle(new Uint8Array(CELLS - 1).fill(1, 0, SPEC.mineCount))),
);

async function wins(mines: Uint8Array, choose: (position: Position) => Promise<number[]> | number[]): Promise<boolean> {
  const numbers = numbersOf({ ...SPEC, mines });
  const cells = new Int8Array(CELLS).fill(NO_NUMBER);
  for (let left = CELLS - SPEC.mineCount; left > 0; ) {
    const digs = await choose({ ...SPEC, cells });
    for (const cell of digs) {
      if (mines[cell]) return false;
      if (cells[cell] !== NO_NUMBER) continue;
      cells[cell] = numbers[cell];
      left--;
      if (numbers[cell] === 0) digs.push(...around[cell]);
    }
  }
  return true;
}

function requestFor(task: string, { width, height, mineCount, cells }: Position): object {
  const view = new Array<string>(height).fill('');
  for (let cell = 0; cell < CELLS; cell++)
    view[Math.floor(cell / width)] += cells[cell] === NO_NUMBER ? '?' : cells[cell];
  return { task, mines: mineCount, view };
}

function safestCells(position: Position): number[] {
  const knowledge = knowledgeOf(position);
  const { odds } = analyse(counter, knowledge);
  const spots = knowledge.safeSpots.length
    ? knowledge.safeSpots
    : [knowledge.spotsIn(UNKNOWN).reduce((best, spot) => (odds[spot] < odds[best] ? spot : best))];
  return spots.map((spot) => knowledge.cellOf(spot));
}

const engine = startEngine();
const positions: Position[] = [];
let [won, baselineWon, ms] = [0, 0, 0];
for (const [game, mines] of boards.entries()) {
  const askEngine = async (position: Position): Promise<number[]> => {
    if (game < SAMPLED_GAMES) positions.push({ ...position, cells: Int8Array.from(position.cells) });
    const answer = await engine.ask<{ open: number[][] }>(requestFor('mines-move', position));
    ms += answer.ms;
    return answer.open.map(([x, y]) => y * SPEC.width + x);
  };
  if (await wins(mines, askEngine)) won++;
  if (await wins(mines, safestCells)) baselineWon++;
}
engine.close();
const percent = (count: number): string => `${((100 * count) / GAMES).toFixed(2)}%`;
report({
  work: `Classic 30×16/99, ${GAMES} games`,
  ours: `${percent(won)} ± ${percent(Math.sqrt(won * (1 - won / GAMES)))} won, ${(ms / GAMES).toFixed(1)} ms a game`,
  beside: `the safest cell on the same boards ${percent(baselineWon)}; JSMinesweeper about 41% at 60 ms (not run here)`,
  target: '40.5% at 15 ms',
  met: won / GAMES >= 0.405 && ms / GAMES <= 15,
});

const freshEngine = startEngine();
const oddsTimes: number[] = [];
for (const position of positions) oddsTimes.push((await freshEngine.ask(requestFor('mines-odds', position))).ms);
freshEngine.close();
report({
  work: `Odds in ${positions.length} positions of those games`,
  ours: `${percentile(oddsTimes, 0.99).toFixed(2)} ms at the 99th percentile, mean ${mean(oddsTimes).toFixed(2)} ms`,
  beside: 'a plain exact count 4 ms (not run here)',
  target: 'under 2 ms',
  met: percentile(oddsTimes, 0.99) < 2,
});

const hintTimes = positions.map((position) => {
  const started = performance.now();
  hintFor(counter, position);
  return performance.now() - started;
});
report({
  work: 'Hint in the same positions, with no flags to lean on',
  ours: `${percentile(hintTimes, 0.99).toFixed(1)} ms at the 99th percentile, slowest ${Math.max(...hintTimes).toFixed(0)} ms`,
  beside: `our mean ${mean(hintTimes).toFixed(2)} ms`,
  target: 'under 50 ms',
  met: Math.max(...hintTimes) < 50,
});
