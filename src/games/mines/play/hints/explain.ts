import { t } from '../../locales/index.ts';
import { type Line, total } from '../../solver/hints/line.ts';
import type { Reasoning } from '../../solver/hints/reasoning.ts';
import type { Verdict } from '../../solver/hints/verdict.ts';
import type { Clue } from '../../solver/proofs/proof-step.ts';
import { type Marks, mark } from '../../view/marks.ts';
import { formatOdds } from '../../view/odds.ts';

export interface Explanation {
  text: string;
  marks: Marks;
}

/** What every reason is told with: the name of its pattern, and what it concludes of the ticked cell. */
interface Frame {
  name: string;
  conclusion: 'safe' | 'wrongFlag' | 'none';
}

/** In letters: about three lines on the narrowest phone. */
const LONGEST_VERDICT = 108;
/** The same in a drill's narrower panel, after its headline. */
const LONGEST_ANSWER = 80;
/** A sum of more terms is given by its total alone. */
const MOST_TERMS = 5;

const cellsOf = (clues: readonly Clue[]): number[] => clues.map(({ cell }) => cell);
const ringing = (clues: readonly Clue[]): Marks => mark(new Map(), 'clue', cellsOf(clues));

/** `1 + 2 = 3` */
export const formatSum = (terms: readonly number[]): string =>
  terms.length > 1 && terms.length <= MOST_TERMS
    ? `${terms.join(' + ')} = ${total(terms)}`.replaceAll(' ', '\u00a0')
    : String(total(terms));

const isReduced = ({ key }: Reasoning): boolean => key.clues.some(({ shows, needs }) => needs < shows);
const hasFoundMines = ({ walk }: Reasoning): boolean => walk.some(({ mines }) => mines.length > 0);

export function nameOf(reasoning: Reasoning): string {
  const { skill } = reasoning;
  if (skill === 'single') return hasFoundMines(reasoning) ? t.patterns.forced : t.patterns.finished;
  if (skill === 'pair' || skill === 'chain' || skill === 'count') return t.patterns[skill];
  return (isReduced(reasoning) ? t.patterns.reduced : t.patterns.pattern)({ numbers: skill });
}

/** The line at which the last chain or count of a walk comes out. */
const outcomeOf = ({ walk }: Reasoning): Line | undefined =>
  walk.findLast(({ kind }) => ['overfull', 'starved', 'spent', 'tooMany', 'tooFew', 'untold'].includes(kind));

/** Few marks, as the walk has the rest. */
function reasonByOutcome(reasoning: Reasoning, frame: Frame): Explanation {
  const { kind, clues, sum, left, striped } = outcomeOf(reasoning) as Line;
  const marks = ringing(clues.length > MOST_TERMS ? [] : clues);
  const count = { ...frame, sum: formatSum(sum), left };
  if (kind === 'untold') return { text: t.reasons.untold(frame), marks };
  if (kind === 'overfull' || kind === 'starved')
    return { text: t.reasons.breaks({ ...frame, shows: clues[0].shows }), marks };
  if (kind === 'tooMany') return { text: t.reasons.tooMany(count), marks: new Map() };
  if (kind === 'tooFew') return { text: t.reasons.tooFew(count), marks: new Map() };
  if (left === 0) return { text: t.reasons.allPlaced(frame), marks };
  const text = clues.length > 1 ? t.reasons.spent(count) : t.reasons.spentByOne({ ...count, shows: clues[0].shows });
  return { text, marks: clues.length > MOST_TERMS ? ringing(clues) : mark(marks, 'shared', striped) };
}

function patternReason(reasoning: Reasoning, frame: Frame): string {
  const { key, skill } = reasoning;
  const [first, second] = key.clues;
  if (skill === 'single') {
    if (first.shows === 0) return t.reasons.blank(frame);
    return (hasFoundMines(reasoning) ? t.reasons.forced : t.reasons.finished)({ ...frame, shows: first.shows });
  }
  if (skill === 'pair') {
    if (key.mines.length > 0) return t.reasons.overlap({ ...frame, shows: second.shows });
    return t.reasons.sameMines({ ...frame, count: first.needs });
  }
  if (isReduced(reasoning)) {
    const inOrder = skill === '1-2' ? [second, first] : key.clues;
    return t.reasons.reduced({ ...frame, shown: inOrder.map(({ shows }) => shows).join('-'), numbers: skill });
  }
  if (key.kind === 'wall') return t.reasons.wall({ ...frame, beside: skill === '1-2-1' ? 1 : 2 });
  return skill === '1-1' ? t.reasons.oneOne(frame) : t.reasons.oneTwo(frame);
}

/** The numbers of the named step and its mines. A chain may have a dozen numbers, so it shows only what it finds. */
function patternMarks({ key }: Reasoning): Marks {
  if (key.kind === 'chain' || key.kind === 'count')
    return mark(new Map(), 'mine', key.kind === 'chain' ? key.mines : []);
  return mark(ringing(key.clues), 'mine', [...key.leansOn.mines, ...key.mines]);
}

