import type { Player, Point } from '../browser/player.ts';
import type { App } from '../browser/with-app.ts';
import { percentile, report } from './report.ts';

/** A quick player's pace. */
const BETWEEN_TAPS = 120;
const FINGER_DOWN = 50;
const TAP_RATIO = 1.5;

export async function slowDown(player: Player, rate: number): Promise<void> {
  await player.devtools.send('Emulation.setCPUThrottlingRate', { rate });
}

/**
 * Page code: `frameWith(selector)` promises the time at which the first frame with that in it has been drawn. That is at
 * the next task or the next frame, whichever comes first: a running animation's frames go ahead of any task.
 */
const PROBE = `
  window.frameWith = (selector) => new Promise((resolve) => requestAnimationFrame(function look() {
    if (!document.querySelector(selector)) return requestAnimationFrame(look);
    const done = () => resolve(performance.now());
    scheduler.postTask(done, { priority: 'user-blocking' });
    requestAnimationFrame(done);
  }));`;

/** Set up once, so that a tap does not pay for compiling it. */
const TAP_PROBE = `${PROBE}
  addEventListener('pointerup', ({ timeStamp }) => {
    if (window.awaited) window.painted = frameWith(awaited).then((time) => time - timeStamp);
    window.awaited = undefined;
  }, { capture: true });`;

/** Sets `window.shown` to a promise of the time, on the page's clock, of the first frame with `selector` in it. */
export const watchFor = (selector: string): string =>
  `${PROBE} void (window.shown = frameWith(${JSON.stringify(selector)}));`;

export const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`;

export const spread = (times: readonly number[]): string =>
  `${ms(percentile(times, 0.95))} (median ${ms(percentile(times, 0.5))})`;

interface Comparison {
  work: string;
  times: readonly number[];
  /** Taken in turn with the times. */
  baseline: [name: string, times: readonly number[]];
  /** Which percentile of each is compared. */
  share: 0.5 | 0.95;
  target: number;
}

export function reportRatio({ work, times, baseline: [name, others], share, target }: Comparison): void {
  const ratio = percentile(times, share) / percentile(others, share);
  report({
    work: `${work}, CPU slowed four times, ${share === 0.5 ? 'median' : '95th percentile'} of ${times.length}`,
    ours: `${ratio.toFixed(2)} times, ${spread(times)}`,
    beside: `${name}: ${spread(others)}`,
    target: `at most ${target} times`,
    met: ratio <= target,
  });
}

export const reportTaps = (board: string, times: readonly number[], idle: readonly number[]): void =>
  reportRatio({
    work: `Tap to paint on ${board}`,
    times,
    baseline: ['a tap that changes nothing', idle],
    share: 0.95,
    target: TAP_RATIO,
  });

/** From the finger's lifting to the end of the first frame in which `selector` matches. */
export async function timeTap(player: Player, { x, y }: Point, selector: string): Promise<number> {
  await player.page.evaluate(`if (!window.frameWith) { ${TAP_PROBE} }
    window.painted = undefined;
    window.awaited = ${JSON.stringify(selector)}`);
  await player.page.waitForTimeout(BETWEEN_TAPS);
  await player.touch('touchStart', { x, y });
  await player.page.waitForTimeout(FINGER_DOWN);
  await player.touch('touchEnd');
  return player.page.evaluate('painted.then(Number)');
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
