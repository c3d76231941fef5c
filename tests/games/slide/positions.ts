import fc from 'fast-check';
import { expect } from 'vitest';
import { HELP, writeLog } from '../../../src/core/log.ts';
import { Random } from '../../../src/core/random.ts';
import {
  applyMoves,
  type Board,
  opposite,
  type Shape,
  shapeOf,
  solvedBoard,
  squareShape,
  type Tiles,
  WAYS,
} from '../../../src/games/slide/rules/geometry.ts';
import { pushNumber } from '../../../src/games/slide/rules/rules.ts';
import { boardOf, isPlayable, SIDES, storedBoard } from '../../../src/games/slide/rules/setup.ts';
import { shuffledBoard } from '../../../src/games/slide/solver/deal.ts';

export const SHAPES = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height }))).filter(isPlayable);

export const square = (tiles: Tiles) => boardOf({ tiles });
export const solvedSquare = (side: number) => solvedBoard(squareShape(side));
export const shuffledSquare = (side: number, random: Random) => shuffledBoard(squareShape(side), random);

export const positionsOf = (shapes: Shape[]) =>
  fc.tuple(fc.constantFrom(...shapes), fc.nat()).map(([shape, seed]) => shuffledBoard(shape, new Random(seed)));

export const anyPosition = positionsOf(SHAPES);

export const expectSolves = (board: Board, moves: string) =>
  expect(applyMoves(board, moves)).toEqual(solvedBoard(shapeOf(board)));

/** Random legal moves, none of which takes back the one before. */
export function wander(start: Board, length: number, random: Random) {
  let board = start;
  let moves = '';
  while (moves.length < length) {
    const move = WAYS[random.below(4)];
    const next = applyMoves(board, move);
    if (!next || moves.endsWith(opposite(move))) continue;
    board = next;
    moves += move;
  }
  return { board, moves };
}

/** The true distance of each position up to `depth` moves from solved, keyed by `tiles.join()`. */
export function breadthFirst(shape: Shape, depth = Number.POSITIVE_INFINITY) {
  const queue = [solvedBoard(shape)];
  const distances = new Map([[queue[0].tiles.join(), 0]]);
  for (const board of queue) {
    const distance = distances.get(board.tiles.join()) as number;
    if (distance === depth) break;
    for (const move of WAYS) {
      const next = applyMoves(board, move);
      const key = next?.tiles.join();
      if (!next || distances.has(key)) continue;
      distances.set(key, distance + 1);
      queue.push(next);
    }
  }
  return distances;
}

export const tilesOf = (key: string) => key.split(',').map(Number);

/** A game of single moves, 400 ms apart but for the `waits` before some of them. Help comes before move `helpAt`, and the app plays from move `appFrom` on. */
export function runOf(
  board: Board,
  moves: string,
  { waits = {}, helpAt = -1, appFrom = Number.POSITIVE_INFINITY, id = 'played' } = {},
) {
  let at = -400;
  const entries = [...moves].flatMap((move, index) => {
    at += waits[index] ?? 400;
    return [
      ...(index === helpAt ? [{ at, action: HELP }] : []),
      { at, action: pushNumber(move), byApp: index >= appFrom },
    ];
  });
  return {
    format: 2,
    id,
    game: 'slide',
    rules: 2,
    purpose: { kind: 'free' },
    counts: true,
    setup: storedBoard(board),
    log: writeLog(entries),
    time: at,
  };
}
