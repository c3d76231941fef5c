import { t } from '../../locales/index.ts';
import type { Reasoning } from '../../solver/hints/reasoning.ts';
import type { Verdict } from '../../solver/hints/verdict.ts';
import { formatOdds } from '../../view/odds.ts';
import { type Explanation, explainReasoning, sentences } from './explain.ts';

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

/** Undefined for a dig that was proven safe. `lead` says what was done, where the board does not show it. */
export function explainVerdict(verdict: Verdict<Reasoning>, lead?: string): Explanation | undefined {
  if (verdict.kind === 'proven-safe') return undefined;
  if (verdict.kind === 'forced-guess') return withSafeMove(sentences(lead, forcedGuess(verdict)));
  if (verdict.kind === 'needless-guess') return withSafeMove(lead ?? t.verdict.needless, verdict.safeMove);
  if (verdict.safeMove) return withSafeMove(lead ?? '', verdict.safeMove);
  if (!verdict.why) return withSafeMove(sentences(lead, t.claims.wasMine));
  const { text, marks } = explainReasoning(verdict.why, 'wasMine');
  return { text: sentences(lead, text), marks };
}
