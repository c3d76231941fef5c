import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { Random } from '../../../core/random.ts';
import { type Board, type BoardSpec, neighbours } from '../rules/geometry.ts';
import { type SpecProblem, specProblem } from '../rules/limits.ts';
import { STEP_KINDS, type StepKind } from '../rules/step-kinds.ts';
import { dealClassic } from './classic.ts';
import type { LayoutCounter } from './layout-counter.ts';
import { Playthrough } from './playthrough.ts';
import { Repairer } from './repair.ts';

/** Easy needs only one number at a time; tricky needs a chain of three or more at least once. */
export type Logic = 'easy' | 'any' | 'tricky';

export interface DealRequest extends BoardSpec {
  /** The cell of the first tap. */
  start: number;
  seed: number;
  logic?: Logic;
}

export interface GradedBoard {
  board: Board;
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
  logic: Logic,
  budget: number,
): GradedBoard | 'too-plain' | 'none' {
  const { start, width, height } = request;
  const random = new Random(request.seed);
  const play = new Playthrough(request);
  const repairer = new Repairer(play, start, random);
  const lastWork = counter.work + budget;
  const hasWorkLeft = (): boolean => repairer.work + counter.work < lastWork;
  const hardest = logic === 'easy' ? 'one' : 'two';
  let failure: 'too-plain' | 'none' = 'none';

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
      if (logic !== 'tricky' || play.used.has('chain')) {
        return { board: play.board, grade: STEP_KINDS.findLast((kind) => play.used.has(kind)) as StepKind };
      }
      failure = 'too-plain';
      break;
    }
  }
  return failure;
}

/** A board with an opening at `start` that logic alone clears. A request gives the same answer on every device. */
export function dealNoGuess(counter: LayoutCounter, request: DealRequest): Outcome<GradedBoard, DealProblem> {
  const { width, height, mineCount, start, logic = 'any' } = request;
  const problem = specProblem(request);
  if (problem) return refuse(problem);
  if (!Number.isInteger(start) || start < 0 || start >= width * height) return refuse({ kind: 'bad-start' });
  if (mineCount + neighbours(request, start).length >= width * height) return refuse({ kind: 'too-dense' });
  const found = search(counter, request, logic, WORK_BUDGET);
  if (typeof found !== 'string') return accept(found);
  const othersExist =
    found === 'too-plain' || (logic !== 'any' && search(counter, request, 'any', WORK_BUDGET / 2) !== 'none');
  return refuse(othersExist ? { kind: 'logic-unmet', logic } : { kind: 'too-dense' });
}
