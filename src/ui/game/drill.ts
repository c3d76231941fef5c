import type { Runner } from '../../core/runner.ts';
import type { Action, Saver, WordsPanel } from './play.ts';

/** A drill's position, with its goal. It is played like a run, but it is not saved and leaves no result. */
export interface DrillBoard<Setup = unknown, State = unknown, OwnRenderer = unknown> {
  setup: Setup;
  /** The position that it begins in, where that is not the setup's start. */
  state?: State;
  /** Its first real move decides it, so a player who leaves it has not begun it. */
  isOneMove?: boolean;
  /** One short sentence that says what to do. It stays in sight. */
  task: string;
  /** Says to a screen reader, after the task, what only the drawing shows. */
  places?: string;
  /** Binds the game's input, draws its marks, and watches for the goal. The renderer already shows the position. */
  startControllers(context: DrillContext<Setup, State>, renderer: OwnRenderer): DrillControls;
}

export interface DrillContext<Setup, State> {
  /** Aborts when the drill leaves the screen. */
  signal: AbortSignal;
  runner: Runner<Setup, State>;
  words: WordsPanel;
  /** Keeps nothing. It is here so that a drill can use the game's own input. */
  saver: Saver;
  /**
   * Ends the drill, with a sentence that says why; it may be called from a runner's event. From then on no move is
   * taken and no tick passes. The board stays on screen with its marks, so a missed drill should mark the answer.
   */
  end(isSolved: boolean, text: string, extras?: VerdictExtras): void;
}

export interface VerdictExtras {
  /** Offered after the sentence. */
  more?: Action;
  /** Says to a screen reader where the answer's marks are. */
  places?: string;
}

export interface DrillControls {
  /** At most one, such as Minesweeper's Flag switch. */
  barButtons?: JQuery[];
  /** The player gives up: show the answer, and then call `end`. */
  showAnswer(): void;
}
