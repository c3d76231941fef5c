import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Tab } from '../../browser/tab.ts';
import { drawScene } from '../../screenshots/scene.ts';
import type { Surroundings } from '../check.ts';

/** Runs in the page. */
const signsOnBoard = (): string =>
  [...document.querySelectorAll<HTMLElement>('[data-cell]')]
    .map(({ dataset: { state }, textContent }) =>
      state === 'covered' ? '?' : state === 'flag' ? 'F' : textContent || '0',
    )
    .join('');

/** Each browser decodes and scales a picture in its own way. */
export async function analysis(tab: Tab, { folder, capture }: Surroundings): Promise<void> {
  const { picture, signs } = drawScene({ seed: 5, family: 'grey', field: { width: 9, height: 9 } });
  const truth = [...signs].join('').replaceAll('*', '?');
  const file = join(folder, 'screenshot.jpg');
  writeFileSync(file, picture.encodeSync('jpeg'));
  await tab.act('open');
  await tab.see('[data-import=anything]');
  await tab.chooseFile('anything', file);
  await tab.see('.analysis-picture canvas');
  await tab.see('[data-proven]');
  assert.equal(await tab.evaluate(signsOnBoard), truth);
  await capture('analysis-read');
  await tab.reload();
  await tab.see('[data-proven]');
  assert.equal(await tab.evaluate(signsOnBoard), truth);
  await tab.waitAndTap('[data-item=play-on]');
  await tab.see('[data-mines-left]');
}
