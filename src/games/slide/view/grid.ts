import $ from 'jquery';
import { onAbort } from '../../../core/signal.ts';
import { el } from '../../../ui/dom/elements.ts';
import { watchSize } from '../../../ui/dom/lifetimes.ts';
import { duration, tween } from '../../../ui/look/motion.ts';
import { t } from '../locales/index.ts';
import { type Shape, type Tiles, tileMovedBy } from '../rules/geometry.ts';
import { cellDepth } from '../solver/fringe.ts';
import { backgroundOf, type Crop, sliceOf } from './pictures/crop.ts';
import { asFace, withShape } from './pictures/faces.ts';

export const WAY_STEPS: Record<string, readonly [x: number, y: number]> = {
  U: [0, -1],
  D: [0, 1],
  L: [-1, 0],
  R: [1, 0],
};

/** The move that an arrow key stands for. */
export const arrowOf = ({ key }: KeyboardEvent): string | undefined => /^Arrow(.)/.exec(key)?.[1];

const FRINGE_COLOURS = 5;

function makeTile(tile: number, shape: Shape): JQuery {
  const fringe = cellDepth(shape, tile - 1) % FRINGE_COLOURS;
  return el('.slide-tile', { 'aria-hidden': 'true', 'data-fringe': fringe }, el('b', String(tile)));
}

/**
 * The tiles on screen. They lie over the grid's cells, which name them for a screen reader, and keep their
 * order in the page: moving one into another cell would paint its picture anew.
 */
export class Grid {
  readonly element: JQuery;
  /** The part within the frame, which takes input. */
  readonly surface: JQuery;
  readonly cells: JQuery[];
  /** The whole picture, which covers the tiles for a peek and at the end. */
  readonly whole = el('.slide-whole');
  /** In pixels. */
  cellSide = 0;
  /** By number. 0 is the gap, where the last tile waits unseen for the end. */
  readonly pieces: JQuery[];
  private shown: Tiles = [];
  /** The cells whose tiles are off their places, and how far: in pixels along a move's way. */
  private moving = { cells: [] as number[], move: 'U', pixels: 0 };
  /** The push that a finger holds part of the way. */
  private dragged?: { push: string; pixels: number };
  private settling?: JQuery<object>;

  constructor(
    readonly shape: Shape,
    signal: AbortSignal,
  ) {
    const { width, height } = shape;
    const upTo = (count: number): number[] => [...Array(count).keys()];
    this.cells = upTo(width * height).map((cell) => el('div', { role: 'gridcell', id: `slide-${cell}` }));
    const lastTile = makeTile(width * height, shape).addClass('slide-last');
    this.pieces = this.cells.map((_, tile) => (tile ? makeTile(tile, shape).attr('data-tile', tile) : lastTile));
    const rows = upTo(height).map((row) =>
      el('div', { role: 'row' }, ...this.cells.slice(row * width, (row + 1) * width)),
    );
    this.surface = el('.slide-grid', { role: 'grid', 'aria-label': t.board.label }, ...rows, ...this.pieces);
    this.element = withShape(el('.tray.slide-tray', this.surface, asFace(this.whole, shape)), shape);
    // In whole pixels, as a tile that is moved by a fraction of one is blurred.
    watchSize(this.element, signal, (pixels) => {
      this.cellSide = Math.floor(pixels / width);
      for (const part of [this.surface, this.whole])
        part.css({ width: this.cellSide * width, height: this.cellSide * height });
    });
    onAbort(signal, () => {
      for (const animated of [this.settling, this.whole]) animated?.stop(true);
    });
  }

  /** The cell under a pointer, whatever is still sliding there; -1 outside the board. */
  cellAt({ clientX, clientY }: PointerEvent): number {
    const { width, height } = this.shape;
    const box = this.surface[0].getBoundingClientRect();
    const [x, y] = [clientX - box.left, clientY - box.top].map((offset) => Math.floor((offset / box.width) * width));
    return Math.min(x, y) >= 0 && x < width && y < height ? y * width + x : -1;
  }

