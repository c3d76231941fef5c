import assert from 'node:assert/strict';
import { tour } from '../../browser/tour/tour.ts';
import type { Check } from '../check.ts';

/** Runs in the page. iOS zooms in on a focused field whose text is under 16 px, and does not zoom out again. */
function faults(): string[] {
  const isSmall = (field: Element): boolean => Number.parseFloat(getComputedStyle(field).fontSize) < 16;
  const small = [...document.querySelectorAll('.field, select, textarea')].filter(isSmall);
  const isTooWide = document.documentElement.scrollWidth > innerWidth;
  return [...small.map(({ outerHTML }) => `small text in ${outerHTML}`), ...(isTooWide ? ['too wide'] : [])];
}

export const screens =
  (theme: string): Check =>
  (tab, { capture }) =>
    tour(tab, theme, async (stop) => {
      assert.deepEqual(await tab.evaluate(faults), [], stop);
      await capture(`${theme}-${stop}`);
    });
