import { existsSync, readFileSync } from 'node:fs';
import { median } from '../../src/core/stats.ts';
import { withApp } from '../browser/with-app.ts';
import { report } from './report.ts';

const REPLAYS = new URL('../../../shared/data/replays/', import.meta.url);
const ROUNDS = 5;

/** Playwright's own waiting looks only every half second, once a quarter of one has passed. */
const drawn = (selector: string): string => `new Promise(function look(resolve) {
  requestAnimationFrame(() => (document.querySelector('${selector}') ? setTimeout(resolve) : look(resolve)));
})`;

if (!existsSync(REPLAYS)) console.log('Skipping mines-read: ../shared/data/replays is absent.');
else
  await withApp(async ({ newPlayer }) => {
    /** In a new tab each time, so that loading the readers is counted. */
    async function timeToOpen(buffer: Buffer, shown: string): Promise<number> {
      const player = await newPlayer();
      await player.visit('#/mines');
      const started = performance.now();
      await player.page.setInputFiles('[data-import=board]', { name: 'file', mimeType: '', buffer });
      await player.run(drawn(shown));
      const time = performance.now() - started;
      await player.page.context().close();
      return time;
    }
    const [large, small] = [[], []] as number[][];
    for (let round = 0; round < ROUNDS; round++) {
      large.push(await timeToOpen(readFileSync(new URL('version-4.evf', REPLAYS)), '.mines-pointer'));
      small.push(await timeToOpen(readFileSync(new URL('beginner.rmv', REPLAYS)), '.mines-pointer'));
    }
    const time = median(large) as number;
    report({
      work: `Opening a replay of 341 kB, median of ${ROUNDS}`,
      ours: `${time.toFixed(0)} ms`,
      beside: `one of 1 kB: ${median(small)?.toFixed(0)} ms`,
      target: 'under 1,000 ms',
      met: time < 1000,
    });
  });
