import { finishJob } from '../../src/core/job.ts';
import { PatternStore } from '../../src/games/slide/solver/guides/pattern-store.ts';
import { solve } from '../../src/games/slide/solver/solve.ts';
import { tapMoves, tilesOnScreen } from '../browser/play-slide.ts';
import type { Player } from '../browser/player.ts';
import { withApp } from '../browser/with-app.ts';
import { withHistory } from './history.ts';
import { workOf } from './main-thread.ts';
import { percentile, report } from './report.ts';
import { ms, watchFor } from './timing.ts';

const FINISHES = 11;
const LAUNCHES = 15;
const store = new PatternStore();

/** The time until a screen is drawn, and the main thread's work until it is at rest. */
type Cost = [drawn: number, work: number];

/** The last tap of a free 3×3 puzzle, which is the history's most played, and its result. */
async function finish(player: Player): Promise<Cost> {
  await player.visit('#/');
  await player.reload();
  await player.visit('#/slide?size=3');
  await player.until('ready');
  const { moves } = finishJob(solve(store, { width: 3, tiles: await tilesOnScreen(player) }));
  await workOf(player, () => tapMoves(player, moves.slice(0, -1)));
  await player.run(
    `${watchFor('.result')} addEventListener('pointerdown', (tap) => (window.tapped = tap.timeStamp), true)`,
  );
  // As in a game of any length, so that nothing is left over from its start by luck.
  await player.devtools.send('HeapProfiler.collectGarbage');
  const work = await workOf(player, () => tapMoves(player, moves.slice(-1)).then(() => player.run('shown')));
  return [await player.run('shown.then((time) => time - tapped)'), work];
}

/** In a new tab, from the start of its navigation to the frame with `selector`. */
async function launchHome(phone: Player, selector: string): Promise<Cost> {
  const player = await phone.anotherTab();
  await player.page.goto(`${player.site}icons/icon.svg`);
  await player.page.addInitScript(watchFor(selector));
  const work = await workOf(player, async () => {
    await player.page.goto(player.site, { waitUntil: 'commit' });
    await player.run('shown');
  });
  const drawn = await player.run<number>('shown');
  await player.page.close();
  return [drawn, work];
}

async function compare(work: string, target: number, rounds: number, ...costs: (() => Promise<Cost>)[]): Promise<void> {
  const taken = costs.map((): Cost[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [side, cost] of costs.entries()) taken[side].push(await cost());
  for (const [part, name] of ['until it is drawn', 'the main thread’s work'].entries()) {
    const [empty, full] = taken.map((side) =>
      percentile(
        side.map((cost) => cost[part]),
        0.5,
      ),
    );
    report({
      work: `${work}, ${name}, median of ${rounds}`,
      ours: `${(full / empty).toFixed(2)} times, ${ms(full)}`,
      beside: `an empty app: ${ms(empty)}`,
      target: `at most ${target} times`,
      met: full / empty <= target,
    });
  }
}

await withApp(async ({ newPlayer }) => {
  async function phonesWith(count: number): Promise<Player[]> {
    const phones: Player[] = [];
    for (const results of [0, count]) {
      // With no motion, as the confetti for an empty app's records would swell the baseline.
      const phone = await withHistory(await newPlayer({ serviceWorkers: 'allow', reducedMotion: 'reduce' }), results);
      await phone.cached();
      phones.push(phone);
    }
    return phones;
  }

  const [empty, played] = await phonesWith(20_000);
  // The oldest of the month's bars, and the streak, reach back past the latest results.
  const wholeHome = '.month-bars > :first-child i';
  await compare(
    'Home with 20,000 results',
    1.3,
    LAUNCHES,
    () => launchHome(empty, '.today-month'),
    () => launchHome(played, wholeHome),
  );
  const phones = await phonesWith(200_000);
  await compare('Finishing a game with 200,000 results', 1.2, FINISHES, ...phones.map((phone) => () => finish(phone)));
});
