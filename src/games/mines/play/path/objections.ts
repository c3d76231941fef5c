import type { Move } from '../../../../core/rules.ts';
import { sentences } from '../../../../platform/lists.ts';
import { t } from '../../locales/index.ts';
import { dugBy } from '../../rules/dug.ts';
import { neighbours } from '../../rules/geometry.ts';
import { actionOf, CHORD, cellOf, DIG, FLAG, MARK, OPEN, rules, type State } from '../../rules/rules.ts';
import { certaintiesOf } from '../../solver/deduction/certainties.ts';
import { sightOf } from '../../solver/sight.ts';
import { mark } from '../../view/marks.ts';
import type { Explanation } from '../hints/explain.ts';
import type { Question, Step } from './lesson-plans.ts';
import { deviceAtHand, marksOf, stepAt, stepsToDig, taskOf, untouched } from './steps.ts';

type Objection = keyof typeof t.path.declined;

const coveredBy = ({ board, cells }: State, number: number): number[] =>
  neighbours(board, number).filter((cell) => cells[cell] !== OPEN);

/** There is none to a dig that is certain to be safe, or to a flag on a certain mine. */
export function objectionTo(move: Move, state: State, isFlagging: boolean): Objection | undefined {
  const { cells, numbers } = state;
  const [action, cell] = [actionOf(move), cellOf(move)];
  if (cells[cell] === FLAG) return 'flagStays';
  if (cells[cell] === OPEN) {
    // In a riddle, a number is tapped to see what it counts.
    if (state.setup.rule) return undefined;
    const flags = coveredBy(state, cell).filter((other) => cells[other] === FLAG);
    return action === CHORD && flags.length < numbers[cell] ? 'lacksFlags' : undefined;
  }
  const is = certaintiesOf(sightOf(state).position).get(cell);
  if (is === (action === DIG ? 'safe' : 'mine')) return undefined;
  if (is === 'unknown') return action === DIG ? 'unsafeDig' : 'earlyFlag';
  if (is === 'mine') return 'mine';
  return isFlagging ? 'flagMode' : 'safe';
}

/** A step that marks covered cells takes only the digs that it leads to: another might win with nothing learnt. */
function strays(move: Move, steps: readonly Step[], state: State): boolean {
  const step = stepAt(steps, state);
  const marksCovered = Object.keys(step.marks ?? {}).some((role) => role !== 'clue');
  const next = marksCovered && actionOf(move) !== MARK && rules.apply(state, move);
  const wanted = stepsToDig(steps, step).flatMap(({ dig = [] }) => dig);
  return next ? dugBy(move, state, next).some((cell) => !wanted.includes(cell)) : false;
}

/** Why a cell is a mine, where one number shows it. */
function whyMine(cell: number, state: State): Explanation | undefined {
  const { board, cells, numbers } = state;
  const forcing = neighbours(board, cell).find(
    (other) => cells[other] === OPEN && coveredBy(state, other).length === numbers[other],
  );
  if (forcing === undefined) return undefined;
  const marks = mark(new Map([[forcing, 'clue']]), 'mine', untouched(state, coveredBy(state, forcing)));
  return { text: t.walk.forced({ shows: numbers[forcing] }), marks };
}

/** Why a lesson declines a move, and then what to do instead. It stands in for the step's sentence. */
export function correctionOf(
  move: Move,
  steps: readonly Step[],
  state: State,
  isFlagging: boolean,
): Explanation | undefined {
  const step = stepAt(steps, state);
  if (actionOf(move) === DIG && step.guess?.includes(cellOf(move))) return undefined;
  const objection = objectionTo(move, state, isFlagging) ?? (strays(move, steps, state) && 'canWait');
  if (!objection) return undefined;
  if (step.guess) return { text: t.path.tasks.guess, marks: marksOf(step, state) };
  const task = taskOf(step, state, isFlagging);
  if (task) return { text: sentences(t.path.declined[objection], task.text), marks: task.marks };
  const why = objection === 'mine' && !state.setup.rule ? whyMine(cellOf(move), state) : undefined;
  return { text: sentences(why?.text ?? t.path.declined[objection], t.drills.task), marks: why?.marks ?? new Map() };
}

/** What to do instead of a move that does not answer the question. Only the answer is circled now. */
export function correctionOfAnswer(move: Move, question: Question, state: State): Explanation {
  const { clue: _, ...rest } = question.marks ?? {};
  const objection = state.cells[cellOf(move)] === OPEN ? 'otherNumber' : 'canWait';
  return {
    text: sentences(t.path.declined[objection], t.path.tasks.point({ device: deviceAtHand() })),
    marks: marksOf({ ...question, marks: { ...rest, clue: question.answer } }, state),
  };
}
