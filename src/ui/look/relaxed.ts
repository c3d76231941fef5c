import * as v from 'valibot';
import type { Performance } from '../../core/performance.ts';
import { defineSetting } from '../../platform/storage/settings.ts';

/** No clock or par in sight, and games deal their gentlest. Results are timed and earn their awards all the same. */
export const relaxedSetting = defineSetting('relaxed', v.boolean(), false);

/** Whether a game's figure is a time that Relaxed keeps out of sight, whoever set it. Scores and mistakes still show. */
export const hidesFigure = ({ outcome, score, isUntimed }: Performance): boolean =>
  relaxedSetting.get() && outcome === 'won' && score === undefined && !isUntimed;
