import assert from 'node:assert/strict';
import { tour } from '../../browser/tour/tour.ts';
import type { Visitor } from '../visitor.ts';

/** Runs in the page. iOS zooms in on a focused field whose text is under 16 px, and does not zoom out again. */
function faults(): string[] {
  const isSmall = (field: Element): boolean => Number.parseFloat(getComputedStyle(field).fontSize) < 16;
  const small = [...document.querySelectorAll('.field, select, textarea')].filter(isSmall);
  const isTooWide = document.documentElement.scrollWidth > innerWidth;
  return [...small.map(({ outerHTML }) => `small text in ${outerHTML}`), ...(isTooWide ? ['too wide'] : [])];
}

export const screens = (visitor: Visitor, theme: string): Promise<void> =>
  tour(visitor, theme, async (stop) => {
    assert.deepEqual(await visitor.run(faults), [], stop);
    await visitor.look(`${theme}-${stop}`);
  });
