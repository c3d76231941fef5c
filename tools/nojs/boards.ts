import { type Board, bbbvOf, regionsOf } from '../../src/games/mines/rules/geometry.ts';
import { dealNoGuess } from '../../src/games/mines/solver/dealing/deal.ts';
import { LayoutCounter } from '../../src/games/mines/solver/deduction/layout-counter.ts';

const counter = new LayoutCounter();

export const LEVELS = [
  { side: 5, mineCount: 4, leastDigs: 5 },
  { side: 9, mineCount: 10, leastDigs: 12 },
] as const;
export type Level = (typeof LEVELS)[number];

export const BOARDS_PER_LEVEL = 12;
/** The stylesheet has a rule for each region up to this many. */
export const MOST_REGIONS = 6;

export interface Puzzle {
  level: Level;
  /** From 1. */
  number: number;
  board: Board;
  start: number;
}

/** The boards of the first seeds that take some thought, rather than falling open at the first tap. */
function puzzlesOf(level: Level): Puzzle[] {
  const { side, mineCount, leastDigs } = level;
  const puzzles: Puzzle[] = [];
  for (let seed = 1; puzzles.length < BOARDS_PER_LEVEL; seed++) {
    const start = (seed * 7) % (side * side);
    const dealt = dealNoGuess(counter, { width: side, height: side, mineCount, start, seed });
    if (!dealt.ok) continue;
    const { board } = dealt.value;
    if (bbbvOf(board) >= leastDigs && regionsOf(board).length <= MOST_REGIONS) {
      puzzles.push({ level, number: puzzles.length + 1, board, start });
    }
  }
  return puzzles;
}

export const allPuzzles = (): Puzzle[] => LEVELS.flatMap(puzzlesOf);
