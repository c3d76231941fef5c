import type { Player } from '../browser/player.ts';
import { withApp } from '../browser/with-app.ts';
import { percentile, report } from './report.ts';
import { ms, slowDown, watchFor } from './timing.ts';

const LAUNCHES = 7;
const TARGET = 500;
const BOARDS = [
  { name: 'Minesweeper, 9×9', link: '#/mines?width=9&height=9&mines=10', part: '[data-cell]' },
  { name: 'Minesweeper, 30×16', link: '#/mines?width=30&height=16&mines=99', part: '[data-cell]' },
  { name: 'the puzzle', link: '#/slide?tiles=1,2,3,4,5,6,0,7,8', part: '[data-tile]' },
  { name: 'Snake', link: '#/snake?width=16&height=16', part: 'canvas' },
];

/** Each launch is a new tab, timed from the start of its navigation. */
async function medianLaunch(first: Player, address: string, selector: string): Promise<number> {
  const times: number[] = [];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    const player = await first.anotherTab();
    await player.page.goto(`${player.site}icons/icon.svg`);
    await player.page.addInitScript(watchFor(selector));
    await slowDown(player, 4);
    await player.page.goto(player.site + address, { waitUntil: 'commit' });
    times.push(await player.run('shown'));
    await player.page.close();
  }
  return percentile(times, 0.5);
}

await withApp(async ({ newPlayer }) => {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  await player.visit('#/');
  await player.cached();
  await player.page.context().setOffline(true);
  const plain = await medianLaunch(player, 'nojs/9x9-1.html', '[type=reset]');
  for (const { name, link, part } of BOARDS) {
    await player.visit(link);
    await player.visit('#/');
    const time = await medianLaunch(player, link.split('?')[0], `[data-status=ready] ${part}`);
    report({
      work: `Launch from the cache to ${name}, CPU slowed four times, median of ${LAUNCHES}`,
      ours: ms(time),
      beside: `the 9×9 page with no script: ${ms(plain)}`,
      target: ms(TARGET),
      met: time <= TARGET,
    });
  }
});
