import type { Player } from '../browser/player.ts';
import { type App, withApp } from '../browser/with-app.ts';
import { percentile, report } from './report.ts';
import { ms, slowDown, watchFor } from './timing.ts';

const LAUNCHES = 15;
const TARGET = 1.6;
const BOARDS = [
  { name: 'Minesweeper, 9×9', link: '#/mines?width=9&height=9&mines=10', part: '[data-cell]' },
  { name: 'Minesweeper, 30×16', link: '#/mines?width=30&height=16&mines=99', part: '[data-cell]' },
  { name: 'the puzzle', link: '#/slide?tiles=1,2,3,4,5,6,0,7,8', part: '[data-tile]' },
  { name: 'Snake', link: '#/snake?width=16&height=16', part: 'canvas' },
];

/** Each launch is a new tab, timed from the start of its navigation. */
async function timeLaunch(phone: Player, address: string, selector: string): Promise<number> {
  const player = await phone.anotherTab();
  await player.page.goto(`${player.site}icons/icon.svg`);
  await player.page.addInitScript(watchFor(selector));
  await slowDown(player, 4);
  await player.page.goto(player.site + address, { waitUntil: 'commit' });
  const time = await player.run<number>('shown');
  await player.page.close();
  return time;
}

async function offlinePhoneWith(app: App, link: string): Promise<Player> {
  const phone = await app.newPlayer({ serviceWorkers: 'allow' });
  await phone.visit('#/');
  await phone.cached();
  await phone.page.context().setOffline(true);
  await phone.visit(link);
  await phone.visit('#/');
  return phone;
}

await withApp(async (app) => {
  const phones: Player[] = [];
  for (const { link } of BOARDS) phones.push(await offlinePhoneWith(app, link));
  const plain: number[] = [];
  const times = BOARDS.map((): number[] => []);
  // In turn, so that a slow minute of the machine's falls on the boards and the baseline alike.
  for (let launch = 0; launch < LAUNCHES; launch++) {
    plain.push(await timeLaunch(phones[0], 'nojs/9x9-1.html', '[type=reset]'));
    for (const [index, { link, part }] of BOARDS.entries())
      times[index].push(await timeLaunch(phones[index], link.split('?')[0], `[data-status=ready] ${part}`));
  }
  const baseline = percentile(plain, 0.5);
  for (const [index, { name }] of BOARDS.entries()) {
    const time = percentile(times[index], 0.5);
    const ratio = time / baseline;
    report({
      work: `Launch from the cache to ${name}, CPU slowed four times, median of ${LAUNCHES}`,
      ours: `${ratio.toFixed(2)} times, ${ms(time)} (slowest ${ms(Math.max(...times[index]))})`,
      beside: `the 9×9 page with no script: ${ms(baseline)}`,
      target: `at most ${TARGET} times`,
      met: ratio <= TARGET,
    });
  }
});
