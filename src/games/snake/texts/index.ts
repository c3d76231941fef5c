import { defineTexts } from '../../../platform/texts.ts';
import en from './en.ts';

export const t = defineTexts(en, {
  pl: () => import('./pl.ts'),
  pt: () => import('./pt.ts'),
  sk: () => import('./sk.ts'),
});
