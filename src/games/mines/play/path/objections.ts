import type { Move } from '../../../../core/rules.ts';
import { t } from '../../locales/index.ts';
import { neighbours } from '../../rules/geometry.ts';
import { actionOf, CHORD, cellOf, DIG, FLAG, OPEN, type State } from '../../rules/rules.ts';
import { certaintiesOf } from '../../solver/deduction/certainties.ts';
import { sightOf } from '../../solver/sight.ts';
import { type Marks, mark } from '../../view/marks.ts';
import { sentences } from '../hints/explain.ts';

/** Without marks of its own, it is about those of the lesson's step. */
export interface Objection {
  text: string;
  marks?: Marks;
}

/** Why a lesson declines a move. It takes every dig that is certain to be safe, and every flag on a certain mine. */
export function objectionTo(move: Move, state: State, isFlagging: boolean): Objection | undefined {
  const { board, cells, numbers } = state;
  const [action, cell] = [actionOf(move), cellOf(move)];
  const coveredBy = (place: number): number[] => neighbours(board, place).filter((other) => cells[other] !== OPEN);
  const ringing = (number: number): Marks => new Map([[number, 'clue']]);

  if (cells[cell] === FLAG) return { text: t.path.declined.flagStays };
  if (cells[cell] === OPEN) {
    const lacksFlags = coveredBy(cell).filter((other) => cells[other] === FLAG).length < numbers[cell];
    return action === CHORD && lacksFlags ? { text: t.path.declined.lacksFlags, marks: ringing(cell) } : undefined;
  }

  const certainties = certaintiesOf(sightOf(state).position);
  const is = certainties.get(cell);
  const clues = neighbours(board, cell).filter((other) => cells[other] === OPEN);
  if (is === (action === DIG ? 'safe' : 'mine')) return undefined;
  if (is === 'unknown') return { text: action === DIG ? t.path.declined.unsafeDig : t.path.declined.earlyFlag };
  if (is === 'mine') {
    const forcing = clues.find((number) => coveredBy(number).length === numbers[number]);
    if (forcing === undefined) return { text: t.path.declined.mine };
    const unflagged = coveredBy(forcing).filter((other) => cells[other] !== FLAG);
    return { text: t.walk.forced({ shows: numbers[forcing] }), marks: mark(ringing(forcing), 'mine', unflagged) };
  }
  if (isFlagging) return { text: t.path.declined.flagMode };
  const minesBy = (number: number): number[] => coveredBy(number).filter((other) => certainties.get(other) === 'mine');
  const finished = clues.find((number) => minesBy(number).length === numbers[number]);
  if (finished === undefined) return { text: t.path.declined.safe };
  const unflagged = minesBy(finished).filter((other) => cells[other] !== FLAG);
  return {
    text: sentences(t.reasons.finished({ shows: numbers[finished] }), t.conclusions.safe),
    marks: mark(ringing(finished), 'mine', unflagged).set(cell, 'safe'),
  };
}
