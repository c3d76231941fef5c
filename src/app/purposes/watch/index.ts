import type { PurposeOf } from '../../../core/purpose.ts';
import { t } from '../../../ui/locales/index.ts';
import { purpose as free } from '../free/index.ts';
import { againKey, levelNameOf } from '../parts.ts';
import type { PurposeRules } from '../purpose.ts';

/** A game that the app plays, until the player takes it over. */
export const purpose: PurposeRules<PurposeOf<'watch'>> = {
  ...free,
  counts: 'none',
  name: (_, game, level) => `${t.purpose.watch} · ${game.levelName(level)}`,
  intro: (run, _, game) => ({ caption: [`${t.purpose.watch} · ${levelNameOf(game, run)}`] }),
  again: (_, game, context) => game.deal(context),
  ending: ({ next }) => ({ news: [], mainKey: againKey(next, t.game.newGame) }),
};
