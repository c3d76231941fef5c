import { defineTexts } from '../../../../platform/texts.ts';
import en from './en.ts';

/** The words of the map of skills and of a result's advice. */
export const drillTexts = defineTexts(en, {
  pl: () => import('./pl.ts'),
  pt: () => import('./pt.ts'),
  sk: () => import('./sk.ts'),
});
