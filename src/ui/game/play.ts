import type { Result } from '../../core/result.ts';
import type { Move } from '../../core/rules.ts';
import type { Runner } from '../../core/runner.ts';
import type { Child } from '../dom/elements.ts';
import type { Launcher } from './deal.ts';

/** A figure in the bar above the board. */
export interface Counter {
  icon: string;
  label: string;
  value: string;
  /** A stable name of the page: the figure is also written as `data-<name>`. */
  name?: string;
}

/**
 * The one place for words during play. They last until the next move, or a tap on them. They never lie on the board, its
 * buttons or what the renderer marks with `data-part-of-board`: the drawing gives way, and so may change its size.
 */
export interface WordsPanel {
  /** Help that the player has asked for. */
  hint(content: Child, options?: WordsOptions): void;
  /** What the player has not asked for, such as how to start. It does not interrupt a hint. */
  note(content: Child, options?: WordsOptions): void;
  hide(): void;
  /** Leaves a hint alone. */
  hideNote(): void;
}

export interface Action {
  label: string;
  onPress(): void;
}

export interface WordsOptions {
  /** Small buttons after the words. Where one has the focus, that of the same place keeps it in the next hint. */
  actions?: Action[];
  /** Its first button takes the focus, unless one has it already. */
  takesFocus?: boolean;
  /** It outlasts moves, until it is replaced, hidden or tapped away. */
  stays?: boolean;
  /** The player has tapped it away. */
  onDismiss?(): void;
}

/** Keeps a run's save up to date. */
export interface Saver {
  /** How the player has set the board up to look and answer. It comes from storage, so check it when reading. */
  view: unknown;
  /** Moves, pauses and leaving save by themselves. This is for a change of `view` that must not wait. */
  save(): void;
}

/** What the game's screen hands a game's controllers. The signal aborts when the run leaves the screen. */
export interface PlayContext<Setup, State> extends Launcher<Setup> {
  runner: Runner<Setup, State>;
  words: WordsPanel;
  saver: Saver;
  /** False for a saved game, a restart and practice. */
  isNewBoard: boolean;
  /** The board is one that the player cannot have known, and not one that was spelt out or is played again. */
  isUnseen: boolean;
  /** The run is the game's one free game, which the player may swap for another at will. */
  isFreeGame: boolean;
  /** A lesson will start after the game's controllers, and may decline moves. */
  isLesson?: boolean;
  /** The runner's `whileBusy`, with a sign that says `label` if it takes a while. */
  whileBusy<Value>(work: Promise<Value>, label: string): Promise<Value>;
  /** Whether the game ended so lately that a tap or a key may still have been meant for play. */
  isJustOver(): boolean;
  /** Another game like this one, unless this one is just over. */
  playAgain(firstMove?: Move): void;
}

/** What a game's controllers add to the screen around the board. */
export interface PlayControls {
  /** Having it puts Hint into the bar. */
  hint?(): void;
  /** A key that the game has bound to `playAgain`. Like F2, it says yes when it is pressed again at the question. */
  newGameKey?: string;
  /** The game's own buttons. With Undo and Hint, the bar has room for two. */
  barButtons?: JQuery[];
  /** The game's own lines in the menu sheet, which closes when one is pressed. */
  menuItems?(): JQuery[];
  /** Its lines under Tools, for files and notations. */
  toolItems?(): JQuery[];
  /** Figures for the bar above the board that the state alone does not tell. */
  counters?(): Counter[];
  /** Whether the clock shows tenths of a second. */
  showsTenths?(): boolean;
  /** Makes the result sheet's part about this game. */
  summary?: MakeSummary;
}

/** `levelResults` ends with this game's. The signal aborts when the sheet closes. */
export type MakeSummary = (levelResults: readonly Result[], signal: AbortSignal) => Summary;

export interface Summary {
  /** What every player sees: a sentence or a few figures, and no button. */
  lead?: Child[];
  /** What experts find under Details. */
  details?: Child[];
  /**
   * The pieces on the board that the lead talks about, in ever smaller selections. The view moves to the first one
   * that it can show large enough to read.
   */
  subjects?: Promise<JQuery[]>;
}
