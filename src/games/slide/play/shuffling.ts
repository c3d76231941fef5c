import { childController, onAbort } from '../../../core/signal.ts';
import { working } from '../../../ui/controls/busy-sign.ts';
import { el } from '../../../ui/dom/elements.ts';
import { after, listen } from '../../../ui/dom/lifetimes.ts';
import { t } from '../locales/index.ts';
import { applyMoves, type Board, solvedBoard } from '../rules/geometry.ts';
import type { Grid } from '../view/grid.ts';
import { askEngine } from './engine.ts';

const LENGTH = 2000;
const SHORTEST_INTERVAL = 40;

/** Leads the board from solved to `goal` by legal moves. A tap or a key skips to the end. `side` says so meanwhile. */
export function showShuffle(grid: Grid, side: JQuery, goal: Board, signal: AbortSignal): Promise<void> {
  const showing = childController(signal);
  const end = (): void => showing.abort();
  const sign = el('p.slide-shuffling', { role: 'status' }, working(t.board.shuffling)).appendTo(side);
  const endsAt = performance.now() + LENGTH;
  let board = solvedBoard(grid.shape);
  let timer: ReturnType<typeof setInterval> | undefined;
  grid.place(board.tiles);

  askEngine('shuffle', goal, showing.signal).then((moves) => {
    const interval = Math.max(SHORTEST_INTERVAL, (endsAt - performance.now()) / (moves.length + 1));
    let left = moves;
    timer = setInterval(() => {
      if (!left) return end();
      // By the clock, so that a slow phone shuffles no longer than a fast one.
      const turns = Math.max(1, (endsAt - performance.now()) / interval);
      const last = Math.max(1, Math.round(left.length / turns)) - 1;
      const before = applyMoves(board, left.slice(0, last)) as Board;
      board = applyMoves(before, left[last]) as Board;
      grid.place(before.tiles);
      grid.slide(board.tiles, left[last], interval);
      left = left.slice(last + 1);
    }, interval);
  }, end);
  after(LENGTH, showing.signal, () => timer ?? end());
  listen<KeyboardEvent>(document, 'pointerdown keydown', showing.signal, ({ repeat }) => repeat || end());

  return new Promise((resolve) =>
    onAbort(showing.signal, () => {
      clearInterval(timer);
      sign.remove();
      grid.place(goal.tiles);
      resolve();
    }),
  );
}
