import type { Change } from '../../core/change.ts';

/** Draws states and marks. It gives no command and asks no solver, so a replay needs nothing else. */
export interface Renderer<State = unknown, Marks = unknown> {
  /** What the player thinks of as the board: it is kept clear of the result and of words. */
  readonly board: JQuery;
  /** Animates `change` where there is one, and otherwise shows the state at once. */
  draw(state: State, change?: Change<State>): void;
  /** Points out places on the board, or none. The next `draw` may wipe them. */
  mark?(marks: Marks | undefined): void;
  /** Takes the keyboard's focus. */
  focus(): void;
  /** Boards that pan: brings the latest move into view. */
  revealLatestMove?(): void;
  /** Games that tick: paints the state, `progress` of the way through its tick, at `time` on the run's clock. */
  paint?(progress: number, time: number): void;
  /** Games that tick: how far down the window the player must look, which the countdown keeps clear of. */
  watchedHeight?(): number;
}

export type MarksOf<Own> = Own extends { mark(marks: infer Marks): void } ? NonNullable<Marks> : unknown;

/** A place in a replay that the review has something to say about. */
export interface Moment<Marks = unknown> {
  /** The step at which the replay stops for it, and from which "Play on from here" starts. */
  step: number;
  tone: 'good' | 'bad' | 'neutral';
  text: string;
  /** What the text is about, for the game's renderer. */
  marks?: Marks;
}

/** The phases of a finished game. */
export interface ReviewTable {
  /** For the cells, and not for the names. */
  headings: string[];
  /** Each leads to its step of the replay. A cell is a figure, and perhaps a lesser one under it. */
  rows: { step: number; name: string; cells: string[][] }[];
  notes: string[];
}
