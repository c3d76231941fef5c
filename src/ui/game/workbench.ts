import type { Child } from '../dom/elements.ts';
import type { Input } from '../input/paste-and-drop.ts';
import type { Maker, Shelf } from './making.ts';
import type { WordsPanel } from './play.ts';
import type { Renderer } from './renderer.ts';

/** Each is a route, with `?game=` where several games have it. */
export type WorkbenchName = 'analysis' | 'make';

/** A screen on which the player works on a board and plays no run. It is a download of its own. */
export interface Workbench {
  title(): string;
  /** Fills the frame. What was pasted or sent to the screen follows at once, so it must be watching for that. */
  open(context: WorkbenchContext): void;
}

/** The parts around a board, as in play but for the clock. */
export interface Frame {
  readonly root: JQuery;
  /** For screen readers only, until it loses the class `unseen`. */
  readonly heading: JQuery;
  /** At the end of the bar above the board. */
  readonly tools: JQuery;
  readonly boardArea: JQuery;
  /** In thumb reach. */
  readonly bar: JQuery;
  showCaption(...parts: Child[]): void;
  showPhase(phase: 'busy' | 'ready'): void;
  /** Clears the board area, and returns the element for a board to fill. */
  newDrawing(): JQuery;
}

export interface WorkbenchContext {
  /** Aborts when the player leaves the screen. */
  signal: AbortSignal;
  /** Of the link that opened it, which has given way to the plain route. */
  parameters: URLSearchParams;
  frame: Frame;
  /** Gives a new drawing's board the focus, and its place for words. */
  wordsFor(drawing: JQuery, board: Pick<Renderer, 'board' | 'focus'>, signal: AbortSignal): WordsPanel;
  /** Puts the key to what the player has made among the frame's tools. */
  shelfFor<Setup>(maker: Maker<Setup>): Shelf<Setup>;
  /** Says why a file or a text is of no use here, and offers it to a game that can open it. */
  turnDown(input: Input, cause: string): void;
  /** The way to open it in another game, if one takes it. */
  findOtherUse(input: Input): Promise<(() => void) | undefined>;
}
