import type { PurposeOf } from '../../../core/purpose.ts';
import { t } from '../../../ui/locales/index.ts';
import { purpose as free } from '../free/index.ts';
import type { PurposeRules } from '../purpose.ts';

/** A position with a goal. It has no save and no result: the drills' screen watches for the goal instead. */
export const purpose: PurposeRules<PurposeOf<'drill'>> = {
  ...free,
  counts: 'none',
  intro: ({ purpose: { skill, isOwn } }, _, game) => ({
    caption: [`${game.training?.skillName(skill)} · ${isOwn ? t.drills.own : t.drills.fresh}`],
  }),
};
