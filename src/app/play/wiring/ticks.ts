import { keepAwake } from '../../../platform/wake-lock.ts';
import { eachFrame } from '../../../ui/dom/lifetimes.ts';
import { duringPhase } from './during-phase.ts';
import type { RunOnScreen } from './run-on-screen.ts';

/** Gives a game that ticks the screen's frames while it is played, and paints it whenever it stands still. */
export function driveTicks({ runner, renderer }: Pick<RunOnScreen, 'runner' | 'renderer'>): void {
  const paint = (): void => renderer.paint?.(runner.tickProgress, runner.time);
  runner.watchPhase((phase) => phase !== 'playing' && paint());
  runner.on('changed', () => runner.phase === 'countdown' && paint());
  duringPhase(runner, 'playing', (signal) => {
    keepAwake(signal);
    eachFrame(signal, (frameLength) => {
      runner.advance(frameLength);
      paint();
    });
  });
}
