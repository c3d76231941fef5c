import { Random } from '../../src/core/random.ts';
import type { Board } from '../../src/games/slide/rules/geometry.ts';
import { solveByHand } from '../../src/games/slide/solver/by-hand.ts';
import { shuffledBoard } from '../../src/games/slide/solver/deal.ts';
import { mean, report } from './report.ts';
import { solveAll } from './slide-client.ts';

const PROVEN_CELLS = 12;

async function measure(work: string, boards: Board[]): Promise<void> {
  const answers = await solveAll(boards);
  const moves = mean(answers.map((answer) => answer.moves.length));
  const times = answers.map(({ ms }) => ms);
  const proven = answers.filter(({ optimal }) => optimal).length;
  const byHand = mean(boards.map((board) => solveByHand(board).length));
  const isSmall = boards[0].tiles.length <= PROVEN_CELLS;
  report({
    work,
    ours: `${moves.toFixed(1)} moves, ${proven} proven, mean ${mean(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
    beside: `a line at a time ${byHand.toFixed(1)} moves`,
    target: isSmall ? 'all proven, 1 s each' : '25% fewer moves',
    met: isSmall ? proven === boards.length && Math.max(...times) <= 1000 : moves <= 0.75 * byHand,
  });
}

await measure('An 80-move 2×6', [{ width: 2, tiles: [0, 11, 10, 9, 7, 8, 5, 6, 3, 4, 1, 2] }]);

for (const [width, height, count] of [
  [3, 4, 100],
  [2, 6, 100],
  [3, 5, 10],
  [2, 8, 3],
  [2, 10, 3],
  [4, 6, 5],
  [10, 3, 3],
  [5, 8, 3],
  [9, 10, 3],
]) {
  const random = new Random(2027 + width * height);
  const boards = Array.from({ length: count }, () => shuffledBoard({ width, height }, random));
  await measure(`${count} random ${width}×${height}`, boards);
}
