// `tsx tools/paths/slide.ts propose` prints candidates for each stage of the puzzle's path.
// `tsx tools/paths/slide.ts solve` grades the stages that were chosen, and writes the solutions that the tests replay.
import { writeFileSync } from 'node:fs';
import { hashText, Random } from '../../src/core/random.ts';
import { STAGES } from '../../src/games/slide/play/path/stages.ts';
import {
  applyMoves,
  type Board,
  isSolvable,
  opposite,
  solvedBoard,
  WAYS,
} from '../../src/games/slide/rules/geometry.ts';
import { boardOf, type Terms } from '../../src/games/slide/rules/setup.ts';
import { wayToGoal } from '../../src/games/slide/solver/method/method.ts';
import { aimsOf, shortestWay, stepsAside, wayOf } from './slide-grade.ts';

const CANDIDATES = 2;

interface Brief {
  shape: string;
  /** The length of the method's way, or of the shortest where `aside` is given. */
  moves: number;
  /** So many of the first tiles start at home. */
  kept?: number;
  goal?: number;
  aims?: RegExp;
  /** How many moves of the shortest way take a tile further from home. */
  aside?: number;
}

const UNTRAPPED = /^(?!.*(trapped|swapped))/;
const plain = (list: string): Brief[] =>
  list.split(' ').map((brief) => ({ shape: brief.split(':')[0], moves: Number(brief.split(':')[1]) }));
const limited = (shape: string, moves: number, aside: number): Brief => ({ shape, moves, aside });

const BRIEFS: Brief[] = [
  { shape: '3x3', moves: 10, goal: 1, aims: /^place:1$/ },
  { shape: '4x4', moves: 12, kept: 1, goal: 2, aims: /^place:2$/ },
  { shape: '3x3', moves: 14, kept: 1, goal: 3, aims: /^park:2 join:3 turn:2$/ },
  { shape: '3x3', moves: 17, kept: 1, goal: 3, aims: /^swapped:3 park:2 join:3 turn:2$/ },
  { shape: '3x3', moves: 16, kept: 3, aims: /^park:4 join:7 turn:4 finish:5$/ },
  { shape: '3x3', moves: 29, aims: /^place:1 park:2 join:3 turn:2 park:4 join:7 turn:4 finish:5$/ },
  { shape: '3x3', moves: 32, aims: UNTRAPPED },
  { shape: '3x3', moves: 42, aims: /trapped/ },
  { shape: '3x3', moves: 52, aims: /swapped/ },
  { shape: '4x4', moves: 64, kept: 4, aims: UNTRAPPED },
  ...plain('4x4:82 4x4:98 4x4:114 4x4:130'),
  ...plain('4x2:36 3x4:58 2x5:66 4x3:76 3x5:98 5x3:112 4x5:144 4x6:186'),
  ...[limited('3x3', 8, 0), limited('3x3', 10, 0), limited('4x4', 12, 0), limited('3x3', 14, 1)],
  ...[limited('3x4', 16, 1), limited('4x4', 18, 1), limited('3x3', 20, 3), limited('4x4', 24, 2)],
  ...plain('3x3:44 3x4:66 3x5:88 4x4:104 4x4:126 4x5:154 4x6:196 5x5:226'),
];

function shuffled({ width, tiles }: Board, kept: number, random: Random): Board {
  return { width, tiles: [...tiles.slice(0, kept), ...random.shuffle(tiles.slice(kept))] };
}

function walked(start: Board, length: number, random: Random): Board {
  let [board, last] = [start, ''];
  for (let count = 0; count < length; ) {
    const way = WAYS[random.below(WAYS.length)];
    const next = opposite(way) !== last && applyMoves(board, way);
    if (next) [board, last, count] = [next, way, count + 1];
  }
  return board;
}

function propose(brief: Brief, random: Random): Board & Terms {
  const { moves, kept = 0, goal, aims, aside } = brief;
  const [width, height] = brief.shape.split('x').map(Number);
  const solved = solvedBoard({ width, height });
  for (;;) {
    if (aside !== undefined) {
      const board = walked(solved, moves, random);
      if (stepsAside(board, moves) === aside && shortestWay(board).length === moves) return { ...board, limit: moves };
      continue;
    }
    const board = { ...shuffled(solved, kept, random), goal };
    if (!isSolvable(board) || board.tiles[kept] === kept + 1) continue;
    if (Math.abs(wayToGoal(board).length - moves) <= 1 && (aims?.test(aimsOf(board)) ?? true)) return board;
  }
}

function grade(board: Board & Terms): string {
  const way = wayOf(board);
  const traps = aimsOf(board).match(/trapped|swapped/g)?.length ?? 0;
  return `${way.length} moves, ${board.limit ? `${stepsAside(board, way.length)} aside` : `${traps} traps`}`;
}

if (process.argv[2] === 'solve') {
  const boards = Object.values(STAGES)
    .flat()
    .map(({ id, setup }) => ({ id, board: { ...setup, ...boardOf(setup) } }));
  for (const { id, board } of boards) console.log(`${id}: ${grade(board)}`);
  const solutions = Object.fromEntries(boards.map(({ id, board }) => [id, wayOf(board)]));
  writeFileSync('tests/games/slide/play/path-solutions.json', `${JSON.stringify(solutions, undefined, 2)}\n`);
} else {
  for (const brief of BRIEFS) {
    const random = new Random(hashText(`${brief.shape} ${brief.moves}`));
    for (let count = 0; count < CANDIDATES; count++) {
      const board = propose(brief, random);
      console.log(`${brief.shape} [${board.tiles}] ${grade(board)}`);
    }
  }
}
