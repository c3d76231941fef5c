import { isOver } from '../../core/rules.ts';
import type { Runner } from '../../core/runner.ts';
import { type GamepadInput, watchGamepads } from '../../platform/gamepad.ts';
import { openModals } from '../sheets/modals.ts';
import { showFocusForGamepad } from './focus-ring.ts';

export interface GamepadPlay {
  /** A direction or a face button, while the game is neither paused nor over. */
  press(input: Exclude<GamepadInput, 'pause'>, seat: number): void;
  playAgain?(): void;
}

/** What a gamepad does alike in every game: Start pauses, as does losing a pad, and any button goes on. */
export function listenToGamepads<Setup, State>(runner: Runner<Setup, State>, { press, playAgain }: GamepadPlay): void {
  watchGamepads(runner.signal, {
    press(input, seat) {
      if (openModals().length > 0) return;
      showFocusForGamepad();
      const { phase } = runner;
      if (phase === 'paused') return void (typeof input !== 'number' && runner.resume());
      if (isOver(phase)) return void (typeof input !== 'number' && playAgain?.());
      if (typeof input === 'number') press(input, seat);
      else if (phase === 'countdown' || (input === 'pause' && runner.isUnderWay)) runner.pause();
      else press(input === 'pause' ? 'confirm' : input, seat);
    },
    lose: () => runner.isUnderWay && runner.pause(),
  });
}
