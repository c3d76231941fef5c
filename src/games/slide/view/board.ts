import $ from 'jquery';
import { onAbort } from '../../../core/signal.ts';
import { el, watchSize } from '../../../ui/dom.ts';
import { duration } from '../../../ui/motion.ts';
import { type Move, type Tiles, tileMovedBy } from '../position.ts';
import { t } from '../texts/index.ts';

export const WAYS: Record<string, readonly [x: number, y: number]> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

const FRINGE_COLOURS = 5;
const AT_REST = { shiftX: 0, shiftY: 0 };

function makeTile(tile: number, size: number): JQuery {
  const home = [(tile - 1) % size, Math.floor((tile - 1) / size)];
  return el(
    '.slide-tile',
    { 'aria-hidden': 'true', 'data-fringe': Math.min(...home) % FRINGE_COLOURS },
    el('b', String(tile)),
  ).css({
    // Without it, jQuery lays out the page before each animation to see whether the tile is hidden.
    display: 'block',
    backgroundPosition: home.map((place) => `${(100 * place) / (size - 1)}%`).join(' '),
  });
}

/**
 * The tiles on screen. They lie over the grid's cells, which name them for a screen reader, and keep their
 * order in the page: moving one into another cell would paint its picture anew.
 */
export class Board {
  readonly element: JQuery;
  readonly grid: JQuery;
  readonly cells: JQuery[];
  /** The whole picture, which covers the tiles for a peek and at the end. */
  readonly whole = el('.slide-whole');
  /** In pixels. */
  cellSide = 0;
  /** By number. 0 is the gap, where the last tile waits unseen for the end. */
  private readonly pieces: JQuery[];
  private readonly lastTile: JQuery;
  private shown: Tiles = [];
  private moving: JQuery = $();

  constructor(
    readonly size: number,
    signal: AbortSignal,
  ) {
    const upTo = (count: number): number[] => [...Array(count).keys()];
    this.cells = upTo(size * size).map((cell) => el('div', { role: 'gridcell', id: `slide-${cell}` }));
    this.lastTile = makeTile(size * size, size).addClass('slide-last');
    this.pieces = this.cells.map((_, tile) => (tile ? makeTile(tile, size).attr('data-tile', tile) : this.lastTile));
    const rows = upTo(size).map((row) => el('div', { role: 'row' }, ...this.cells.slice(row * size, (row + 1) * size)));
    this.grid = el('.slide-grid', { role: 'grid', 'aria-label': t.board }, ...rows, ...this.pieces);
    this.element = el('.tray.slide-tray', this.grid, this.whole).css('--size', size);
    watchSize(this.grid, signal, (width) => {
      this.cellSide = width / size;
    });
    onAbort(signal, () => this.moving.add(this.whole).add(this.lastTile).stop(true));
  }

  /** The cell under a pointer, whatever is still sliding there; -1 outside the board. */
  cellAt({ clientX, clientY }: PointerEvent): number {
    const { left, top, width } = this.grid[0].getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((offset) => Math.floor((offset / width) * this.size));
    return Math.min(x, y) >= 0 && Math.max(x, y) < this.size ? y * this.size + x : -1;
  }

  /** The cell of a tile or a cell that was clicked without a pointer; -1 for anything else. */
  cellOf(target: Element): number {
    const tile = $(target).closest('[data-tile]').attr('data-tile');
    return tile ? this.shown.indexOf(Number(tile)) : this.cells.findIndex((cell) => cell.is(target as HTMLElement));
  }

  /** Puts every tile in its place at once. Returns those that were elsewhere. */
  place(tiles: Tiles): JQuery {
    this.moving.stop().css(AT_REST);
    this.moving = $();
    const moved = tiles.flatMap((tile, cell) => {
      if (this.shown[cell] === tile) return [];
      const [x, y] = [cell % this.size, Math.floor(cell / this.size)];
      this.cells[cell].attr('aria-label', tile || t.gap);
      const piece = this.pieces[tile].css({ left: `${(100 * x) / this.size}%`, top: `${(100 * y) / this.size}%` });
      return tile ? piece.attr('data-cell', `${x},${y}`).get() : [];
    });
    this.shown = tiles;
    return $(moved);
  }

  /** Shows the position after one push. Tiles that were dragged part of the way go on from there. */
  slide(tiles: Tiles, move: string, dragged = 0, time = duration('quick')): void {
    this.moving = this.place(tiles);
    this.shift(move, dragged - this.cellSide);
    this.settle(time);
  }

  /** Holds the tiles of a push so many pixels along their way. */
  drag(push: string, pixels: number): void {
    const [x, y] = WAYS[push[0]];
    const gap = this.shown.indexOf(0);
    this.place(this.shown);
    this.moving = $(
      Array.from(push, (_, index) => this.pieces[this.shown[gap - (index + 1) * (x + y * this.size)]][0]),
    );
    this.shift(push[0], pixels);
  }

  settle(time = duration('quick')): void {
    this.moving.stop().animate(AT_REST, time, 'settle');
  }

  /** Marks the tile that a move would slide, or none. */
  markHint(move?: Move): JQuery {
    this.grid.find('[data-hinted]').removeAttr('data-hinted');
    return move ? this.pieces[tileMovedBy(this.shown, move)].attr('data-hinted', move) : $();
  }

  markMoment([wrong, better]: readonly number[] = []): void {
    this.grid.find('.wrong').removeClass('wrong');
    this.pieces[wrong]?.addClass('wrong');
    this.markHint(([...'UDLR'] as Move[]).find((move) => better && tileMovedBy(this.shown, move) === better));
  }

  /** The last tile fades in, and then the seams close. */
  showSolved(isSolved: boolean, isGradual: boolean): void {
    if (isSolved === this.element.hasClass('solved')) return;
    this.element.toggleClass('solved', isSolved);
    const time = isSolved && isGradual ? duration('slow') : 0;
    const look = { opacity: Number(isSolved) };
    this.whole.stop().css('opacity', 0);
    this.lastTile.stop().animate(look, time, () => this.whole.animate(look, time));
  }

  private shift(move: string, pixels: number): void {
    const [x, y] = WAYS[move];
    this.moving.css({ shiftX: x * pixels, shiftY: y * pixels });
  }
}
