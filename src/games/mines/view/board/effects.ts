import $ from 'jquery';
import { svg } from '../../../../ui/dom/elements.ts';
import { duration, tween } from '../../../../ui/look/motion.ts';
import { distance } from '../../rules/geometry.ts';
import { actionOf, cellOf, MARK, OPEN, rules, type State } from '../../rules/rules.ts';
import { bloom } from './bloom.ts';
import type { Grid } from './grid.ts';

/** In cells from the finger. The ripple's work is capped here, about where a phone's screen ends. */
const RIPPLE_REACH = 14;
const RIPPLE_RINGS = 7;
const RING_TIME = 30;
const FADING_RINGS = 4;
/** A lid's share of its cell, before the stroke that rounds it. */
const LID = 0.6;

/** What a move looks like, once the grid already shows its outcome. */
export class Effects {
  private readonly lids = svg('svg.mines-lids', { 'aria-hidden': 'true' });
  private moving?: JQuery<object>;

  constructor(
    private readonly grid: Grid,
    field: JQuery,
  ) {
    field.append(this.lids);
  }

  finish(): void {
    this.moving?.finish();
    this.moving = undefined;
  }

  show(move: number, before: State, state: State): void {
    const cell = cellOf(move);
    if (actionOf(move) === MARK) this.dropMark(cell);
    else if (state.fatal.length > 0) this.burst(state.fatal[0]);
    else if (!$.fx.off && rules.status(state) === 'won') this.moving = bloom(this.grid, state, cell);
    else if (!$.fx.off && (state.opened > before.opened + 1 || before.cells[cell] === OPEN))
      this.ripple(cell, before, state);
  }

  private dropMark(cell: number): void {
    this.moving = $(this.grid.cells[cell])
      .children()
      .css({ shiftY: -16, grow: 1.7 })
      .animate({ shiftY: 0, grow: 1 }, duration('calm'), 'spring');
  }

  private burst(cell: number): void {
    this.moving = $(this.grid.cells[cell]).css({ grow: 2 }).animate({ grow: 1 }, duration('slow'), 'spring');
  }

  /** Lays a picture of the lids over the opened cells, one path for each ring, and fades them from the finger outwards. */
  private ripple(origin: number, before: State, state: State): void {
    const { grid } = this;
    const middle = grid.placeOf(origin);
    const [left, top] = [middle.column - RIPPLE_REACH, middle.row - RIPPLE_REACH];
    const rings: number[][] = [];
    for (let row = Math.max(0, top); row < Math.min(grid.rows, middle.row + RIPPLE_REACH); row++) {
      for (let column = Math.max(0, left); column < Math.min(grid.columns, middle.column + RIPPLE_REACH); column++) {
        const cell = grid.cellAt({ column, row });
        if (state.cells[cell] !== OPEN || before.cells[cell] === OPEN || cell === origin) continue;
        const ring = Math.min(RIPPLE_RINGS - 1, Math.floor(distance(grid.field, origin, cell) / 1.5));
        rings[ring] ??= [];
        rings[ring].push(cell);
      }
    }
    if (rings.length === 0) return;
    const paths = rings.map((cells) => svg('path', { d: grid.tiling.outlineOf(cells, LID) }).appendTo(this.lids));
    const last = rings.length + FADING_RINGS;
    this.lids.attr('viewBox', `0 0 ${grid.tiling.extent.width} ${grid.tiling.extent.height}`);
    this.moving = tween(last * RING_TIME, 'linear', (share) => {
      const front = 1 + share * (last - 1);
      paths.forEach((path, ring) => {
        path.css('opacity', 1 - (front - ring) / FADING_RINGS);
      });
      if (share === 1) this.lids.empty();
    });
  }
}
