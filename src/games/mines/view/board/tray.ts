import { button } from '../../../../ui/controls/buttons.ts';
import { icon } from '../../../../ui/controls/icons.ts';
import { el, fill, svg } from '../../../../ui/dom/elements.ts';
import { watchSize } from '../../../../ui/dom/lifetimes.ts';
import { hasMouse } from '../../../../ui/input/keys.ts';
import { t } from '../../locales/index.ts';
import { allCells, allHoles, type Size, touching } from '../../rules/geometry.ts';
import { cellSizeSetting, seenWholeSetting } from '../../settings.ts';
import { ZOOM_IN, ZOOM_OUT } from '../icons.ts';
import { CELL, fitBoard, KEY_STRIP } from './fit.ts';
import { type Grid, VAST } from './grid.ts';
import { PanZoom, type Viewpoint } from './pan-zoom.ts';
import { isCarved, type Point } from './tiling.ts';

/** In cells: this much is shown around those that are talked about, where there is room. */
const MARGIN = 2;
/** In pixels: a narrower drawing has no room for the zoom key's name. */
const NARROW = 200;
/** In pixels: from this height on there is room for keys under the board, with their names. */
const TALL = 480;

/** What the player is looking at, and the cells' size in pixels before the zoom. */
interface Place {
  viewpoint: Viewpoint;
  cellSize: number;
}

/** The frame around the grid: it fits the cells to the drawing, and pans and zooms where they are small or cannot fit. */
export class Tray {
  /** Fills the drawing. */
  readonly root: JQuery;
  readonly element: JQuery;
  /** Holds the grid and whatever is drawn over it. */
  readonly field: JQuery;
  readonly camera: PanZoom;
  /** For keys that belong beside the board. Fill it before the tray has its size. */
  readonly keys = el('.mines-keys');
  /** Set it before the tray has its size, to open where the player last looked. */
  firstViewpoint?: Viewpoint;
  /** Unset it before the tray has its size, for a board that must lie as it does elsewhere. */
  mayTurn = true;
  /** Of a carved field: the ground under its cells, and the frame that follows its outline. */
  private readonly outlines?: { bed: JQuery; frame: JQuery };
  private cellSize = 0;
  /** Where the last layout was asked to look, and where its edges let it. Turning back returns to the first. */
  private kept?: { asked: Place; got?: Viewpoint };
  private drawingSize: Size = { width: 0, height: 0 };
  /** The most that can show of the board. */
  private room: Size = this.drawingSize;
  private talkedAbout: number[] = [];

  constructor(
    private readonly drawing: JQuery,
    private readonly grid: Grid,
    signal: AbortSignal,
  ) {
    // Hidden until it has a size, so that the cells are laid out once.
    this.field = el('.mines-field', { hidden: '' }, grid.element);
    this.camera = new PanZoom(this.field, signal);
    this.element = el('.tray', this.camera.element);
    const zoom = button('', () => (this.camera.isWhole ? this.zoomIn(grid.cursor) : this.zoomOut())).addClass(
      'mines-zoom',
    );
    this.root = el('.mines', this.element, zoom, this.keys)
      .attr('data-rule', grid.field.rule ?? null)
      .toggleClass('hex', grid.field.grid === 'hex')
      .appendTo(drawing);
    if (isCarved(grid.field)) this.root.addClass('carved');
    if (isCarved(grid.field) && grid.cells.length <= VAST) {
      const [bed, frame] = ['svg.mines-bed', 'svg.mines-frame'].map((part) => svg(part, { 'aria-hidden': 'true' }));
      this.outlines = { bed: bed.prependTo(this.field), frame: frame.prependTo(this.element) };
      this.root.addClass('outlined');
    }

    let shownLabel = '';
    this.camera.zoomed.listen(() => {
      const { isWhole, wholeScale } = this.camera;
      const label = isWhole ? t.zoomIn : t.wholeBoard;
      this.root.toggleClass('pans', wholeScale < 1 || !isWhole).toggleClass('too-large', wholeScale < 1);
      if (label !== shownLabel) fill(zoom, icon(isWhole ? ZOOM_IN : ZOOM_OUT), el('span', label));
      shownLabel = label;
    });
    watchSize(drawing, signal, (width, height) => {
      this.drawingSize = { width, height };
      this.layOut();
    });
    cellSizeSetting.watch(() => {
      this.layOut();
      // An earlier zoom would hide the size that was asked for.
      this.camera.lookFrom({ ...this.camera.viewpoint, zoom: 1 });
      this.reveal(grid.cursor, Infinity);
    }, signal);
  }

  /** Undefined for a board that fits and is seen whole. */
  get viewpoint(): Viewpoint | undefined {
    if (this.cellSize === 0) return this.firstViewpoint;
    const { wholeScale, isWhole, viewpoint } = this.camera;
    return wholeScale < 1 || !isWhole ? this.turned(viewpoint) : undefined;
  }

  /** Brings a cell into view, with `margin` cells around it. */
  reveal(cell: number, margin = 1): void {
    this.camera.reveal(this.middleOf(cell), (margin + 0.5) * this.cellSize);
  }

  /** Shows these cells now and after each change of size. Where they lie too far apart, the later ones win. */
  keepInView(cells: number[]): void {
    this.talkedAbout = cells;
    if (cells.length === 0 || this.cellSize === 0) return;
    this.zoomToFit(cells);
    for (const margin of [MARGIN, 0]) for (const cell of cells) this.reveal(cell, margin);
  }

