import type { Outcome } from '../../core/outcome.ts';
import type { Purpose } from '../../core/purpose.ts';
import type { Result } from '../../core/result.ts';
import type { Run } from '../../core/run.ts';
import type { Excerpt } from '../../platform/storage/summary.ts';
import type { Child } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Awaitable, Deal, DealContext } from '../../ui/game/deal.ts';
import type { Game } from '../../ui/game/game.ts';
import type { Stage } from '../../ui/game/path.ts';
import type { NextRun, RunOnScreen } from '../play/wiring/run-on-screen.ts';

/** What a new run starts from. Practice and an undone loss also have moves and a view to go on from. */
export type RunStart = Deal<unknown> & Partial<Pick<Run, 'counts' | 'log' | 'time' | 'view'>>;

/** The run that a link opens, or the address that it leads on to, or the sentence that says why it opens nothing. */
export type Linked = Outcome<RunStart | { elsewhere: string }, string>;

export type RunFor<Own extends Purpose> = Run & { purpose: Own };

/** What makes a result count for less: a hint or an undone move, or going on after a loss. */
export type Aid = 'helped' | 'practice';

/** What stands round the board before the first move. */
export interface Intro {
  /** Under the clock. */
  caption: Child[];
  /** A sentence or two, until the first move. */
  briefing?: Child;
  /** A stage whose lesson, if it is one, is played with the run. */
  stage?: Stage;
  /** Takes away the clock and the result's time. */
  isUnmeasured?: boolean;
}

export interface EndingFacts<Own extends Purpose> {
  shown: RunOnScreen;
  next: NextRun;
  result: Result & { purpose: Own };
  /** On this one's level and month, with this one among them. */
  results: Excerpt;
}

/** The parts of the result's sheet that depend on why the game was played. */
export interface Ending {
  /** Without it, the sheet says whether the game was won. */
  headline?: string;
  news: Child[];
  gifts?: Child;
  /** For a sheet that has no room for Share. */
  hidesShare?: true;
  /** What Share is called, where it has a better name. */
  shareLabel?: string;
  /** Makes Share the main key, under this name, where the result can be sent. */
  sendsFirst?: string;
  /** Small keys beside Review and Share. */
  keys?: JQuery[];
  /** Another way to go on, beside the main key. */
  otherKey?: JQuery;
  /** The one under the thumb. */
  mainKey: JQuery;
}

/** What the app asks about why a run is played. The play screen never tests which purpose it has. */
export interface PurposeRules<Own extends Purpose = Purpose> {
  /** The parameter of its address, and how it deals from that. */
  link?: { parameter: string; deal(parameters: URLSearchParams, card: GameCard, game: Game): Awaitable<Linked> };
  /** Which tries can earn something. With `none`, leaving a run gives nothing up. */
  counts: 'first try' | 'every try' | 'none';
  /** In the records, a replay and the CSV. */
  name(purpose: Own, game: Game, level: string): string;
  intro(run: RunFor<Own>, card: GameCard, game: Game): Intro;
  /** The last keys in the bar, which lead away from the run. */
  barKeys(next: NextRun, card: GameCard, isLesson: boolean): JQuery[];
  /** A word or two on what the aid would cost a run that still counts. Undefined where it has nothing to lose. */
  costOf(aid: Aid, purpose: Own): string | undefined;
  /** What New, Again and F2 deal. */
  again(run: RunFor<Own>, game: Game, context: DealContext<unknown>): Awaitable<RunStart>;
  ending(facts: EndingFacts<Own>): Ending;
  /** What a result earned: its stars, its medal or its winner. */
  award(result: Result & { purpose: Own }): { text: string; picture?: JQuery } | undefined;
}
