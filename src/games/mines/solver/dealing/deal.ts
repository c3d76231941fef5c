import { accept, type Outcome, refuse } from '../../../../core/outcome.ts';
import { Random } from '../../../../core/random.ts';
import { type Board, type BoardSpec, countCells, isCell, middleCell, neighbours } from '../../rules/geometry.ts';
import { type SpecProblem, specProblem } from '../../rules/limits.ts';
import { STEP_KINDS, type StepKind } from '../../rules/step-kinds.ts';
import type { LayoutCounter } from '../deduction/layout-counter.ts';
import { dealClassic } from './classic.ts';
import { Playthrough } from './playthrough.ts';
import { Repairer } from './repair.ts';

/** Easy needs only one number at a time; tricky needs a chain of three or more, or failing that the count of mines. */
export type Logic = 'easy' | 'any' | 'tricky';

export interface DealRequest extends BoardSpec {
  /** The cell of the first tap; by default, the `middleCell`. */
  start?: number;
  seed: number;
  logic?: Logic;
}

export interface GradedBoard {
  board: Board;
  start: number;
  /** The hardest step that it needs. */
  grade: StepKind;
}

export type DealProblem =
  | SpecProblem
  | { kind: 'bad-start' }
  /** No board was found within the budget: too many mines for this size or shape. */
  | { kind: 'too-dense' }
  /** No-guess boards were found, but none with the logic asked for. */
  | { kind: 'logic-unmet'; logic: Logic };

/** In cells played and cells looked at for a repair. */
const WORK_BUDGET = 4_000_000;
/** A board that has not come right after this many passes gives way to a fresh one. */
const PASSES = 200;

function search(
  counter: LayoutCounter,
  request: DealRequest,
  start: number,
  logic: Logic,
  budget: number,
): GradedBoard | 'too-plain' | 'none' {
  const { width, height } = request;
  const random = new Random(request.seed);
  const play = new Playthrough(request);
  const repairer = new Repairer(play, start, random);
  const lastWork = counter.work + budget;
  const hasWorkLeft = (): boolean => repairer.work + counter.work < lastWork;
  const hardest = logic === 'easy' ? 'one' : 'two';
  let nextBest: GradedBoard | 'too-plain' | 'none' = 'none';

  /** Plays to the end, repairing where stuck. Only a pass without repairs proves the board. */
  const passesUntouched = (): boolean => {
    let untouched = true;
    play.begin(start);
    repairer.begin();
    repairer.work += 2 * width * height + 100;
    for (play.advance(hardest); !play.cleared; play.advance(hardest)) {
      if (!hasWorkLeft()) return false;
      const wantsChain = logic === 'tricky' && !play.used.has('chain');
      if (wantsChain || (untouched && logic !== 'easy')) {
        repairer.work += (width * height) >> 3;
        if (play.takeHardStep(counter)) continue;
      }
      untouched = false;
      repairer.unstick();
    }
    repairer.restoreMineCount();
    return untouched;
  };

  while (hasWorkLeft()) {
    play.lay(dealClassic(request, start, random));
    repairer.work += width * height;
    for (let pass = 0; pass < PASSES && hasWorkLeft(); pass++) {
      if (!passesUntouched()) continue;
      const grade = STEP_KINDS.findLast((kind) => play.used.has(kind)) as StepKind;
      if (logic !== 'tricky' || play.used.has('chain')) return { board: play.board, start, grade };
      // A chain needs a loop or a jut in the frontier, which a narrow field of hexagons hardly has room for.
      if (typeof nextBest === 'string')
        nextBest = grade === 'count' ? { board: play.board, start, grade } : 'too-plain';
      break;
    }
  }
  return nextBest;
}

/** A board with an opening at `start` that logic alone clears. A request gives the same answer on every device. */
export function dealNoGuess(counter: LayoutCounter, request: DealRequest): Outcome<GradedBoard, DealProblem> {
  const { mineCount, logic = 'any' } = request;
  const problem = specProblem(request);
  if (problem) return refuse(problem);
  const start = request.start ?? middleCell(request);
  if (!isCell(request, start)) return refuse({ kind: 'bad-start' });
  if (mineCount + neighbours(request, start).length >= countCells(request)) return refuse({ kind: 'too-dense' });
  const found = search(counter, request, start, logic, WORK_BUDGET);
  if (typeof found !== 'string') return accept(found);
  const othersExist =
    found === 'too-plain' || (logic !== 'any' && search(counter, request, start, 'any', WORK_BUDGET / 2) !== 'none');
  return refuse(othersExist ? { kind: 'logic-unmet', logic } : { kind: 'too-dense' });
}