  /** Gives each tile its slice of this part of the picture. */
  cut(part: Crop): void {
    const { pieces, shape } = this;
    for (const [tile, piece] of pieces.entries())
      piece.css(backgroundOf(sliceOf(part, shape, (tile || pieces.length) - 1)));
  }

  /** The cell of a tile or a cell that was clicked without a pointer; -1 for anything else. */
  cellOf(target: Element): number {
    const tile = $(target).closest('[data-tile]').attr('data-tile');
    return tile ? this.shown.indexOf(Number(tile)) : this.cells.findIndex((cell) => cell.is(target as HTMLElement));
  }

  /** Puts every tile in its place at once. */
  place(tiles: Tiles): void {
    this.hold(this.rearrange(tiles), 'U', 0);
  }

  /** Shows the position after one push. Tiles that were dragged part of the way go on from there. */
  slide(tiles: Tiles, push: string, time = duration('quick')): void {
    const headStart = this.dragged?.push === push ? this.dragged.pixels : 0;
    this.hold(this.rearrange(tiles), push[0], headStart - this.cellSide);
    this.settle(time);
  }

  /** Holds the tiles of a push so many pixels along their way. */
  drag(push: string, pixels: number): void {
    const [x, y] = WAY_STEPS[push[0]];
    const gap = this.shown.indexOf(0);
    const cells = Array.from(push, (_, index) => gap - (index + 1) * (x + y * this.shape.width));
    this.hold(cells, push[0], pixels);
    this.dragged = { push, pixels };
  }

  /** One animation takes all the tiles of a push to their places. */
  settle(time = duration('quick')): void {
    const { pixels } = this.moving;
    this.dragged = undefined;
    this.settling?.stop();
    this.settling = tween(time, 'settle', (share) => this.shift(pixels * (1 - share)));
  }

  pieceMovedBy(move: string): JQuery {
    return this.pieces[tileMovedBy({ width: this.shape.width, tiles: this.shown }, move)];
  }

  /** A solved board has its last tile and no seams. */
  showSolved(isSolved: boolean): void {
    if (isSolved === this.element.hasClass('solved')) return;
    this.element.toggleClass('solved', isSolved);
    for (const part of [this.whole, this.pieces[0]]) part.stop().css('opacity', Number(isSolved));
  }

  /** Names the tiles' new cells, and returns those that have a new tile, which is yet to be moved there. */
  private rearrange(tiles: Tiles): number[] {
    this.hold([], 'U', 0);
    const changed = [...tiles.keys()].filter((cell) => tiles[cell] !== this.shown[cell]);
    this.shown = tiles;
    for (const cell of changed) {
      const tile = tiles[cell];
      this.cells[cell].attr('aria-label', String(tile || t.board.gap));
      if (tile)
        this.pieces[tile].attr('data-cell', `${cell % this.shape.width},${Math.floor(cell / this.shape.width)}`);
    }
    return changed.filter((cell) => tiles[cell]);
  }

  private hold(cells: number[], move: string, pixels: number): void {
    this.settling?.stop();
    this.settling = undefined;
    this.dragged = undefined;
    if (this.moving.pixels) this.shift(0);
    this.moving = { cells, move, pixels };
    this.shift(pixels);
  }

  /** A tile's place is all in its transform, so a push lays out and paints nothing. */
  private shift(pixels: number): void {
    const { moving } = this;
    const { width } = this.shape;
    const [x, y] = WAY_STEPS[moving.move].map((way) => pixels && (way * pixels) / this.cellSide);
    moving.pixels = pixels;
    for (const cell of moving.cells) {
      const [across, down] = [(cell % width) + x, Math.floor(cell / width) + y];
      // For each tile in each frame, where `.css` was measured to take half of the animation's script time.
      this.pieces[this.shown[cell]][0].style.transform = `translate(${100 * across}%,${100 * down}%)`;
    }
  }
}
