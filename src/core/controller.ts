import type { Move } from './rules.ts';

/**
 * Whatever gives a runner commands is a controller: the player's hands, a dealer, an autopilot. One that only answers
 * input needs none of these. One that answers the game adds them, as no command may be given from an event.
 */
export interface Controller {
  /** Called once it is added, and again after each command and tick, when all their events are out. */
  takeTurn?(): void;
  /** The last chance to play a move before a tick. */
  beforeTick?(): void;
  /** True keeps the tick that is due from being taken. The clock stands just before it, and moves are still played. */
  holdsTick?(): boolean;
  /** False declines a move before it is made, whichever controller plays it. Finishing cannot be declined. */
  allows?(move: Move): boolean;
}
