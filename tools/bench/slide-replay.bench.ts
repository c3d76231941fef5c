import { withApp } from '../browser/with-app.ts';
import { longSlide } from './long-runs.ts';
import { report } from './report.ts';

const MEGABYTE = 2 ** 20;

await withApp(async ({ newPlayer }) => {
  async function heapWithReplay(pushes: number): Promise<number> {
    const player = await newPlayer();
    await player.visit('#/');
    await player.run(
      `localStorage.setItem('pocket-classics:replay:long-slide', '${JSON.stringify(longSlide(pushes))}')`,
    );
    await player.visit('#/replay?run=long-slide');
    await player.page.waitForSelector('.moment p:not(:has(.working))', { timeout: 120_000 });
    await player.page.getByRole('slider').press('End');
    await player.devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await player.devtools.send('Runtime.getHeapUsage');
    await player.page.close();
    return usedSize / MEGABYTE;
  }
  const [short, long] = [await heapWithReplay(2000), await heapWithReplay(20_000)];
  report({
    work: 'The heap with a reviewed 10×10 replay of 20,000 pushes',
    ours: `${long.toFixed(1)} MB`,
    beside: `of 2,000 pushes: ${short.toFixed(1)} MB`,
    target: 'under 40 MB',
    met: long < 40,
  });
});
