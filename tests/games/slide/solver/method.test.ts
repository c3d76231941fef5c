import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/core/random.ts';
import { isSolvable, isSolved } from '../../../../src/games/slide/rules/geometry.ts';
import { transposed } from '../../../../src/games/slide/solver/cells.ts';
import { lineInHand, movesOf, nextStep, stepsUntil, teach } from '../../../../src/games/slide/solver/method/method.ts';
import { shuffledSquare } from '../positions.ts';

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Shares no code with the method. Undefined for a move off the board. */
function slide({ width, tiles }, move) {
  const gap = tiles.indexOf(0);
  const x = (gap % width) + ({ L: 1, R: -1 }[move] ?? 0);
  const y = Math.floor(gap / width) + ({ U: 1, D: -1 }[move] ?? 0);
  const tile = x >= 0 && x < width ? tiles[y * width + x] : undefined;
  return tile && { width, tile, tiles: tiles.map((each) => (each === 0 ? tile : each === tile ? 0 : each)) };
}

/** Shuffled but for `top` rows and `left` columns. */
function partlySolved(width, height, top, left, random) {
  const solved = [...numbers(width * height - 1), 0];
  const loose = [...solved.keys()].filter((cell) => cell >= top * width && cell % width >= left);
  for (;;) {
    const mixed = random.shuffle(loose.map((cell) => solved[cell]));
    const tiles = solved.map((tile, cell) => mixed[loose.indexOf(cell)] ?? tile);
    if (isSolvable({ width, tiles }) && !isSolved(tiles))
      return { width, tiles, kept: solved.filter((_, cell) => !loose.includes(cell)) };
  }
}

const anyBoard = (most) =>
  fc
    .tuple(fc.integer({ min: 2, max: most }), fc.integer({ min: 2, max: most }), fc.nat())
    .map(([width, height, seed]) => {
      const random = new Random(seed);
      const [top, left] = [height, width].map((side) => random.below(2) * random.below(side - 1));
      return partlySolved(width, height, top, left, random);
    });

function expectTaught(start, kept = []) {
  let board = start;
  const done = [];
  for (const step of teach(start)) {
    const slid = [];
    for (const move of step.moves) {
      board = slide(board, move);
      slid.push(board.tile);
    }
    expect(slid.filter((tile) => done.includes(tile) || kept.includes(tile))).toEqual([]);
    if (step.aim !== 'near') expect(step.tiles).toContain(slid.at(-1));
    expect(step.done.filter((tile) => board.tiles[tile - 1] !== tile)).toEqual([]);
    done.push(...step.done);
    if (['place', 'turn', 'finish'].includes(step.aim)) expect(done).toEqual(expect.arrayContaining(step.tiles));
    if (step.aim === 'park') expect(board.tiles[step.partner - 1]).toBe(step.tiles[0]);
    if (step.aim === 'join') {
      const home = step.tiles[0] - 1;
      const next = home + (step.line === 'row' ? board.width : 1);
      expect([board.tiles[home], board.tiles[next]]).toEqual([step.partner, step.tiles[0]]);
    }
  }
  expect(done.sort((a, b) => a - b)).toEqual(numbers(start.tiles.length - 1));
  expect(isSolved(board.tiles)).toBe(true);
}

test('it finishes any board of any shape, each step meets its aim, and no finished tile moves', () => {
  fc.assert(
    fc.property(anyBoard(10), (board) => expectTaught(board, board.kept)),
    { numRuns: 120 },
  );
});

test('it goes on from any point of a game by rows, columns or fringes, slips included', () => {
  fc.assert(
    fc.property(anyBoard(6), fc.nat(), (start, seed) => {
      const random = new Random(seed);
      let board = start;
      for (let turns = random.below(25); turns > 0 && !isSolved(board.tiles); turns--) {
        const { moves } = nextStep(board, random.below(2) ? 'row' : 'column');
        const slip = Array.from({ length: random.below(2) * random.below(4) }, () => 'UDLR'[random.below(4)]);
        for (const move of [...moves.slice(0, 1 + random.below(2 * moves.length)), ...slip])
          board = slide(board, move) || board;
      }
      fc.pre(!isSolved(board.tiles));
      const { width, tiles } = board;
      const height = tiles.length / width;
      const all = numbers(tiles.length - 1);
      const [row, column] = [(tile) => Math.floor((tile - 1) / width), (tile) => (tile - 1) % width];
      const stray = all.filter((tile) => tiles[tile - 1] !== tile);
      const top = Math.min(height - 2, ...stray.map(row));
      const left = Math.min(width - 2, ...stray.map(column));
      expectTaught(
        board,
        all.filter((tile) => row(tile) < top || column(tile) < left),
      );
    }),
    { numRuns: 300 },
  );
});

test('worked out afresh after each move, it goes the same way', () => {
  fc.assert(
    fc.property(anyBoard(7), (start) => {
      let board = start;
      for (const move of movesOf(stepsUntil(start))) {
        expect(nextStep(board).moves[0]).toBe(move);
        board = slide(board, move);
      }
    }),
    { numRuns: 100 },
  );
});

test('with the line in hand chosen afresh after each move, it still never circles', () => {
  fc.assert(
    fc.property(anyBoard(5), (start) => {
      const seen = new Set();
      for (
        let board = start;
        !isSolved(board.tiles);
        board = slide(board, nextStep(board, lineInHand(board)).moves[0])
      ) {
        expect(seen.has(board.tiles.join())).toBe(false);
        seen.add(board.tiles.join());
      }
    }),
    { numRuns: 100 },
  );
});

test.each([
  [2, 3],
  [3, 2],
])('it finishes every %i×%i position', (width, height) => {
  const boards = [{ width, tiles: [...numbers(width * height - 1), 0] }];
  const seen = new Set([boards[0].tiles.join()]);
  for (const board of boards) {
    for (const next of [...'UDLR'].map((move) => slide(board, move))) {
      if (!next || seen.has(next.tiles.join())) continue;
      seen.add(next.tiles.join());
      boards.push(next);
      expectTaught(next);
    }
  }
  expect(boards).toHaveLength(360);
});

test.each([
  ['swapped', [1, 2, 4, 3, 6, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0]],
  ['trapped', [1, 2, 3, 0, 6, 5, 4, 7, 9, 10, 11, 8, 13, 14, 15, 12]],
])('the last two of a row or a column may be %s', (aim, tiles) => {
  const board = { width: 4, tiles };
  expect(isSolvable(board)).toBe(true);
  expect([...stepsUntil(board)].slice(0, 4).map((step) => step.aim)).toEqual([aim, 'park', 'join', 'turn']);
  expect(nextStep(transposed(board), 'column')).toMatchObject({ aim, line: 'column' });
});

test.each([
  [4, 110],
  [5, 240],
])('random boards of size %i take at most %i moves on average', (size, most) => {
  const random = new Random(1);
  const all = numbers(200).map(() => movesOf(teach(shuffledSquare(size, random))));
  expect(all.join('').length / all.length).toBeLessThanOrEqual(most);
});
