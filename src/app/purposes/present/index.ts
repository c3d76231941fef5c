import type { PurposeOf } from '../../../core/purpose.ts';
import { el } from '../../../ui/dom/elements.ts';
import { t } from '../../../ui/locales/index.ts';
import { fromLine } from '../../friends/from-line.ts';
import { purpose as free } from '../free/index.ts';
import { captionOf, sameBoard } from '../parts.ts';
import type { PurposeRules } from '../purpose.ts';

/** A puzzle of someone's photo, with words at its end. The game reads its link, which holds the picture. */
export const purpose: PurposeRules<PurposeOf<'present'>> = {
  ...free,
  name: (_, game, level) => `${t.made.present} · ${game.levelName(level)}`,
  intro: ({ purpose }) => ({ caption: captionOf(fromLine(purpose.from), t.made.present), isUnmeasured: true }),
  barKeys: () => [],
  again: sameBoard,
  ending({ shown: { game, runner }, result }) {
    const moreGames = el('a.key', { href: '#/' }, t.made.moreGames);
    const { words, keepKey } = game.unwrap?.(result.purpose, runner.signal) ?? { keepKey: moreGames };
    const headline = fromLine(result.purpose.from) || t.made.present;
    return { headline, news: [], gifts: words, hidesShare: true, otherKey: moreGames, mainKey: keepKey };
  },
};
