import type { Move } from '../../core/rules.ts';
import type { Origin, Rival } from '../../core/run.ts';

export type Awaitable<Value> = Value | Promise<Value>;

export interface DealContext<Setup> {
  seed: number;
  /** The player's record game at a level, where its replay is kept. */
  bestRun(level: string): Promise<{ setup: Setup; rival: Rival } | undefined>;
}

/** What a new run starts from. */
export interface Deal<Setup> {
  setup: Setup;
  /** `dealt` unless said otherwise. */
  origin?: Origin;
  rival?: Rival;
  /** Played as soon as the game is up. */
  firstMove?: Move;
}

/** The way to start a new run on the game's screen. */
export interface Launcher<Setup> {
  /** Aborts when whatever was handed this launcher leaves the screen. */
  signal: AbortSignal;
  /** Asks first where it would replace an unfinished game; false where the player keeps that. */
  start(deal: (context: DealContext<Setup>) => Awaitable<Deal<Setup>>): Promise<boolean>;
  /** Says why the game cannot open a file or a text, and offers it to another game that can. */
  turnDown(brought: File | string, cause: string): void;
}
