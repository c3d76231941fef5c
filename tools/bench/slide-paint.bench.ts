import { rmSync } from 'node:fs';
import { Random } from '../../src/core/random.ts';
import { pushMoves } from '../../src/games/slide/position.ts';
import { shuffledTiles } from '../../src/games/slide/shuffle.ts';
import { cellCentres, tilesOnScreen } from '../browser/play-slide.ts';
import { newPhone, Player, type Point } from '../browser/player.ts';
import { buildApp, startSite } from '../browser/site.ts';
import { launchChromium } from '../setup/chromium.ts';
import { percentile, report } from './report.ts';

const TAPS = 100;
const BETWEEN_TAPS = 60;
const COLD_HINTS = 5;
const SLOWDOWN = 4;

const build = buildApp();
const site = await startSite(build);
const browser = await launchChromium();
const random = new Random(1);

async function onSlowPhone<Value>(size: number, measure: (player: Player) => Promise<Value>): Promise<Value> {
  const phone = await newPhone(browser, { serviceWorkers: 'block', deviceScaleFactor: 2 });
  const player = await Player.inNewTab(phone, site.url);
  await player.visit(`#/slide?tiles=${shuffledTiles(size, random)}`);
  await player.page.waitForLoadState('networkidle');
  await player.devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const measured = await measure(player);
  await phone.close();
  return measured;
}

/** From the finger's lifting to the end of the first frame in which `selector` matches. */
async function timeTap(player: Player, { x, y }: Point, selector: string): Promise<number> {
  await player.page.evaluate(`void (window.painted = new Promise((resolve) =>
    addEventListener('pointerup', ({ timeStamp }) => requestAnimationFrame(function frame() {
      if (!document.querySelector(${JSON.stringify(selector)})) return requestAnimationFrame(frame);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      port2.postMessage(0);
    }), { once: true, capture: true })))`);
  await player.page.touchscreen.tap(x, y);
  return player.page.evaluate('window.painted');
}

const milliseconds = (time: number): string => `${time.toFixed(0)} ms`;

const { pushes, idle } = await onSlowPhone(5, async (player) => {
  const centres = await cellCentres(player);
  const times = { pushes: [] as number[], idle: [] as number[] };
  for (let tap = 0; tap < TAPS; tap++) {
    const tiles = await tilesOnScreen(player);
    const gap = tiles.indexOf(0);
    const [cell] = random.shuffle([...tiles.keys()].filter((other) => pushMoves(5, gap, other)));
    const moved = `[data-tile="${tiles[cell]}"]:not([data-cell="${cell % 5},${Math.floor(cell / 5)}"])`;
    times.pushes.push(await timeTap(player, centres[cell], moved));
    await player.page.waitForTimeout(BETWEEN_TAPS);
  }
  const clock = await player.centreOf('[role=timer]');
  for (let tap = 0; tap < TAPS / 2; tap++) times.idle.push(await timeTap(player, clock, 'main'));
  return times;
});
report({
  work: `Tap to paint on 5×5, CPU slowed ${SLOWDOWN} times, 95th percentile of ${TAPS}`,
  ours: `${milliseconds(percentile(pushes, 0.95))} (median ${milliseconds(percentile(pushes, 0.5))})`,
  beside: `a tap that changes nothing: ${milliseconds(percentile(idle, 0.95))}`,
  target: '50 ms',
  met: percentile(pushes, 0.95) <= 50,
});

for (const size of [4, 10]) {
  const cold: number[] = [];
  const again: number[] = [];
  for (let round = 0; round < COLD_HINTS; round++) {
    await onSlowPhone(size, async (player) => {
      const key = await player.centreOf('[data-action=hint]');
      cold.push(await timeTap(player, key, '[data-hinted]'));
      await player.tap('[data-hinted]');
      again.push(await timeTap(player, key, '[data-hinted]'));
    });
  }
  report({
    work: `First hint on ${size}×${size} from a cold worker, page slowed ${SLOWDOWN} times, slowest of ${COLD_HINTS}`,
    ours: milliseconds(Math.max(...cold)),
    beside: `the next hint: ${milliseconds(Math.max(...again))}`,
    target: '300 ms',
    met: Math.max(...cold) <= 300,
  });
}

await browser.close();
await site.stop();
rmSync(build, { recursive: true });
