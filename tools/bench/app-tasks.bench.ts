import type { Run } from '../../src/core/run.ts';
import type { Player } from '../browser/player.ts';
import { withApp } from '../browser/with-app.ts';
import { historyOf, restore } from './history.ts';
import { longMines, longSlide, longSnake } from './long-runs.ts';
import { longestTask } from './main-thread.ts';
import { report } from './report.ts';
import { ms, watchFor } from './timing.ts';

/** Browsers call a task long from here on. */
const TARGET = 50;
const RESULTS = Number(process.env.RESULTS ?? 20_000);
const FEW = 20;

/** The longest task and the whole time. */
type Taken = [number, number];

function tell(work: string, [longest, time]: Taken, baseline: string, [usual]: Taken): void {
  report({
    work: `${work}, the longest task`,
    ours: `${ms(longest)}, of ${ms(time)} in all`,
    beside: `${baseline}: ${ms(usual)}`,
    target: `under ${TARGET} ms more`,
    met: longest < usual + TARGET,
  });
}

async function open(player: Player, route: string, done: string): Promise<Taken> {
  await player.visit('#/settings');
  await player.run(watchFor(done));
  return longestTask(player, () => player.run(`location.hash = '${route}', shown`));
}

async function download(player: Player, label: string): Promise<Taken> {
  await player.visit('#/settings');
  return longestTask(player, () => Promise.all([player.page.waitForEvent('download'), player.press(label)]));
}

async function importHistory(player: Player, count: number): Promise<Taken> {
  const results = historyOf(count);
  await player.visit('#/settings');
  return longestTask(player, () => restore(player, results));
}

async function study(player: Player): Promise<Taken> {
  await player.visit('#/settings');
  return longestTask(player, async () => {
    await player.visit('#/drills');
    // The sign comes with the first refresh, so a short study has none.
    await player.page.waitForTimeout(2000);
    await player.seeNo('.working');
  });
}

const WORK: Record<string, (player: Player, count: number) => Promise<Taken>> = {
  'Importing a backup': importHistory,
  'Making a backup': (player) => download(player, 'Save a backup'),
  'Making the CSV': (player) => download(player, 'Save results as CSV'),
  'Opening the records': (player) => open(player, '#/records', '.records:not(:has(.working)) [data-result]'),
  'Opening the calendar': (player) => open(player, '#/daily', '.calendar:not(:has(.working)) .day'),
  'Studying the latest games': study,
};

await withApp(async ({ newPlayer }) => {
  const [few, many] = [await newPlayer(), await newPlayer()];
  for (const [name, work] of Object.entries(WORK)) {
    const baseline = await work(few, FEW);
    tell(`${name} with ${RESULTS.toLocaleString('en')} results`, await work(many, RESULTS), `with ${FEW}`, baseline);
  }

  const review = async (run: Run): Promise<Taken> => {
    await few.visit('#/settings');
    await restore(few, [], [run]);
    return open(few, `#/replay?run=${run.id}`, '.moment p:not(:empty, :has(.working))');
  };
  const runs = {
    'Minesweeper on 100×100': longMines({ width: 100, height: 100, mineCount: 2000 }),
    '200,000 pushes on 10×10': longSlide(200_000),
    'Snake of 1,550 meals on 40×40': longSnake(),
  };
  for (const [name, run] of Object.entries(runs)) {
    const baseline = await review({ ...run, id: `short-${run.game}`, log: '', time: 0 });
    tell(`Opening and reviewing ${name}`, await review(run), 'the same board with no move', baseline);
  }
});
