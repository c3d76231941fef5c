import { Random } from '../../src/core/random.ts';
import { squareShape } from '../../src/games/slide/rules/geometry.ts';
import { solveByHand } from '../../src/games/slide/solver/by-hand.ts';
import { shuffledBoard } from '../../src/games/slide/solver/deal.ts';
import { mean, report } from './report.ts';
import { solveAll } from './slide-client.ts';

for (const [size, count] of [
  [5, 40],
  [6, 3],
  [7, 3],
  [8, 3],
  [9, 3],
  [10, 6],
]) {
  const random = new Random(2027 + size);
  const positions = Array.from({ length: count }, () => shuffledBoard(squareShape(size), random));
  const answers = await solveAll(positions);
  const moves = mean(answers.map((answer) => answer.moves.length));
  const times = answers.map(({ ms }) => ms);
  const slowest = Math.max(...times);
  const byHand = mean(positions.map((board) => solveByHand(board).length));
  report({
    work: `${count} random ${size}×${size}`,
    ours: `${moves.toFixed(1)} moves, mean ${mean(times).toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`,
    beside: `a row and a column at a time ${byHand.toFixed(1)} moves`,
    target: size === 5 ? 'at most 108 moves, 2 s each' : '25% fewer moves, 2 s each',
    met: size === 5 ? moves <= 108 && slowest <= 2000 : moves <= 0.75 * byHand && slowest <= 2000,
  });
}
