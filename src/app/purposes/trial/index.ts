import { readMadeCode } from '../../../core/made-link.ts';
import { accept, refuse } from '../../../core/outcome.ts';
import type { PurposeOf } from '../../../core/purpose.ts';
import { barButton } from '../../../ui/controls/buttons.ts';
import { BACK } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import { t } from '../../../ui/locales/index.ts';
import { goBack } from '../../../ui/navigation/history.ts';
import { purpose as free } from '../free/index.ts';
import { againBarKey, againKey, captionOf, levelNameOf, onwardKey, sameBoard } from '../parts.ts';
import type { PurposeRules } from '../purpose.ts';

/** One save serves them all, as the draft is there to begin again from. */
const ID = 'draft';

const backToEditor = (game: string) => (): void => goBack(`#/make?game=${game}`);

/** A maker's own try at their draft. */
export const purpose: PurposeRules<PurposeOf<'trial'>> = {
  ...free,
  link: {
    parameter: 'trial',
    async deal(parameters, card, { rules }) {
      const read = await readMadeCode(parameters.get('trial') ?? '', card.id, rules);
      return read.ok
        ? accept({ setup: read.value.setup, purpose: { kind: 'trial', id: ID } })
        : refuse(t.challenge[read.problem]);
    },
  },
  counts: 'none',
  intro: (run, _, game) => ({ caption: captionOf(levelNameOf(game, run), t.made.trial) }),
  barKeys: (next, card) => [barButton(t.made.change, backToEditor(card.id), BACK), againBarKey(next)],
  again: sameBoard,
  ending({ next, result: { id, game, outcome } }) {
    const send = el('a.key', { href: `#/make?game=${game}&send=${id}`, 'data-action': 'share' }, t.result.share);
    const mainKey = outcome === 'won' ? send : againKey(next, t.path.tryAgain);
    return { news: [], hidesShare: true, otherKey: onwardKey(t.made.change, backToEditor(game)), mainKey };
  },
};
