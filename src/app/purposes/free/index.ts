import { recentResults } from '../../../platform/storage/results.ts';
import { barButton } from '../../../ui/controls/buttons.ts';
import { LEVELS, PLUS } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { GameCard } from '../../../ui/game/card.ts';
import { t } from '../../../ui/locales/index.ts';
import { stageLink } from '../../path/stages.ts';
import { describeOutcome } from '../../wording/results.ts';
import { bestNews, recordNews } from '../news.ts';
import { againKey, levelNameOf } from '../parts.ts';
import type { PurposeRules } from '../purpose.ts';

/** One line that leads to the first lesson, for a player who has never finished a game of this kind. */
export function offerOfLessons({ id, stageCount }: GameCard): JQuery | undefined {
  if (!stageCount || recentResults().some(({ game }) => game === id)) return undefined;
  return el('a.lesson-offer', { href: stageLink(id, 1) }, t.path.offer);
}

/** A level of the player's choice. The other purposes say how they differ from it. */
export const purpose: PurposeRules = {
  counts: 'every try',
  isSpeltOut: false,
  name: (_, game, level) => game.levelName(level),
  intro(run, card, game) {
    const offer = run.counts && run.log === '' && offerOfLessons(card);
    return { caption: [offer || levelNameOf(game, run)] };
  },
  barKeys: (next) => [
    barButton(t.game.level, () => next.chooseLevel(), LEVELS).attr('data-action', 'level'),
    barButton(t.game.newShort, () => next.playAgain(), PLUS).attr('data-action', 'new'),
  ],
  again: (run, game, context) => game.deal(context, run),
  ending: ({ next, result, results }) => ({
    news: [...recordNews(result, results), ...bestNews(result, results.items)],
    mainKey: againKey(next, t.result.playAgain),
  }),
  award: (result) => result.match && { text: describeOutcome(result) },
};
