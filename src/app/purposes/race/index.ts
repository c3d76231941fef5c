import type { PurposeOf } from '../../../core/purpose.ts';
import { t } from '../../../ui/locales/index.ts';
import { contestNews, winnerOf } from '../contest.ts';
import { purpose as free } from '../free/index.ts';
import { recordNews } from '../news.ts';
import { againKey, levelNameOf } from '../parts.ts';
import type { PurposeRules } from '../purpose.ts';

/** The board of the player's best game again, against its ghost. New leaves the race. */
export const purpose: PurposeRules<PurposeOf<'race'>> = {
  ...free,
  name: (_, game, level) => `${t.purpose.race} · ${game.levelName(level)}`,
  intro: (run, _, game) => ({ caption: [`${t.purpose.race} · ${levelNameOf(game, run)}`] }),
  ending: ({ next, result, results }) => ({
    headline: winnerOf(result, result.purpose.rival, 'ghost'),
    news: [...recordNews(result, results), ...contestNews(result, result.purpose.rival, 'ghost')],
    mainKey: againKey(next, t.game.newGame),
  }),
  award: (result) => ({ text: winnerOf(result, result.purpose.rival, 'ghost') }),
};
