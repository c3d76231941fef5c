import type { Hint } from '../solver/hint.ts';
import type { Proof } from '../solver/proof.ts';
import type { ProofStep } from '../solver/proof-step.ts';
import type { Verdict } from '../solver/verdict.ts';
import { t } from '../texts/index.ts';
import type { Pair } from '../texts/pair.ts';
import type { Marks, Role } from '../view/marks.ts';
import { formatOdds } from '../view/odds.ts';

export interface Explanation {
  text: string;
  marks: Marks;
}

/** Past this many, numbers are not named one by one. */
const MOST_NAMED = 4;

const cluesOf = (steps: Proof): Map<number, number> =>
  new Map(steps.flatMap(({ clues }) => clues.map(({ cell, shows }) => [cell, shows])));

const named = (steps: Proof): number[] | undefined => {
  const shown = [...cluesOf(steps).values()];
  return shown.length <= MOST_NAMED ? shown.sort() : undefined;
};

const usesCount = (steps: Proof): boolean => steps.some(({ kind }) => kind === 'count');
const leansOnSafe = (steps: Proof): boolean => steps.some(({ leansOn }) => leansOn.safe.length > 0);

function pairOf({ clues: [first, second], sharedMines, mines }: ProofStep & { kind: 'two' }): Pair {
  const { shows, needs } = first;
  return {
    first: shows,
    second: second.shows,
    needs,
    hasSome: needs < shows,
    inside: sharedMines,
    outside: mines.length,
  };
}

/** One sentence on why the mines that `steps` find are mines. */
function whyMines(steps: Proof): string {
  const [step] = steps;
  const isSingle = steps.length === 1;
  if (steps.every(({ kind }) => kind === 'one') && !leansOnSafe(steps)) {
    return isSingle ? t.why.full(step.clues[0].shows) : t.why.allFull;
  }
  if (isSingle && step.kind === 'two') return t.why.overflow(pairOf(step));
  return usesCount(steps) ? t.why.forcedByCount : t.why.forced;
}

/** Why the step's cell is safe, without a full stop. */
function whySafe(step: ProofStep): string {
  if (step.kind === 'one') return step.clues[0].shows ? t.why.complete(step.clues[0].shows) : t.why.blank;
  if (step.kind === 'two') return (step.mines.length > 0 ? t.why.overlap : t.why.within)(pairOf(step));
  if (step.kind === 'chain') return t.why.chain(named([step]));
  if (step.minesLeft === 0) return t.why.noneLeft;
  const isUsedUp = step.least === step.minesLeft && step.others.includes(step.cell);
  return (isUsedUp ? t.why.usedUp : t.why.count)(step.minesLeft);
}

function mark(marks: Marks, role: Role, cells: Iterable<number>): Marks {
  for (const cell of cells) marks.set(cell, role);
  return marks;
}

/** The numbers of `steps`, and every mine that they find or lean on. */
function groundwork(steps: Proof): Marks {
  const mines = steps.flatMap((step) => [...step.leansOn.mines, ...step.mines]);
  return mark(mark(new Map(), 'support', cluesOf(steps).keys()), 'mine', mines);
}

/** A proof of a safe cell in one or two sentences: the mines that it needs, if any are unflagged, and then its last step. */
function explainSafe(proof: Proof, ending = '.'): Explanation {
  const last = proof[proof.length - 1];
  const earlier = proof.slice(0, -1);
  const marks = mark(groundwork(earlier), 'mine', last.leansOn.mines);
  // A way that leads over other safe cells is too long to retell, so its numbers speak together.
  if (leansOnSafe(proof)) {
    mark(marks, 'clue', cluesOf(proof).keys()).set(last.cell, 'safe');
    return { text: (usesCount(proof) ? t.why.chainAndCount : t.why.chain(named(proof))) + ending, marks };
  }
  mark(marks, 'clue', cluesOf([last]).keys());
  mark(marks, 'shared', last.kind === 'two' ? last.shared : []).set(last.cell, 'safe');
  return { text: (earlier.length > 0 ? `${whyMines(earlier)} ` : '') + whySafe(last) + ending, marks };
}

/** The cell that a hint ends on. It is safe wherever any cell is, so that digging it is always right. */
export const hintedCell = (hint: Hint): number =>
  (hint.action === 'flag' ? hint.proof[hint.proof.length - 1] : hint).cell;

/** The first ask's answer: the numbers to look at. A guess has none. */
export function nudge(hint: Hint): Explanation | undefined {
  if (hint.action === 'guess') return undefined;
  const lit = [...explainSafe(hint.proof).marks].filter(([, role]) => role === 'clue' || role === 'support');
  const [only, other] = cluesOf(hint.proof).values();
  const look = usesCount(hint.proof)
    ? t.hint.lookAtCount
    : other === undefined && only
      ? t.hint.lookAt(only)
      : t.hint.look;
  return { text: `${look} ${hint.action === 'unflag' ? t.hint.againForFlag : t.hint.again}`, marks: new Map(lit) };
}

/** The second ask's answer. */
export function explainHint(hint: Hint, isFlagged: boolean): Explanation {
  if (hint.action !== 'guess') return explainSafe(hint.proof, isFlagged ? t.hint.unflag : t.hint.dig);
  const { cell, odds, estimated } = hint;
  if (odds === 0) {
    return { text: t.why.tooLong + (isFlagged ? t.hint.unflag : t.hint.dig), marks: new Map([[cell, 'safe']]) };
  }
  const advice = t.hint.guess(formatOdds(odds, estimated)) + (isFlagged ? t.hint.unflagFirst : '.');
  return { text: `${estimated ? t.hint.noneFound : t.hint.onlyGuess} ${advice}`, marks: new Map([[cell, 'guess']]) };
}

/** `lead`, then the safe move that there was. */
export function withSafeMove(lead: string, proof?: Proof): Explanation {
  const move = proof && explainSafe(proof);
  return { text: move ? `${lead} ${move.text}` : lead, marks: move?.marks ?? new Map() };
}

/** Undefined for a dig that was proven safe. */
export function explainVerdict(verdict: Verdict): Explanation | undefined {
  if (verdict.kind === 'proven-safe') return undefined;
  if (verdict.kind === 'provable-mine') {
    const { why, safeMove } = verdict;
    if (safeMove || !why) return withSafeMove(t.verdict.provable, safeMove);
    return { text: `${t.verdict.provable} ${whyMines(why)} ${t.verdict.noneSafe}`, marks: groundwork(why) };
  }
  const risk = formatOdds(verdict.odds, verdict.estimated);
  if (verdict.kind === 'needless-guess') return withSafeMove(t.verdict.needless(risk), verdict.safeMove);
  const lowest = formatOdds(verdict.lowestOdds, verdict.estimated);
  const lead = `${t.verdict.forced(risk)} ${verdict.estimated ? t.hint.noneFound : t.verdict.noneSafe}`;
  return withSafeMove(lowest === risk ? lead : `${lead} ${t.verdict.safest(lowest)}`);
}
