import type { Change } from '../../core/change.ts';
import type { Day } from '../../core/day.ts';
import type { Outcome } from '../../core/outcome.ts';
import type { DayBoard } from '../../core/par.ts';
import type { PurposeOf } from '../../core/purpose.ts';
import type { OpenedRun, Replay } from '../../core/replay.ts';
import type { Rules } from '../../core/rules.ts';
import type { Run } from '../../core/run.ts';
import type { Child } from '../dom/elements.ts';
import type { Awaitable, Deal, DealContext, Launcher } from './deal.ts';
import type { Path } from './path.ts';
import type { Counter, PlayContext, PlayControls } from './play.ts';
import type { MarksOf, Moment, Renderer, ReviewTable } from './renderer.ts';
import type { Training } from './training.ts';
import type { Workbench, WorkbenchName } from './workbench.ts';

export interface Game<Setup = unknown, State = unknown, OwnRenderer extends Renderer<State> = Renderer<State>> {
  rules: Rules<Setup, State>;
  /** Must cope with any text, as levels come from backups too. */
  levelName(level: string): string;
  /** One or two figures for the bar above the board. */
  counters(state: State): Counter[];
  /** Whether moves can be taken back during play, or only the fatal one. Either rules out a record. */
  undo?: 'always' | 'afterLoss';

  /** A new game like `previous`, or else as the player last chose. */
  deal(context: DealContext<Setup>, previous?: Run<Setup>): Awaitable<Deal<Setup>>;
  /** The same for the same day and seed, on every device. */
  dayBoard(day: Day, seed: number): Awaitable<DayBoard<Setup>>;
  /** Reads a link that belongs to no other purpose. The problem is a sentence. */
  readLink(parameters: URLSearchParams, context: DealContext<Setup>): Awaitable<Outcome<Deal<Setup>, string>>;

  sheets: GameSheets<Setup>;
  /** Fills the board area while there is no game. Without it, the route deals one at once. */
  startScreen?(launcher: Launcher<Setup>): JQuery;
  /** Set up once for the game's screen: file inputs, paste and drop. Returns what must be in the page. */
  attach?(launcher: Launcher<Setup>, boardArea: JQuery): JQuery;
  /** Whether a file or a text that came to another screen is for this game. */
  claim?(input: File | string, signal: AbortSignal): Promise<Claim>;

  /** Fills `drawing`. Everything that it starts must end when the signal aborts. */
  createRenderer(drawing: JQuery, run: Run<Setup>, signal: AbortSignal): OwnRenderer;
  /** Sets the game's controllers to work on a run in play, which the renderer already shows. */
  startControllers(context: PlayContext<Setup, State>, renderer: OwnRenderer): PlayControls;
  /** What a change sounds and feels like, and what a screen reader says of it. */
  giveFeedback?(change: Change<State>): void;
  /** Whether a replay gives that feedback too. */
  hasFeedbackInReplay?: boolean;
  /** The moments of a finished game that are worth seeing, in order. */
  review?(
    replay: Replay<Setup, State>,
    signal: AbortSignal,
    run: Run<Setup>,
  ): Awaitable<Moment<MarksOf<OwnRenderer>>[]>;
  /** Its phases side by side. Having it gives the replay a button for them. */
  reviewTable?(run: Run<Setup>, signal: AbortSignal): Promise<ReviewTable>;
  /** What the game adds to the screen of a replay. */
  loadReplayParts?(): Promise<ReplayParts<Setup, State, OwnRenderer>>;
  /** For a game whose card has `stageCount`. */
  path?: Path<Setup, State, OwnRenderer>;
  training?: Training<Setup, State, OwnRenderer>;
  /** For a game whose card has `workbenches`. */
  loadWorkbench?(name: WorkbenchName): Promise<Workbench>;
  /** The menu's line for its `make` workbench. */
  makeLabel?(): string;
  /** For a game that deals presents. */
  unwrap?(present: PurposeOf<'present'>, signal: AbortSignal): Unwrapped;
  /** For a game that must sometimes say first what a challenge leaves behind. */
  askBeforeSharing?(setup: Setup, share: () => void, signal: AbortSignal): void;
}

/** The end of a present: its words, and the key that saves them with the picture. */
export interface Unwrapped {
  words?: Child;
  keepKey: JQuery;
}

/**
 * Undefined for what is not meant for the game, and the cause for what is, but cannot be opened. What belongs on
 * another screen, such as a replay, has `open`. Anything else is opened by pasting it into the game's screen.
 */
export type Claim = Outcome<{ open?(): void }, string> | undefined;

export interface ReplayParts<Setup = unknown, State = unknown, OwnRenderer = unknown> {
  /** The game's figures. */
  details(opened: OpenedRun<Setup, State>): Child[];
  /** Lines for looking into the state on screen, and for saving the run in other forms. */
  tools(opened: OpenedRun<Setup, State>, shown: State, signal: AbortSignal): Child[];
  /** For a run whose source has a path: returns the way to draw the pointer at a time. */
  followPath(run: Run<Setup>, renderer: OwnRenderer): (time: number) => void;
}

/** What a game shows only when the player asks for it. */
export interface GameSheets<Setup = unknown> {
  /** A few short sentences. */
  howToPlay(): string[];
  /** The content of the sheet for choosing a level. It closes when a game starts. */
  levelMenu(launcher: Launcher<Setup>): Child[];
  /** The sections of the game's sheet of settings. A choice that sets the level is in the level menu instead. */
  settings?(signal: AbortSignal): Child[];
}
