import { sentences } from '../../../../platform/lists.ts';
import { t } from '../../locales/index.ts';
import { mayErr } from '../../rules/clue-rules.ts';
import { type Line, readNumber } from '../../solver/hints/line.ts';
import type { Reasoning } from '../../solver/hints/reasoning.ts';
import type { Clue, PairStep, ProofStep } from '../../solver/proofs/proof-step.ts';
import { type Marks, mark } from '../../view/marks.ts';
import { tellLiar } from './totals.ts';

export interface Explanation {
  text: string;
  marks: Marks;
}

/** What is said of the cell that a reasoning proves. */
export type Claim = keyof typeof t.claims;

/** Why, without the claim. */
interface Reason extends Explanation {
  /** It speaks of the claim's cell as "there", so the claim must come first. */
  followsClaim?: boolean;
}

const cellsOf = (clues: readonly Clue[]): number[] => clues.map(({ cell }) => cell);
const ringing = (clues: readonly Clue[]): Marks => mark(new Map(), 'clue', cellsOf(clues));
const marksOf = ({ clues, leansOn, mines }: ProofStep): Marks =>
  mark(ringing(clues), 'mine', [...leansOn.mines, ...mines]);

/** By the line at which the chain or the count comes out. The walk has the rest. */
function reasonByOutcome({ walk, last, sources }: Reasoning): Reason {
  const { kind, clues, left, striped } = walk.findLast((line) => line.kind !== 'refuted') as Line;
  const isMine = last.is === 'mine';
  if (kind === 'leaves') return { text: t.reasons.squeezed, marks: mark(marksOf(last), 'shared', striped) };
  if (kind === 'overfull' || kind === 'starved' || kind === 'clashes') {
    const say = kind === 'clashes' || mayErr(clues[0]) ? t.reasons.unmet : t.reasons[kind];
    return { text: say({ isMine, shows: clues[0].shows }), marks: ringing(clues), followsClaim: true };
  }
  if (kind === 'tooMany' || kind === 'tooFew')
    return { text: t.reasons[kind]({ isMine }), marks: new Map(), followsClaim: true };
  if (kind === 'untold') return { text: t.reasons.untold, marks: new Map(), followsClaim: true };
  const found = sources.flatMap(({ mines }) => mines).filter((cell) => last.leansOn.mines.includes(cell));
  const marks = mark(mark(ringing(clues), 'mine', found), 'shared', striped);
  return { text: left > 0 ? t.reasons.spent({ left }) : t.reasons.allFound, marks };
}

function reasonOfPair({ clues: [first, second], sharedMines: count, is }: PairStep): string {
  const twins = { shows: first.shows, count };
  const pair = { first: first.shows, second: second.shows, count };
  if (first.shows === second.shows) return (is === 'safe' ? t.reasons.sharedByTwins : t.reasons.spillsByTwins)(twins);
  return (is === 'safe' ? t.reasons.shared : t.reasons.spills)(pair);
}

export const reasonOfFinished = ({ shows, rule }: Clue): string =>
  shows > 0 ? t.reasons.finished({ shows }) : rule ? t.reasons.zero : t.reasons.blank;

function reasonOfStep(step: ProofStep): Reason {
  const marks = marksOf(step);
  if (step.kind === 'two') return { text: reasonOfPair(step), marks: mark(marks, 'shared', step.shared) };
  if (step.kind === 'wall') return { text: t.reasons.wall({ count: step.clues.length }), marks };
  const [clue] = step.clues;
  if (mayErr(clue)) return { text: tellLiar(readNumber(clue)[0]), marks };
  return { text: step.is === 'safe' ? reasonOfFinished(clue) : t.reasons.noOtherPlace({ shows: clue.shows }), marks };
}

/** Where other numbers, as they stand, find the mines that finish the last one. */
function reasonBySources({ last, sources }: Reasoning): Reason | undefined {
  const clues = sources.flatMap((step) => step.clues);
  const [{ cell, shows }] = last.clues;
  const isDirect = sources.every(({ kind, leansOn }) => kind !== 'chain' && kind !== 'count' && !leansOn.safe.length);
  if (sources.length === 0 || !isDirect || mayErr(last.clues[0]) || cellsOf(clues).includes(cell)) return undefined;
  const found = new Set(sources.flatMap(({ mines }) => mines));
  const marks = ringing(clues);
  const text = t.reasons.givesAway({ numbers: marks.size, count: found.size, shows });
  mark(marks, 'mine', [...found, ...[last, ...sources].flatMap(({ leansOn }) => leansOn.mines)]);
  return { text, marks: marks.set(cell, 'support') };
}

export function reasonOf(reasoning: Reasoning): Reason {
  const { last, walk, sources } = reasoning;
  if (last.kind === 'chain' || last.kind === 'count') return reasonByOutcome(reasoning);
  const isFinished = last.kind === 'one' && last.is === 'safe';
  const bySources = isFinished && reasonBySources(reasoning);
  if (bySources) return bySources;
  const { text, marks } = reasonOfStep(last);
  if (last.leansOn.safe.length > 0 && !isFinished) {
    if (last.is === 'mine') return { text, marks: mark(marks, 'safe', last.leansOn.safe) };
    // Only the claim's cell may be green, and the last step makes no sense without the others.
    return { text: t.reasons.severalSteps, marks: ringing(walk.flatMap(({ clues }) => clues)), followsClaim: true };
  }
  // A number with no other place for its mines accounts for all of them by itself.
  if (sources.length === 0 || (last.kind === 'one' && !isFinished)) return { text, marks };
  const count = last.leansOn.mines.filter((cell) => sources.some(({ mines }) => mines.includes(cell))).length;
  return { text: sentences(t.reasons.shownMines({ count }), text), marks };
}

/** Why a cell is safe or a mine, by the last step of its proof. */
export function explainReasoning(reasoning: Reasoning, claim: Claim = 'safe'): Explanation {
  const { text, marks, followsClaim } = reasonOf(reasoning);
  return {
    text: followsClaim ? sentences(t.claims[claim], text) : sentences(text, t.conclusions[claim]),
    marks: marks.set(reasoning.last.cell, claim === 'wasMine' ? 'dug-mine' : 'safe'),
  };
}

function whereToLook({ key, skill, walk }: Reasoning): Explanation {
  if (skill === 'count') return { text: t.hint.lookAtCount, marks: new Map() };
  if (skill === 'chain') {
    const isSqueeze = walk.some(({ kind, clues }) => kind === 'leaves' && key.clues.includes(clues[0]));
    if (isSqueeze) return { text: t.hint.lookAtShared, marks: ringing(key.clues) };
    const marks = ringing(key.clues.filter(({ undecided }) => undecided.includes(key.cell)));
    return { text: (key.clues[0].rule ? t.hint.whatIfCounted : t.hint.whatIf)({ count: marks.size }), marks };
  }
  const marks = ringing(skill === 'single' ? walk.flatMap(({ clues }) => clues) : key.clues);
  if (marks.size > 1) return { text: key.kind === 'two' ? t.hint.lookAtPair : t.hint.lookAtMany, marks };
  const [{ shows, rule }] = key.clues;
  return { text: shows === 0 && !rule ? t.hint.lookAtBlank : t.hint.lookAtOne({ shows }), marks };
}

/** The first ask's answer: the numbers to look at, and what to ask of them. */
export function nudge(reasoning: Reasoning, isFlagged = false): Explanation {
  const { text, marks } = whereToLook(reasoning);
  return { text: sentences(isFlagged && t.hint.wrongFlag, text), marks };
}