  /** A finger hides the cell that it is on, and those beside it. */
  get hasSmallCells(): boolean {
    return this.cellSize * this.camera.scale < CELL.small;
  }

  /** No finger can pick one cell, so a tap means "show me this part". */
  get isTooSmallToTap(): boolean {
    return this.cellSize * this.camera.scale < CELL.hittable && matchMedia('(pointer: coarse)').matches;
  }

  zoomIn(cell: number): void {
    if (seenWholeSetting.get() !== null) seenWholeSetting.set(null);
    this.camera.zoomTo(Math.max(1, this.camera.wholeScale * 1.4), this.middleOf(cell));
  }

  /** Out until the cells show together, but never so far that marks cannot be told apart. */
  private zoomToFit(cells: number[]): void {
    const { camera, cellSize, room } = this;
    const middles = cells.map((cell) => this.middleOf(cell));
    const span = (places: number[]): number => Math.max(...places) - Math.min(...places) + 1.5 * cellSize;
    const fitting = Math.min(
      room.width / span(middles.map(({ x }) => x)),
      room.height / span(middles.map(({ y }) => y)),
    );
    const legible = Math.min(1, CELL.legible / cellSize);
    const zoom = Math.max(legible, Math.min(camera.scale, fitting));
    if (zoom !== camera.scale) camera.lookFrom({ ...camera.viewpoint, zoom });
  }

  private zoomOut(): void {
    seenWholeSetting.set(this.sizeKey);
    this.camera.showWhole();
  }

  private get sizeKey(): string {
    return `${this.grid.field.width}x${this.grid.field.height}`;
  }

  private middleOf(cell: number): Point {
    const { x, y } = this.grid.tiling.middleOf(cell);
    return { x: x * this.cellSize, y: y * this.cellSize };
  }

  private layOut(): void {
    const { grid, camera } = this;
    const { width: across, height: down } = this.drawingSize;
    const { clientWidth, clientHeight } = this.drawing.parent()[0] ?? this.drawing[0];
    const area = { width: Math.max(across, clientWidth), height: Math.max(down, clientHeight) };
    const strip = this.keys.is(':empty') ? 0 : KEY_STRIP;
    const isSideways = across > down && (strip === 0 || down < TALL);
    const left = isSideways ? { width: across - strip, height: down } : { width: across, height: down - strip };
    const fit = fitBoard(grid.field, left, cellSizeSetting.get(), hasMouse(), area, this.mayTurn);
    if (!fit) return;
    const isFirst = this.cellSize === 0;
    const place = isFirst ? undefined : this.place;
    this.cellSize = fit.cellSize;
    this.room = fit.room;
    grid.turn(fit.isTurned);
    const { width, height } = grid.tiling.extent;
    this.drawOutlines();
    this.root
      .toggleClass('sideways', isSideways)
      .toggleClass('narrow', across < NARROW)
      .toggleClass('bare', fit.isBare)
      .toggleClass('turned', fit.isTurned);
    this.field.css('--cell', `${this.cellSize}px`).prop('hidden', false);
    camera.layOut(
      { width: width * this.cellSize, height: height * this.cellSize },
      fit.room,
      this.cellSize < CELL.roomy,
    );
    if (isFirst && this.firstViewpoint) camera.lookFrom(this.turned(this.firstViewpoint));
    else if (isFirst && seenWholeSetting.get() === this.sizeKey) camera.lookFrom({ zoom: 'whole', x: 0.5, y: 0.5 });
    else if (place) this.returnTo(place);
    else this.reveal(grid.cursor, Infinity);
    this.keepInView(this.talkedAbout);
  }

  private get place(): Place | undefined {
    const { viewpoint, cellSize, kept } = this;
    if (kept && JSON.stringify(kept.got) === JSON.stringify(viewpoint)) return kept.asked;
    return viewpoint && { viewpoint, cellSize };
  }

  /** The same cells in the middle, and as large as they were where the player has zoomed. */
  private returnTo(asked: Place): void {
    const { zoom, x, y } = this.turned(asked.viewpoint);
    this.camera.lookFrom({
      zoom: zoom === 'whole' || zoom === 1 ? zoom : (zoom * asked.cellSize) / this.cellSize,
      x,
      y,
    });
    this.kept = { asked, got: this.viewpoint };
  }

  private drawOutlines(): void {
    const { field, tiling } = this.grid;
    const { width, height } = tiling.extent;
    if (!this.outlines) return;
    // A small hole that showed the page would pass for an open cell, and plain wood for a covered one.
    const plugged = allHoles(field).filter((hole) => touching(field, hole).length > 5);
    const draw = (picture: JQuery, places: number[]): JQuery =>
      fill(picture, svg('path', { d: tiling.outlineOf(places) })).attr('viewBox', `0 0 ${width} ${height}`);
    draw(this.outlines.bed, allCells(field));
    const bores = plugged
      .map((hole) => tiling.middleOf(hole))
      .map(({ x, y }) => svg('circle', { cx: x, cy: y, r: 0.2 }));
    draw(this.outlines.frame, [...allCells(field), ...plugged]).append(bores);
  }

  /** From the board's own directions to the screen's, or back. */
  private turned({ zoom, x, y }: Viewpoint): Viewpoint {
    return this.grid.isTurned ? { zoom, x: y, y: x } : { zoom, x, y };
  }
}
