import { defineTexts } from '../../../../platform/texts.ts';
import en from './en.ts';

/** The words of what loads only when it is asked for. */
export const sheetTexts = defineTexts(en, {
  pl: () => import('./pl.ts'),
  pt: () => import('./pt.ts'),
  sk: () => import('./sk.ts'),
});
