import { defineTexts } from '../../../../platform/texts.ts';
import en from './en.ts';

/** The words of the method's hints, and of a drill in play. */
export const methodTexts = defineTexts(en, {
  pl: () => import('./pl.ts'),
  pt: () => import('./pt.ts'),
  sk: () => import('./sk.ts'),
});
