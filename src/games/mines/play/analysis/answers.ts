// What the analysis board says, and the marks that go with it.
import { sentences } from '../../../../platform/lists.ts';
import { t as mines } from '../../locales/index.ts';
import { COVERED, FLAG, HOLE, OPEN, type State } from '../../rules/rules.ts';
import type { Conflict } from '../../solver/analysis/conflict.ts';
import type { Findings } from '../../solver/analysis/findings.ts';
import type { Reasoning } from '../../solver/hints/reasoning.ts';
import { t } from '../../view/analysis/locales/index.ts';
import { mark, type Role } from '../../view/marks.ts';
import { formatOdds } from '../../view/odds.ts';
import { type Explanation, explainReasoning, reasonOf } from '../hints/explain.ts';
import type { Answer } from '../hints/tutor.ts';

/** What is said first of a position. */
export type Lead = Answer | (Explanation & { wantsCount?: boolean });

const about = (cell: number, role: Role, text: string): Explanation => ({ text, marks: new Map([[cell, role]]) });

export function safeAnswer({ cells }: State, cell: number, reasoning?: Reasoning): Answer {
  const [claim, action] = cells[cell] === FLAG ? (['wrongFlag', 'unflag'] as const) : (['safe', 'dig'] as const);
  const why = reasoning
    ? explainReasoning(reasoning, claim)
    : about(cell, 'safe', sentences(mines.claims[claim], mines.reasons.untold));
  return { ...why, cell, action, reasoning };
}

export function mineAnswer(cell: number, reasoning?: Reasoning): Answer {
  const { text, marks, followsClaim } = reasoning
    ? reasonOf(reasoning)
    : { text: mines.reasons.untold, marks: new Map(), followsClaim: true };
  return {
    text: followsClaim ? sentences(t.tile.isMine, text) : sentences(text, t.tile.soMine),
    marks: marks.set(cell, 'dug-mine'),
    cell,
    action: 'flag',
    reasoning,
  };
}

export function uncertainAnswer({ cells }: State, { odds, isPartial }: Findings, cell: number): Explanation {
  const doubt = isPartial ? t.tile.undecided : cells[cell] === FLAG ? t.tile.unprovenFlag : t.tile.uncertain;
  const risk = odds && t.tile.risk({ odds: formatOdds(odds.odds[cell], odds.estimated) });
  return about(cell, 'subject', sentences(doubt, risk));
}

function explainConflict({ setup }: State, { numbers, isWithCount }: Conflict): Lead {
  const facts = { numbers: numbers.length, mines: setup.mineCount };
  const text = isWithCount ? t.lead.againstCount(facts) : t.lead.conflict(facts);
  return { text, marks: mark(new Map(), 'broken', numbers), wantsCount: isWithCount };
}

export const isUnopened = ({ cells }: State): boolean => !cells.includes(OPEN);

/** Whether no covered cell can be safe. */
export const isSolved = ({ cells }: State, findings: Findings): boolean =>
  cells.filter((cover) => cover === COVERED || cover === FLAG).length === findings.mines.length;

export const isBlank = ({ cells }: State): boolean => cells.every((cover) => cover === COVERED || cover === HOLE);

export function leadOf(state: State, findings: Findings): Lead {
  const { conflict, move, guess, odds, isPartial } = findings;
  if (conflict) return explainConflict(state, conflict);
  if (move) {
    const answer = safeAnswer(state, move.cell, move.reasoning);
    return { ...answer, text: sentences(answer.text, isPartial && t.lead.partial) };
  }
  if (isSolved(state, findings)) return { text: t.lead.solved, marks: new Map() };
  if (guess === undefined || !odds)
    return { text: isPartial ? t.lead.tangled : t.lead.noneByNumbers, marks: new Map(), wantsCount: !isPartial };
  const best = t.lead.bestGuess({ odds: formatOdds(odds.odds[guess], odds.estimated) });
  const text = sentences(isPartial ? t.lead.tangled : t.lead.noneSafe, best);
  return { ...about(guess, 'guess', text), cell: guess, action: 'guess' };
}
