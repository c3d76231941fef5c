import { t } from '../../locales/index.ts';
import { neighbours } from '../../rules/geometry.ts';
import { OPEN, type State } from '../../rules/rules.ts';
import type { Solution } from '../../solver/jobs.ts';
import { mark, markSubject } from '../../view/marks.ts';
import { type Explanation, explainReasoning, sentences } from './explain.ts';

/** By the number beside it that has the fewest cells in doubt. */
function whyUncertain({ board, cells, numbers }: State, { safe, mines }: Solution, dug: number): Explanation {
  const inDoubt = (number: number): number[] =>
    neighbours(board, number).filter((cell) => cells[cell] !== OPEN && !safe.has(cell) && !mines.has(cell));
  const [number] = neighbours(board, dug)
    .filter((cell) => cells[cell] === OPEN)
    .sort((a, b) => inDoubt(a).length - inDoubt(b).length);
  if (number === undefined) return { text: t.drills.noNumber, marks: markSubject(new Map(), dug) };
  const marks = mark(new Map(), 'shared', inDoubt(number)).set(number, 'clue');
  return { text: t.drills.couldBeMine({ shows: numbers[number] }), marks: markSubject(marks, dug) };
}

function whyWrong(state: State, solution: Solution, dug: number): Explanation {
  if (!solution.mines.has(dug)) return whyUncertain(state, solution, dug);
  const why = solution.mines.get(dug);
  return why ? explainReasoning(why, 'wasMine') : { text: t.claims.wasMine, marks: new Map([[dug, 'dug-mine']]) };
}

/** Why the cell that was dug in a drill was a mine or a guess, and then which one was right. */
export function explainMiss(state: State, solution: Solution, dug: number, answer: number): Explanation {
  const { text, marks } = whyWrong(state, solution, dug);
  const count = [...marks.set(answer, 'safe').values()].filter((role) => role === 'safe').length;
  return { text: sentences(text, t.drills.greenWasSafe({ count })), marks };
}
