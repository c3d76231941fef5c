import { Random } from '../../src/core/random.ts';
import { pushMoves } from '../../src/games/slide/position.ts';
import { shuffledTiles } from '../../src/games/slide/shuffle.ts';
import { cellCentres, tilesOnScreen } from '../browser/play-slide.ts';
import type { Player, Point } from '../browser/player.ts';
import { percentile, report } from './report.ts';
import { type App, ms, slowDown, withApp } from './with-app.ts';

const TAPS = 60;
/** A quick player's pace. */
const BETWEEN_TAPS = 120;
const FINGER_DOWN = 50;
const COLD_HINTS = 2;
const SLOWDOWN = 4;

const random = new Random(1);

async function onPhone<Value>(
  app: App,
  size: number,
  slowdown: number,
  measure: (player: Player) => Promise<Value>,
): Promise<Value> {
  const player = await app.newPlayer();
  await player.visit(`#/slide?tiles=${shuffledTiles(size, random)}`);
  await player.page.waitForLoadState('networkidle');
  await slowDown(player, slowdown);
  const measured = await measure(player);
  await player.page.context().close();
  return measured;
}

/**
 * From the finger's lifting to the end of the first frame in which `selector` matches. The probe's task is urgent,
 * as an ordinary one waits behind the frames of a running animation.
 */
async function timeTap(player: Player, { x, y }: Point, selector: string): Promise<number> {
  await player.page.evaluate(`void (window.painted = new Promise((resolve) =>
    addEventListener('pointerup', ({ timeStamp }) => requestAnimationFrame(function frame() {
      if (!document.querySelector(${JSON.stringify(selector)})) return requestAnimationFrame(frame);
      scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: 'user-blocking' });
    }), { once: true, capture: true })))`);
  await player.page.waitForTimeout(BETWEEN_TAPS);
  await player.touch('touchStart', { x, y });
  await player.page.waitForTimeout(FINGER_DOWN);
  await player.touch('touchEnd');
  return player.page.evaluate('window.painted');
}

await withApp(async (app) => {
  const { pushes, idle } = await onPhone(app, 5, SLOWDOWN, async (player) => {
    const centres = await cellCentres(player);
    const times = { pushes: [] as number[], idle: [] as number[] };
    for (let tap = 0; tap < TAPS; tap++) {
      const tiles = await tilesOnScreen(player);
      const gap = tiles.indexOf(0);
      const [cell] = random.shuffle([...tiles.keys()].filter((other) => pushMoves(5, gap, other)));
      const moved = `[data-tile="${tiles[cell]}"]:not([data-cell="${cell % 5},${Math.floor(cell / 5)}"])`;
      times.pushes.push(await timeTap(player, centres[cell], moved));
    }
    const clock = await player.centreOf('[role=timer]');
    for (let tap = 0; tap < TAPS / 4; tap++) times.idle.push(await timeTap(player, clock, 'main'));
    return times;
  });
  report({
    work: `Tap to paint on 5×5, CPU slowed ${SLOWDOWN} times, 95th percentile of ${TAPS}`,
    ours: `${ms(percentile(pushes, 0.95))} (median ${ms(percentile(pushes, 0.5))})`,
    beside: `a tap that changes nothing: ${ms(percentile(idle, 0.95))}`,
    target: '50 ms',
    met: percentile(pushes, 0.95) <= 50,
  });

  for (const [size, slowdown] of [
    [4, 1],
    [10, 1],
    [4, SLOWDOWN],
    [10, SLOWDOWN],
  ]) {
    const cold: number[] = [];
    const again: number[] = [];
    for (let round = 0; round < COLD_HINTS; round++) {
      await onPhone(app, size, slowdown, async (player) => {
        const key = await player.centreOf('[data-action=hint]');
        cold.push(await timeTap(player, key, '[data-hinted]'));
        await player.tap('[data-hinted]');
        again.push(await timeTap(player, key, '[data-hinted]'));
      });
    }
    report({
      work: `First hint on ${size}×${size} from a cold worker, page at 1/${slowdown} speed, slowest of ${COLD_HINTS}`,
      ours: ms(Math.max(...cold)),
      beside: `the next hint: ${ms(Math.max(...again))}`,
      target: '300 ms',
      met: Math.max(...cold) <= 300,
    });
  }
});
