import { existsSync, readFileSync } from 'node:fs';
import { Random } from '../../src/core/random.ts';
import { type Board, squareShape, type Tiles } from '../../src/games/slide/rules/geometry.ts';
import { shuffledBoard } from '../../src/games/slide/solver/deal.ts';
import { report } from './report.ts';
import { type Answer, solveAll } from './slide-client.ts';

const KORF = new URL('../../../shared/data/korf100.jsonl', import.meta.url);
const BASELINE = new URL('../../../shared/baselines/fifteen.mjs', import.meta.url);
/** One of the 17 positions that need 80 moves. */
const HARDEST = [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1];

const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
const totalMs = (answers: Answer[]): number => answers.reduce((sum, { ms }) => sum + ms, 0);

async function race(work: string, positions: Board[]): Promise<void> {
  const answers = await solveAll(positions);
  const proven = answers.filter(({ optimal }) => optimal).length;
  const slowest = Math.max(...answers.map(({ ms }) => ms));
  const ours = `${proven} proven in ${seconds(totalMs(answers))}, slowest ${seconds(slowest)}`;
  if (!existsSync(BASELINE)) {
    console.log(`${work}: ${ours}. No comparison: ../shared/baselines/fifteen.mjs is absent.`);
    return;
  }
  const { fifteenSolver } = await import(BASELINE.href);
  const started = performance.now();
  const baseline: (tiles: Tiles) => number = fifteenSolver();
  const lengths = positions.map(({ tiles }) => baseline(tiles));
  const baselineMs = performance.now() - started;
  if (answers.some(({ moves, optimal }, index) => optimal && moves.length !== lengths[index])) {
    throw new Error("A proven length differs from the baseline's.");
  }
  report({
    work,
    ours,
    beside: `5-5-5 IDA* baseline ${seconds(baselineMs)}`,
    target: "all proven, in half the baseline's time",
    met: proven === positions.length && totalMs(answers) <= baselineMs / 2,
  });
}

if (existsSync(KORF)) {
  const lines = readFileSync(KORF, 'utf8').trim().split('\n');
  await race(
    "Korf's 100, tables included",
    lines.map((line) => ({ width: 4, tiles: JSON.parse(line).tiles })),
  );
} else console.log("Skipping Korf's 100: ../shared/data/korf100.jsonl is absent.");

const random = new Random(2027);
await race(
  '100 random 4×4, tables included',
  Array.from({ length: 100 }, () => shuffledBoard(squareShape(4), random)),
);

const [hardest] = await solveAll([{ width: 4, tiles: HARDEST }]);
report({
  work: 'An 80-move 4×4',
  ours: `${hardest.moves.length} moves, ${hardest.optimal ? 'proven' : 'unproven'}, in ${seconds(hardest.ms)}`,
  beside: 'shortest 80',
  target: 'at most 84 moves',
  met: hardest.moves.length <= 84,
});
