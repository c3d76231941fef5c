import type { Job } from '../../../../core/job.ts';
import { Random } from '../../../../core/random.ts';
import { numbersOf } from '../../rules/geometry.ts';
import { dealClassic } from '../dealing/classic.ts';
import { Playthrough } from '../dealing/playthrough.ts';
import { MINE, SAFE, SHOWN, UNKNOWN } from '../deduction/knowledge.ts';
import type { LayoutCounter } from '../deduction/layout-counter.ts';
import { NO_NUMBER } from '../position.ts';
import { skillOf } from '../proofs/patterns.ts';
import { toCells } from '../proofs/proof-step.ts';
import { Provable } from '../proofs/provable.ts';
import type { Skill } from '../skills.ts';
import { crop } from './crop.ts';
import type { Problem } from './problem.ts';

/** About as dense as Expert. A count comes at a board's end, so its boards are small. */
const BOARD = { width: 14, height: 14, mineCount: 38 };
const SMALL_BOARD = { width: 7, height: 7, mineCount: 10 };
/** Far more than any skill has been seen to need. */
const MOST_BOARDS = 5000;
/** A drill takes a few seconds, so its chain or count has no more numbers than this. */
const MOST_CLUES = 5;

/** Plays one board, and crops the first position that calls for the skill. */
function* searchBoard(counter: LayoutCounter, skill: Skill, random: Random): Job<Problem | undefined> {
  const spec = skill === 'count' ? SMALL_BOARD : BOARD;
  const anyCell = (): number => random.below(spec.width * spec.height);
  const start = anyCell();
  const board = dealClassic(spec, start, random);
  const numbers = numbersOf(board);
  const play = new Playthrough(spec);
  const { knowledge } = play;
  play.lay(board);
  play.begin(start);
  for (play.advance('one'); !play.cleared; play.advance('one')) {
    const safe = toCells(knowledge, knowledge.spotsIn(UNKNOWN)).filter((cell) => !board.mines[cell]);
    const lucky = safe[random.below(safe.length)];
    // Single numbers have nothing more to give here, until one more is opened.
    const isShown = (cell: number): boolean =>
      knowledge.known[knowledge.spotOf(cell)] === SHOWN || (skill === 'single' && cell === lucky);
    const position = { ...spec, cells: Array.from(numbers, (shows, cell) => (isShown(cell) ? shows : NO_NUMBER)) };
    const flags = skill === 'single' && random.below(2) ? [] : toCells(knowledge, knowledge.spotsIn(MINE));
    const provable = new Provable(counter, position, flags);
    const proof = provable.proofOf(provable.safe, anyCell());
    if (proof && skillOf(spec, proof) === skill && proof.every(({ clues }) => clues.length <= MOST_CLUES)) {
      const problem = yield* crop(counter, { board, position, flags, proof });
      if (problem) return problem;
    }
    knowledge.settle(knowledge.spotOf(proof?.at(-1)?.cell ?? lucky), SAFE);
  }
  return undefined;
}

/** A position that arose in play on a random board, so it looks like one. */
export function* freshProblem(counter: LayoutCounter, skill: Skill, seed: number): Job<Problem> {
  const random = new Random(seed);
  for (let boards = 0; boards < MOST_BOARDS; boards++) {
    const problem = yield* searchBoard(counter, skill, random);
    if (problem) return problem;
    yield;
  }
  throw new Error(`No position calls for “${skill}”.`);
}
