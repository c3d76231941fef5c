import type { Player } from '../browser/player.ts';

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
