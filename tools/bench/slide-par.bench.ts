import { existsSync, readFileSync } from 'node:fs';
import { mean, report } from './report.ts';
import { solveAll } from './slide-client.ts';

const PUZZLES = new URL('../../../shared/data/deepcubea.jsonl', import.meta.url);
const TARGETS = new Map([
  [5, 1.02],
  [6, 1.08],
  [7, 1.12],
]);

if (!existsSync(PUZZLES)) console.log('Skipping slide-par: ../shared/data/deepcubea.jsonl is absent.');
else {
  const puzzles: { size: number; tiles: number[]; deepcubea: number }[] = readFileSync(PUZZLES, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const [size, target] of TARGETS) {
    const ofSize = puzzles.filter((puzzle) => puzzle.size === size);
    const answers = await solveAll(ofSize.map(({ tiles }) => ({ width: size, tiles })));
    const [moves, theirs] = [
      mean(answers.map((answer) => answer.moves.length)),
      mean(ofSize.map(({ deepcubea }) => deepcubea)),
    ];
    const times = answers.map(({ ms }) => ms);
    const slowest = Math.max(...times);
    report({
      work: `DeepCubeA's ${ofSize.length} puzzles of ${size}×${size}`,
      ours: `${moves.toFixed(1)} moves, ${(moves / theirs).toFixed(3)} times theirs, mean ${mean(times).toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`,
      beside: `DeepCubeA ${theirs.toFixed(1)} moves`,
      target: `at most ${target} times, 2 s each`,
      met: moves / theirs <= target && slowest <= 2000,
    });
  }
}