function reasonOf(reasoning: Reasoning, conclusion: Frame['conclusion']): Explanation {
  const { key, last } = reasoning;
  const frame = { name: nameOf(reasoning), conclusion };
  const marks = patternMarks(reasoning);
  if (key !== last) {
    const { cell, shows } = last.clues.find(({ undecided }) => undecided.includes(last.cell)) ?? last.clues[0];
    const isFinished = last.kind === 'one' && key.mines.some((mine) => last.leansOn.mines.includes(mine));
    mark(marks, 'mine', last.leansOn.mines).set(cell, 'support');
    return { text: (isFinished ? t.reasons.findsMine : t.reasons.leadsOn)({ ...frame, shows }), marks };
  }
  if (key.kind === 'chain' || key.kind === 'count') return reasonByOutcome(reasoning, frame);
  return { text: patternReason(reasoning, frame), marks: mark(marks, 'shared', key.kind === 'two' ? key.shared : []) };
}

/** Why a cell is safe, in one sentence that begins with the name of its pattern. */
export function explainReasoning(reasoning: Reasoning, isFlagged = false): Explanation {
  const { text, marks } = reasonOf(reasoning, isFlagged ? 'wrongFlag' : 'safe');
  return { text, marks: marks.set(reasoning.last.cell, 'safe') };
}

/** The first ask's answer: the pattern, and the numbers to look at. */
export function nudge(reasoning: Reasoning, isFlagged = false): Explanation {
  const { key, skill, walk } = reasoning;
  const firstOfChain = key.clues.filter(({ undecided }) => undecided.includes(key.cell));
  const forcing = skill === 'single' ? walk.flatMap((line) => line.clues) : key.clues;
  const marks = ringing(skill === 'count' ? [] : skill === 'chain' ? firstOfChain : forcing);
  const only = marks.size === 1 ? forcing.find(({ cell }) => marks.has(cell))?.shows : undefined;
  const ask = { name: nameOf(reasoning), isFlagged };
  if (marks.size === 0) return { text: t.hint.lookAtCount(ask), marks };
  return { text: only ? t.hint.lookAtOne({ ...ask, shows: only }) : t.hint.lookAtMany(ask), marks };
}

/** `lead` with the first of `forms` that keeps to `most` letters, or else with the last. */
function longestWithin(most: number, lead: string, forms: string[]): string {
  const choices = forms.map((form) => `${lead} ${form}`.trim());
  return choices.find(({ length }) => length <= most) ?? choices[choices.length - 1];
}

const briefly = (reasoning: Reasoning): string => t.verdict.wasSafe({ name: nameOf(reasoning) });

/** `lead`, then the safe move that there was: with its reason where there is room, and else by its name alone. */
export function withSafeMove(lead: string, reasoning?: Reasoning): Explanation {
  if (!reasoning) return { text: lead, marks: new Map() };
  const { text, marks } = explainReasoning(reasoning);
  return { text: longestWithin(LONGEST_VERDICT, lead, [text, briefly(reasoning)]), marks };
}

/** The same for a drill. Its task has said what the tick is, so the reason outlasts the conclusion. */
export function withAnswer(lead: string, reasoning: Reasoning): Explanation {
  const { text, marks } = explainReasoning(reasoning);
  const reason = reasonOf(reasoning, 'none').text;
  return { text: longestWithin(LONGEST_ANSWER, lead, [text, reason, briefly(reasoning)]), marks };
}

/** Undefined for a dig that was proven safe. A chord's fault is its flag, so `isChord` leads with that. */
export function explainVerdict(verdict: Verdict<Reasoning>, isChord = false): Explanation | undefined {
  if (verdict.kind === 'proven-safe') return undefined;
  const lead = (text: string): string => (isChord ? t.verdict.chord : text);
  if (verdict.kind === 'provable-mine') {
    const { why, safeMove } = verdict;
    if (safeMove || !why) return withSafeMove(lead(t.verdict.provable), safeMove);
    const marks = mark(patternMarks(why), 'clue', cellsOf([...why.key.clues, ...why.last.clues]));
    const reason = why.skill === 'count' ? t.verdict.noneSafe : t.verdict.mineShown({ name: nameOf(why) });
    return { text: `${t.verdict.provable} ${reason}`, marks: why.skill === 'count' ? new Map() : marks };
  }
  const risk = formatOdds(verdict.odds, verdict.estimated);
  if (verdict.kind === 'needless-guess')
    return withSafeMove(lead(t.verdict.needless({ odds: risk })), verdict.safeMove);
  const lowest = formatOdds(verdict.lowestOdds, verdict.estimated);
  const forced = `${lead(t.verdict.forced({ odds: risk }))} ${verdict.estimated ? t.verdict.noneFound : t.verdict.noneSafe}`;
  return withSafeMove(lowest === risk ? forced : `${forced} ${t.verdict.safest({ odds: lowest })}`);
}
