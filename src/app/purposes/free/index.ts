import { setsRecords } from '../../../core/result.ts';
import { barButton } from '../../../ui/controls/buttons.ts';
import { LEVELS, PLUS } from '../../../ui/controls/icons.ts';
import { t } from '../../../ui/locales/index.ts';
import { showsFigure } from '../../play/wiring/run-on-screen.ts';
import { describeOutcome, isPlainLoss } from '../../wording/results.ts';
import { bestNews, recordNews } from '../news.ts';
import { againKey, levelNameOf, sameBoardKey } from '../parts.ts';
import type { PurposeRules } from '../purpose.ts';

/** A level of the player's choice. The other purposes say how they differ from it. */
export const purpose: PurposeRules = {
  counts: 'every try',
  name: (_, game, level) => game.levelName(level),
  intro: (run, _, game) => ({ caption: [levelNameOf(game, run)] }),
  barKeys: (next) => [
    barButton(t.game.level, () => next.chooseLevel(), LEVELS).attr('data-action', 'level'),
    barButton(t.game.newShort, () => next.playAgain(), PLUS).attr('data-action', 'new'),
  ],
  costOf: (_, purpose) => (setsRecords(purpose) ? t.cost.record : undefined),
  again: (run, game, context) => game.deal(context, run),
  ending: ({ shown, next, result, results }) => ({
    news: showsFigure(shown, result) ? [...recordNews(result, results), ...bestNews(result, results.items)] : [],
    otherKey: isPlainLoss(result) ? sameBoardKey(next) : undefined,
    mainKey: againKey(next, isPlainLoss(result) ? t.game.newGame : t.result.playAgain),
  }),
  award: (result) => result.match && { text: describeOutcome(result) },
};
