import { Random } from '../../src/core/random.ts';
import { applyMoves, isSolved, squareShape } from '../../src/games/slide/rules/geometry.ts';
import { solveByHand } from '../../src/games/slide/solver/by-hand.ts';
import { shuffledBoard } from '../../src/games/slide/solver/deal.ts';
import { play } from '../../src/games/slide/solver/method/board.ts';
import { nextStep } from '../../src/games/slide/solver/method/method.ts';
import { startEngine } from '../engine/client.ts';
import { mean, report } from './report.ts';

const BOARDS = 1000;
const LARGE_BOARDS = 20;

// First, so that the first steps find the code cold.
const largeRandom = new Random(2037);
const times: number[] = [];
for (let count = 0; count < LARGE_BOARDS; count++) {
  for (let board = shuffledBoard(squareShape(10), largeRandom); !isSolved(board.tiles); ) {
    const started = performance.now();
    const { moves } = nextStep(board);
    times.push(performance.now() - started);
    board = play(board, moves);
  }
}
report({
  work: `The slowest of ${times.length} steps on ${LARGE_BOARDS} random 10×10`,
  ours: `${Math.max(...times).toFixed(1)} ms`,
  beside: `the first, cold, ${times[0].toFixed(1)} ms; the mean ${mean(times).toFixed(1)} ms`,
  target: 'at most 50 ms',
  met: Math.max(...times) <= 50,
});

const engine = startEngine();
try {
  for (const [size, most] of [
    [4, 110],
    [5, 240],
  ]) {
    const random = new Random(2027 + size);
    const positions = Array.from({ length: BOARDS }, () => shuffledBoard(squareShape(size), random));
    const lengths: number[] = [];
    for (const board of positions) {
      const { tiles } = board;
      const { steps } = await engine.ask<{ steps: { moves: string }[] }>({ task: 'slide-teach', size, tiles });
      const moves = steps.map((step) => step.moves).join('');
      const end = applyMoves(board, moves);
      if (!end || !isSolved(end.tiles)) throw new Error(`The steps do not solve ${tiles}.`);
      lengths.push(moves.length);
    }
    report({
      work: `The method on ${BOARDS} random ${size}×${size}`,
      ours: `${mean(lengths).toFixed(1)} moves`,
      beside: `the solver's first plan ${mean(positions.map((board) => solveByHand(board).length)).toFixed(1)} moves`,
      target: `at most ${most} moves`,
      met: mean(lengths) <= most,
    });
  }
} finally {
  engine.close();
}
