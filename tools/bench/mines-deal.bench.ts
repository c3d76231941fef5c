import { spawnSync } from 'node:child_process';
import { Random } from '../../src/core/random.ts';
import {
  type Board,
  bbbvOf,
  boardOfRows,
  fieldOf,
  type GridName,
  numbersOf,
} from '../../src/games/mines/rules/geometry.ts';
import { dealClassic } from '../../src/games/mines/solver/dealing/classic.ts';
import type { Logic } from '../../src/games/mines/solver/dealing/deal.ts';
import { startEngine } from '../engine/client.ts';
import { mean, report } from './report.ts';

const BOARDS = 200;
const random = new Random(Number(process.env.SEED ?? 1));

/** Milliseconds a board, or undefined where his program is neither on the PATH nor in /usr/games. */
function timeTatham(size: string): number | undefined {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const time = (count: number): number => {
    const started = performance.now();
    const { status } = spawnSync('sgt-mines', ['--generate', String(count), size], { env, stdio: 'ignore' });
    return status === 0 ? performance.now() - started : Number.NaN;
  };
  // The difference leaves out the time that his program takes to start.
  const startUp = Math.min(time(1), time(1), time(1));
  return (time(BOARDS + 1) - startUp) / BOARDS || undefined;
}

const touching = (board: Board): number =>
  numbersOf(board).reduce((sum, near, cell) => sum + near * board.mines[cell], 0);

/** Deals in a fresh process, so that the times include warming up. */
async function deal(
  width: number,
  height: number,
  mines: number,
  count: number,
  grid?: GridName,
  logic?: Logic,
): Promise<{ times: number[]; boards: Board[]; uniform: Board[] }> {
  const engine = startEngine();
  const times: number[] = [];
  const boards: Board[] = [];
  const uniform: Board[] = [];
  while (times.length < count) {
    const [x, y] = [random.below(width), random.below(height)];
    const request = { task: 'mines-deal', width, height, mines, grid, logic, start: [x, y], seed: random.uint32() };
    const { rows, ms } = await engine.ask<{ rows: string[] }>(request);
    times.push(ms);
    boards.push(boardOfRows(rows, grid));
    uniform.push(dealClassic({ ...fieldOf({ width, height, grid }), mineCount: mines }, y * width + x, random));
  }
  engine.close();
  return { times, boards, uniform };
}

for (const [width, height, mines] of [
  [16, 16, 40],
  [30, 16, 99],
  [30, 16, 130],
  [30, 16, 170],
]) {
  const name = `${width}×${height}/${mines}`;
  const { times, boards, uniform } = await deal(width, height, mines, BOARDS);
  const tatham = timeTatham(`${width}x${height}n${mines}`);
  const ours = `${mean(times).toFixed(2)} ms`;
  if (tatham === undefined)
    console.log(`        Deal ${name}: ${ours}  |  not compared: sgt-mines (sgt-puzzles) is absent`);
  else
    report({
      work: `Deal ${name}`,
      ours,
      beside: `Tatham ${tatham.toFixed(2)} ms`,
      target: 'half his time',
      met: mean(times) <= tatham / 2,
    });
  const bbbv = mean(boards.map(bbbvOf));
  const clumping = mean(boards.map(touching)) / mean(uniform.map(touching));
  report({
    work: `Boards of ${name}`,
    ours: `3BV ${bbbv.toFixed(0)}, touching mines ×${clumping.toFixed(3)}`,
    beside: `uniform boards: 3BV ${mean(uniform.map(bbbvOf)).toFixed(0)}, ×1`,
    target: `${mines === 99 ? '3BV 160, ' : ''}at most ×1.05`,
    met: clumping <= 1.05 && (mines !== 99 || bbbv >= 160),
  });
}

const [hexagons, squares] = [await deal(11, 17, 38, BOARDS, 'hex'), await deal(11, 17, 38, BOARDS)];
const tricky = await deal(11, 17, 38, 40, 'hex', 'tricky');
report({
  work: 'Deal 11×17/38 of hexagons',
  ours: `${mean(hexagons.times).toFixed(2)} ms (with tricky logic ${mean(tricky.times).toFixed(0)} ms)`,
  beside: `squares ${mean(squares.times).toFixed(2)} ms`,
  target: '10 ms',
  met: mean(hexagons.times) <= 10,
});

const { times } = await deal(100, 100, 2000, 20);
report({
  work: 'Deal 100×100/2000, slowest of 20',
  ours: `${Math.max(...times).toFixed(0)} ms`,
  beside: `our mean ${mean(times).toFixed(0)} ms`,
  target: 'under 1 s',
  met: Math.max(...times) < 1000,
});

const engine = startEngine();
const answers: number[] = [];
let refused = 0;
for (const [width, height, mines] of [
  [9, 9, 68],
  [30, 16, 300],
  [2, 100, 80],
  [100, 100, 5000],
  [100, 100, 9900],
]) {
  await engine.ask({ task: 'mines-rate', rows: ['*.'] });
  const started = performance.now();
  const request = { task: 'mines-deal', width, height, mines, start: [0, 0], seed: random.uint32() };
  await engine.ask(request).catch(() => refused++);
  answers.push(performance.now() - started);
}
engine.close();
report({
  work: `Refuse or deal a very dense board, slowest of ${answers.length} (${refused} refused)`,
  ours: `${Math.max(...answers).toFixed(0)} ms`,
  beside: `our mean ${mean(answers).toFixed(0)} ms`,
  target: 'under 500 ms, which is 2 s on a phone four times slower',
  met: refused > 0 && Math.max(...answers) < 500,
});
