import { childController, onAbort } from '../../../core/signal.ts';
import { working } from '../../../ui/controls.ts';
import { el, listen } from '../../../ui/dom.ts';
import { applyMoves, solvedTiles, type Tiles } from '../position.ts';
import { shuffleMoves } from '../shuffle.ts';
import { t } from '../texts/index.ts';
import type { Board } from './board.ts';

const LENGTH = 2000;
const SHORTEST_INTERVAL = 40;

/** Leads the board from solved to `goal` by legal moves. A tap or a key skips to the end. */
export function showShuffle(board: Board, goal: Tiles, signal: AbortSignal): Promise<void> {
  const showing = childController(signal);
  const moves = shuffleMoves(goal);
  const interval = Math.max(SHORTEST_INTERVAL, LENGTH / (moves.length + 1));
  const sign = el('p.busy-sign', { role: 'status' }, working(t.shuffling)).appendTo(board.element);
  const startedAt = performance.now();
  let tiles = solvedTiles(board.size);
  let played = 0;
  board.place(tiles);

  const timer = setInterval(() => {
    // By the clock, so that a slow phone shuffles no longer than a fast one.
    const due = Math.round(((performance.now() - startedAt) / LENGTH) * (moves.length + 1));
    if (due > moves.length) return showing.abort();
    if (due <= played) return;
    const before = applyMoves(tiles, moves.slice(played, due - 1)) as Tiles;
    tiles = applyMoves(before, moves[due - 1]) as Tiles;
    played = due;
    board.place(before);
    board.slide(tiles, moves[due - 1], 0, interval);
  }, interval);
  listen<KeyboardEvent>(document, 'pointerdown keydown', showing.signal, ({ repeat }) => repeat || showing.abort());

  return new Promise((resolve) =>
    onAbort(showing.signal, () => {
      clearInterval(timer);
      sign.remove();
      board.place(goal);
      resolve();
    }),
  );
}
