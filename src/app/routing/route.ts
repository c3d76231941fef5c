export interface Route {
  /** The screen's own `main`, empty and in the page. */
  root: JQuery;
  name: string;
  query: string;
  /** Aborts when the player leaves the screen. */
  signal: AbortSignal;
  /** Draws the screen that the address now names, afresh. */
  redraw(): Promise<void>;
}

export const nameScreen = (title?: string): void => {
  document.title = title ? `${title} · Pocket Classics` : 'Pocket Classics';
};
