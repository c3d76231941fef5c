import type { PurposeOf } from '../../../core/purpose.ts';
import { purpose as free } from '../free/index.ts';
import type { PurposeRules } from '../purpose.ts';

/** A board that a link, a file or a paste spells out. */
export const purpose: PurposeRules<PurposeOf<'given'>> = {
  ...free,
};
