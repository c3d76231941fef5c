import { sentences } from '../../../../platform/lists.ts';
import { t } from '../../locales/index.ts';
import type { Reasoning } from '../../solver/hints/reasoning.ts';
import type { Verdict } from '../../solver/hints/verdict.ts';
import { formatOdds } from '../../view/odds.ts';
import { type Explanation, explainReasoning } from './explain.ts';
import { whyMine, withGreenTile } from './miss.ts';

/** `lead`, and then the safe move that there was. */
export function withSafeMove(lead: string, reasoning?: Reasoning): Explanation {
  if (!reasoning) return { text: lead, marks: new Map() };
  const { text, marks } = explainReasoning(reasoning, 'wasSafe');
  return { text: sentences(lead, text), marks };
}

function forcedGuess({ odds, lowestOdds, estimated }: Verdict & { kind: 'forced-guess' }): string {
  const [risk, lowest] = [odds, lowestOdds].map((each) => formatOdds(each, estimated));
  const hadToGuess = estimated ? t.verdict.noneFound : t.verdict.noneSafe;
  if (risk === lowest) return sentences(t.verdict.badLuck, hadToGuess);
  return sentences(hadToGuess, t.verdict.safest({ odds: risk, lowest }));
}

interface Setting {
  /** What was done, where the board does not show it. */
  lead?: string;
  /** A lost board shows every mine, so those that one number gives away need no words. */
  showsMines?: boolean;
}

/** About the dug `cell` first, and then about a safe one. Undefined for a dig that was proven safe. */
export function explainVerdict(
  verdict: Verdict<Reasoning>,
  cell: number,
  { lead, showsMines }: Setting = {},
): Explanation | undefined {
  const asSeen = (reasoning?: Reasoning): Reasoning | undefined =>
    showsMines && reasoning?.key === reasoning?.last ? reasoning && { ...reasoning, sources: [] } : reasoning;
  if (verdict.kind === 'proven-safe') return undefined;
  if (verdict.kind === 'forced-guess') return withSafeMove(sentences(lead, forcedGuess(verdict)));
  if (verdict.kind === 'needless-guess') return withSafeMove(lead ?? t.verdict.needless, asSeen(verdict.safeMove));
  const why = whyMine(cell, asSeen(verdict.why));
  const { text, marks } = verdict.safeMove ? withGreenTile(why, verdict.safeMove.last.cell) : why;
  return { text: sentences(lead, text), marks };
}
