import type { Outcome } from '../core/outcome.ts';
import type { Replay } from '../core/replay.ts';
import type { Result } from '../core/result.ts';
import type { Move, Rules, Status } from '../core/rules.ts';
import type { Origin, Rival, Run } from '../core/run.ts';
import type { Child } from './dom.ts';

type Awaitable<Value> = Value | Promise<Value>;

/** What the home screen and the records know of a game without loading it. Keep it small. */
export interface GameCard {
  /** The route, and part of every stored run. */
  id: string;
  name(): string;
  /** A colour of the theme, such as `--rust`. */
  accent: string;
  /** A square picture of the game. */
  miniature(): JQuery;
  /** A level's key in a few words, with all that sets it apart from the usual: `9×9 · classic`. Must cope with any text. */
  levelBadge(level: string): string;
  // biome-ignore lint/suspicious/noExplicitAny: the list holds games of different setups and states
  load(): Promise<{ game: Game<any, any> }>;
}

export interface Game<Setup = unknown, State = unknown> {
  rules: Rules<Setup, State>;
  /** Must cope with any text, as levels come from backups too. */
  levelName(level: string): string;
  /** A few short sentences. */
  howToPlay(): string[];
  formatClock(time: number): string;
  /** One or two figures for the bar above the board. */
  counters(state: State): Counter[];
  /** Whether moves can be taken back during play, or only the fatal one. Either rules out a record. */
  undo?: 'always' | 'afterLoss';

  /** A new game like `previous`, or else as the player last chose. */
  deal(context: DealContext<Setup>, previous?: Run<Setup>): Awaitable<Deal<Setup>>;
  /** The same board for the same seed, on every device and in every release. */
  daily(seed: number): Awaitable<Setup>;
  /** Reads the route's parameters, other than `daily` and `challenge`. The problem is a sentence. */
  readLink(parameters: URLSearchParams, context: DealContext<Setup>): Awaitable<Outcome<Deal<Setup>, string>>;

  /** The content of the sheet for choosing a level. It closes when a game starts. */
  levelMenu(launcher: Launcher<Setup>): Child[];
  /** Fills the stage while there is no game. Without it, the route deals one at once. */
  startScreen?(launcher: Launcher<Setup>): JQuery;
  /** Set up once for the game's screen: file inputs, paste and drop. Returns what must be in the page. */
  attach?(launcher: Launcher<Setup>): JQuery;
  /** Rows for the settings screen and the game's own menu. */
  settings?(): JQuery[];

  /** Draws into `stage`. Everything that it starts must end when `host.signal` aborts. */
  createView(stage: JQuery, host: Host<Setup, State>): View<State>;
  /** The moments of a finished game that are worth seeing, in order. */
  review?(replay: Replay<Setup, State>, signal: AbortSignal): Awaitable<Moment[]>;
}

export interface Counter {
  icon: string;
  label: string;
  value: string;
}

export interface DealContext<Setup> {
  seed: number;
  /** The player's record game at a level, where its replay is kept. */
  bestRun(level: string): Promise<{ setup: Setup; rival: Rival } | undefined>;
}

export interface Deal<Setup> {
  setup: Setup;
  /** `dealt` unless said otherwise. */
  origin?: Origin;
  rival?: Rival;
  /** Played as soon as the game is up. */
  firstMove?: Move;
}

export interface Launcher<Setup> {
  /** Aborts when whatever was handed this launcher leaves the screen. */
  signal: AbortSignal;
  /** Asks first where it would replace an unfinished game; false where the player keeps that. */
  start(deal: (context: DealContext<Setup>) => Awaitable<Deal<Setup>>): Promise<boolean>;
}

/** The contract's `data-status`. */
export type Phase = Status | 'busy' | 'paused';

/** A view's window on its run. In a replay it only watches: nothing can be played. */
export interface Host<Setup, State> extends Launcher<Setup> {
  readonly run: Run<Setup>;
  readonly state: State;
  readonly phase: Phase;
  readonly isReplay: boolean;
  /** What the view remembered when the run was last saved. It comes from storage, so check it. */
  readonly savedView?: unknown;
  /** Logs the move, and draws and saves the new state before it returns. False where it is refused. */
  play(move: Move): boolean;
  /** Call it whenever the player is helped. It goes into the log, and rules out a record. */
  noteHelp(): void;
  /** The phase is `busy` and the clock stands until `work` settles. A label is shown if that takes a while. */
  busy<Value>(work: Promise<Value>, label?: string): Promise<Value>;
  /** For a game that deals after the first touch. The moves so far are applied to the new setup. */
  replaceSetup(setup: Setup): void;
  /** Shows words over the stage, clear of the elements that they are about, until the next move. */
  showHint(content: Child, about?: JQuery): void;
  hideHint(): void;
  /** Runs a ticking game at a multiple of its speed. */
  setPace(pace: number): void;
  pause(): void;
  /** A game that goes on by itself counts down first. */
  resume(): void;
  /** Plays the rules' finishing move, also while paused. */
  finish(): void;
  /** Call it when what the view remembers has changed. */
  save(): void;
  /** Another game like this one. */
  playAgain(firstMove?: Move): void;
}

/** Why a state is drawn: a game just dealt, one step on from `previous`, or a `jump` from anywhere. */
export type Change<State> =
  | { cause: 'deal' | 'jump' }
  | { cause: 'move'; previous: State; move: Move }
  | { cause: 'undo' | 'tick'; previous: State };

export interface View<State> {
  /** What the player thinks of as the board: it is kept in sight of the result and of hints. */
  board: JQuery;
  /** Called once the view is made, and after each change. */
  draw(state: State, change: Change<State>): void;
  /** Takes the keyboard's focus. */
  focus(): void;
  /** Called after `draw`, and when a pause or busy spell begins or ends. */
  phaseChanged?(phase: Phase): void;

  /** Ticking games: paints the state, `progress` of the way through its step, at `time` on the run's clock. */
  frame?(progress: number, time: number): void;
  /** Ticking games: the last chance to play a move before a step. */
  beforeTick?(): void;

  /** Ticking games: how far down the window the player must look, which the countdown keeps clear of. */
  watchedHeight?(): number;

  /** What to keep with the save, to be found in `host.savedView` after a reload. It must read no layout. */
  remember?(): unknown;

  /** Having it puts Hint into the bar. */
  hint?(): void;
  /** The game's own buttons. With Undo and Hint, the bar has room for two. */
  barButtons?: JQuery[];
  /** The game's own lines in the menu sheet, which closes when one is pressed. */
  menuItems?(): JQuery[];
  /** What the result sheet adds about this game. `levelResults` ends with this one. */
  summary?(levelResults: readonly Result[], signal: AbortSignal): Child[];
  /** In a replay: points out a moment of the review, or none. */
  showMoment?(moment: Moment | undefined): void;
}

export interface Moment {
  /** The step at which the replay stops for it, and from which "Play on from here" starts. */
  step: number;
  tone: 'good' | 'bad' | 'neutral';
  text: string;
  /** Places on the board that the text is about, in the game's own numbering. */
  places?: number[];
}
