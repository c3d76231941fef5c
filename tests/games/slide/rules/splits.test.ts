import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HELP, UNDO, writeLog } from '../../../../src/core/log.ts';
import { Random } from '../../../../src/core/random.ts';
import {
  applyMoves,
  opposite,
  pushMoves,
  reverseMoves,
  solvedBoard,
  sourceCell,
  squareShape,
} from '../../../../src/games/slide/rules/geometry.ts';
import { pushNumber } from '../../../../src/games/slide/rules/rules.ts';
import { storedBoard } from '../../../../src/games/slide/rules/setup.ts';
import { splitsOf } from '../../../../src/games/slide/rules/splits.ts';
import { SHAPES } from '../positions.ts';

const STEP = 100;
const actionsOf = (moves) => [...moves].map(pushNumber);

function recording(board, actions) {
  const entries = actions.map((action, index) => ({ at: index * STEP, action }));
  return { setup: storedBoard(board), log: writeLog(entries), time: entries.at(-1).at };
}

/** The game that is solved by these moves. */
const solvedBy = (shape, moves, actions = actionsOf(moves)) =>
  recording(applyMoves(solvedBoard(shape), reverseMoves(moves)), actions);

const CORNERS = { rows: (layer) => [0, layer], columns: (layer) => [layer, 0], fringes: (layer) => [layer, layer] };

/**
 * A solution in stages, made backwards: each stage mixes one more layer into the rest. It enters that layer with its
 * first move and never leaves it whole, so forwards the layer is finished by the stage's last move.
 */
function stagesOf(shape, order, random) {
  const { width, height } = shape;
  const stages = [];
  let board = solvedBoard(shape);
  const layers = { rows: height - 2, columns: width - 2, fringes: Math.min(width, height) - 3 }[order];
  for (let layer = layers, isLast = true; layer >= 0; layer--, isLast = false) {
    const [left, top] = CORNERS[order](layer);
    const isInside = (cell) => cell >= 0 && cell % width >= left && Math.floor(cell / width) >= top;
    const isMixed = ({ tiles }, line) => line.some((cell) => tiles[cell] !== (cell + 1) % tiles.length);
    const row = Array.from({ length: width - left }, (_, x) => top * width + left + x);
    const column = Array.from({ length: height - top }, (_, y) => (top + y) * width + left);
    const own = { rows: row, columns: column, fringes: [...row, ...column] }[order];
    let moves = '';
    while (moves.length < 20 * (width + height) || !isMixed(board, row) || !isMixed(board, column)) {
      const [move] = random.shuffle(
        [...'UDLR'].filter((way) => isInside(sourceCell(shape, board.tiles.indexOf(0), way))),
      );
      const next = applyMoves(board, move);
      const isWhole = !isMixed(next, own);
      if (isWhole && isMixed(board, own)) continue;
      // Until the layer is entered, the moves still belong to the stage that follows it.
      if (isWhole && !isLast) stages[0] = opposite(move) + stages[0];
      else moves = opposite(move) + moves;
      board = next;
    }
    stages.unshift(moves);
  }
  return stages;
}

/** The shapes on which a line's depth tells that order from the others. */
const SOLVED_BY = {
  rows: ({ width, height }) => height > 3 && height < 8 && width < 8,
  columns: ({ width, height }) => width > 3 && width < 8 && height < 8,
  fringes: ({ width, height }) => Math.min(width, height) > 3 && Math.max(width, height) < 8,
};

const seeds = fc.integer({ min: 1, max: 2 ** 30 });

test.each(['rows', 'columns', 'fringes'])('a board that is solved by %s is split by them', (order) => {
  fc.assert(
    fc.property(fc.constantFrom(...SHAPES.filter(SOLVED_BY[order])), seeds, (shape, seed) => {
      const stages = stagesOf(shape, order, new Random(seed));
      const found = splitsOf(solvedBy(shape, stages.join('')));
      expect([found.order, found.splits.map(({ moves }) => moves)]).toEqual([
        order,
        stages.map(({ length }) => length),
      ]);
    }),
    { numRuns: 60 },
  );
});

test('the splits of any game, with long pushes, undos and help, are never negative and add up', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SHAPES), seeds, fc.integer({ min: 1, max: 150 }), (shape, seed, length) => {
      const random = new Random(seed);
      let board = solvedBoard(shape);
      let [actions, moves] = [[], 0];
      while (actions.length < length) {
        const push = pushMoves(shape.width, board.tiles.indexOf(0), random.below(board.tiles.length));
        if (!push) continue;
        board = applyMoves(board, push);
        const back = pushNumber(reverseMoves(push));
        const extra = actions.length > 0 ? random.shuffle([[], [], [back, UNDO], [HELP]])[0] : [];
        actions = [...extra, back, ...actions];
        moves += push.length;
      }
      const game = recording(board, actions);
      const { splits } = splitsOf(game);
      const sum = (figure) => splits.reduce((total, split) => total + split[figure], 0);
      expect([sum('time'), sum('moves')]).toEqual([game.time, moves]);
      expect(splits.filter((split) => split.time < 0 || split.moves < 0)).toEqual([]);
    }),
  );
});

test('a slip leaves a row’s split, a long break moves it, and an undone push costs only time', () => {
  // The first U finishes the top row, and each later D breaks it.
  const movesOf = (solution) => splitsOf(solvedBy(squareShape(3), solution)).splits.map(({ moves }) => moves);
  expect(movesOf('LURULL')).toEqual([2, 4]);
  expect(movesOf('LUDURULL')).toEqual([2, 6]);
  expect(movesOf('LUDLRLRLRURULL')).toEqual([10, 4]);
  const undone = [...actionsOf('LUD'), UNDO, ...actionsOf('RULL')];
  expect(splitsOf(solvedBy(squareShape(3), 'LURULL', undone))).toEqual({
    order: 'rows',
    splits: [
      { time: STEP, moves: 2 },
      { time: 6 * STEP, moves: 4 },
    ],
  });
});
