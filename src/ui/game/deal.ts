import type { Rival } from '../../core/performance.ts';
import type { Purpose } from '../../core/purpose.ts';
import type { Move } from '../../core/rules.ts';

export type Awaitable<Value> = Value | Promise<Value>;

export interface DealContext<Setup> {
  seed: number;
  /** The player's record game at a level, where its replay is kept. */
  bestRun(level: string): Promise<{ setup: Setup; rival: Rival } | undefined>;
}

/** What a new run starts from. */
export interface Deal<Setup> {
  setup: Setup;
  /** Free play unless said otherwise. */
  purpose?: Purpose;
  /** Played as soon as the game is up. */
  firstMove?: Move;
}

/** The way to start a new free game on the game's screen. */
export interface Launcher<Setup> {
  /** Aborts when whatever was handed this launcher leaves the screen. */
  signal: AbortSignal;
  /** Asks first where it would replace an unfinished game; false where the player keeps that. */
  start(deal: (context: DealContext<Setup>) => Awaitable<Deal<Setup>>): Promise<boolean>;
  /** Says why the game cannot open a file or a text, and offers it to another game that can. */
  turnDown(input: File | string, cause: string): void;
}
