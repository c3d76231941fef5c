import type { RunOnScreen } from './run-on-screen.ts';

/** What the bar's buttons and the shortcuts both do. One that the game lacks is undefined. */
export interface PlayCommands {
  togglePause(): void;
  undo?(): void;
  hint?(): void;
}

export const canUndoLoss = ({ game, runner }: RunOnScreen): boolean =>
  runner.phase === 'lost' && game.undo !== undefined && runner.canUndo;

export function playCommands({ game, runner, controls }: RunOnScreen): PlayCommands {
  const afterResuming = (action: () => void) => (): void => {
    runner.resume();
    if (runner.phase === 'ready' || runner.phase === 'playing') action();
  };
  return {
    togglePause: () => (runner.phase === 'paused' ? runner.resume() : runner.pause()),
    undo: game.undo === 'always' ? afterResuming(() => runner.undo()) : undefined,
    hint: controls.hint && afterResuming(controls.hint),
  };
}
