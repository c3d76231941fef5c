// Sentences about a choice of totals, which numbers that lie have most need of.
import { listChoices, sentences } from '../../../../platform/lists.ts';
import { t } from '../../locales/index.ts';
import { ruleOf } from '../../rules/clue-rules.ts';
import type { Line } from '../../solver/hints/line.ts';
import { leastOf, mostOf } from '../../solver/hints/sums.ts';
import type { Clue } from '../../solver/proofs/proof-step.ts';

/** `2 or 4`, and the figure that the noun after it agrees with. */
export const optionsOf = (totals: readonly number[]): { options: string; last: number } => ({
  options: listChoices(totals.map(String)),
  last: totals[totals.length - 1],
});

function meaningOf(clue: Clue): string {
  const totals = ruleOf(clue).errors.map((error) => clue.shows + error);
  return t.liar.means({ shows: clue.shows, ...optionsOf(totals.filter((total) => total >= 0)) });
}

function consequenceOf({ kind, clues: [clue], mines, sum }: Pick<Line, 'kind' | 'clues' | 'mines' | 'sum'>): string[] {
  const has = clue.shows - clue.needs;
  const soFar = has > 0 ? [t.liar.has({ has })] : [];
  const room = clue.undecided.length;
  switch (kind) {
    case 'finished':
      return [clue.needs < 0 ? t.liar.full({ has }) : t.liar.noRoom({ has })];
    case 'forced':
      return [...soFar, t.liar.forced({ count: mines.length })];
    case 'overfull':
    case 'starved':
      return [kind === 'starved' && room > 0 ? t.liar.wouldFit({ room: has + room }) : t.liar.wouldHave({ has })];
    case 'offers':
      return [...soFar, t.liar.offers(optionsOf(sum))];
    case 'takes': {
      const count = sum[sum.length - 1];
      const isExact = leastOf(clue) === mostOf(clue);
      return [
        ...soFar,
        isExact ? t.liar.offers(optionsOf([count])) : t.liar.bound({ isLeast: count === leastOf(clue), count }),
      ];
    }
    default:
      return soFar;
  }
}

/** What a number that lies can mean, and what this line makes of that. */
export const tellLiar = (line: Parameters<typeof consequenceOf>[0]): string =>
  sentences(meaningOf(line.clues[0]), ...consequenceOf(line));
