import type { Phase, Runner } from '../../../core/runner.ts';
import { childController } from '../../../core/signal.ts';

/** Calls `begin` each time that the run is in `phase`, with a signal that aborts when it is no longer. */
export function duringPhase(runner: Runner, phase: Phase, begin: (signal: AbortSignal) => void): void {
  let spell: AbortController | undefined;
  runner.watchPhase((now) => {
    spell?.abort();
    spell = now === phase ? childController(runner.signal) : undefined;
    if (spell) begin(spell.signal);
  });
}
