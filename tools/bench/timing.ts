import type { Player, Point } from '../browser/player.ts';
import type { App } from '../browser/with-app.ts';
import { percentile } from './report.ts';

/** A quick player's pace. */
const BETWEEN_TAPS = 120;
const FINGER_DOWN = 50;

export async function slowDown(player: Player, rate: number): Promise<void> {
  await player.devtools.send('Emulation.setCPUThrottlingRate', { rate });
}

/** Sets `window.shown` to a promise of the time, on the page's clock, of the first frame with `selector` in it. */
export const watchFor = (selector: string): string => `
  void (window.shown = new Promise((resolve) => requestAnimationFrame(function look() {
    if (!document.querySelector(${JSON.stringify(selector)})) return requestAnimationFrame(look);
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now());
    channel.port2.postMessage(0);
  })));`;

export const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`;

export const spread = (times: readonly number[]): string =>
  `${ms(percentile(times, 0.95))} (median ${ms(percentile(times, 0.5))})`;

/**
 * From the finger's lifting to the end of the first frame in which `selector` matches. The probe's task is urgent,
 * as an ordinary one waits behind the frames of a running animation.
 */
export async function timeTap(player: Player, { x, y }: Point, selector: string): Promise<number> {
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

/** Opens a link on a new phone, lets it come to rest, and measures there with the CPU slowed. */
export async function onPhone<Value>(
  app: App,
  link: string,
  slowdown: number,
  measure: (player: Player) => Promise<Value>,
): Promise<Value> {
  const player = await app.newPlayer();
  await player.visit(link);
  await player.page.waitForLoadState('networkidle');
  await slowDown(player, slowdown);
  const measured = await measure(player);
  await player.page.context().close();
  return measured;
}
