import { idOfMade, readMadeCode } from '../../../core/made-link.ts';
import { accept, refuse } from '../../../core/outcome.ts';
import type { PurposeOf } from '../../../core/purpose.ts';
import { t } from '../../../ui/locales/index.ts';
import { fromLine } from '../../friends/from-line.ts';
import { aimAgainst, contestAgainst } from '../contest.ts';
import { purpose as free } from '../free/index.ts';
import { captionOf, levelNameOf } from '../parts.ts';
import type { PurposeRules } from '../purpose.ts';

/** A board that someone has made, with its maker's time to beat where it has one. */
export const purpose: PurposeRules<PurposeOf<'made'>> = {
  ...free,
  ...contestAgainst('friend'),
  link: {
    parameter: 'made',
    async deal(parameters, card, { rules }) {
      const read = await readMadeCode(parameters.get('made') ?? '', card.id, rules);
      if (!read.ok) return refuse(t.challenge[read.problem]);
      const { setup, ...rest } = read.value;
      return accept({ setup, purpose: { kind: 'made', id: idOfMade(rules, setup), ...rest } });
    },
  },
  intro(run, _, game) {
    const { from, rival } = run.purpose;
    const name = [fromLine(from), levelNameOf(game, run)].filter(Boolean).join(' · ');
    return { caption: captionOf(name, ...(rival ? [aimAgainst(rival)] : [])) };
  },
};
