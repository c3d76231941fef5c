import { sentences } from '../../../../platform/lists.ts';
import { t } from '../../locales/index.ts';
import { neighbours } from '../../rules/geometry.ts';
import { OPEN, type State } from '../../rules/rules.ts';
import type { Reasoning } from '../../solver/hints/reasoning.ts';
import type { Solution } from '../../solver/jobs.ts';
import { mark, markSubject } from '../../view/marks.ts';
import { type Explanation, explainReasoning } from './explain.ts';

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

/** Why the cell that was dug had to be a mine. */
export const whyMine = (dug: number, why?: Reasoning): Explanation =>
  why ? explainReasoning(why, 'wasMine') : { text: t.claims.wasMine, marks: new Map([[dug, 'dug-mine']]) };

/** Adds a cell that was safe. Green cells that the reason leans on are told before it. */
export function withGreenTile({ text, marks }: Explanation, safe: number): Explanation {
  const countGreen = (): number => [...marks.values()].filter((role) => role === 'safe').length;
  const leansOnGreen = countGreen() > 0;
  marks.set(safe, 'safe');
  const green = t.drills.greenWasSafe({ count: countGreen() });
  return { text: leansOnGreen ? sentences(green, text) : sentences(text, green), marks };
}

/** Why the cell that was dug in a drill was a mine or a guess, and then which one was right. */
export function explainMiss(state: State, solution: Solution, dug: number, answer: number): Explanation {
  const why = solution.mines.has(dug) ? whyMine(dug, solution.mines.get(dug)) : whyUncertain(state, solution, dug);
  return withGreenTile(why, answer);
}
