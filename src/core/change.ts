import type { Move } from './rules.ts';

/** One step from `previous` to `state`. */
export type Change<State> = { previous: State; state: State } & (
  | { cause: 'move'; move: Move }
  | { cause: 'undo' }
  | { cause: 'tick' }
);
