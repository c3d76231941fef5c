import { el } from '../../../../ui/dom/elements.ts';
import { type Field, neighbour } from '../../rules/geometry.ts';
import { type State, THINGS } from '../../rules/state.ts';
import { PRESSED_MEALS } from '../../rules/traits/crates.ts';
import { bearingOf } from '../../rules/traits/moving.ts';
import { Brush, type Look, type Palette, type Snapshot } from './brush.ts';
import { type Area, MARKED, type Shape } from './shape.ts';

const cellsIn = ({ left, top, right, bottom }: Area): number => (right - left) * (bottom - top);

const join = (one: Area, other: Area): Area => ({
  left: Math.min(one.left, other.left),
  top: Math.min(one.top, other.top),
  right: Math.max(one.right, other.right),
  bottom: Math.max(one.bottom, other.bottom),
});

/** Joins areas wherever that makes no more to paint. */
function merge(areas: readonly Area[]): Area[] {
  const merged: Area[] = [];
  const waiting = [...areas];
  for (let area = waiting.pop(); area; area = waiting.pop()) {
    const own = area;
    const index = merged.findIndex((other) => cellsIn(join(own, other)) <= cellsIn(own) + cellsIn(other));
    // What is joined may now cover a third.
    if (index < 0) merged.push(own);
    else waiting.push(join(own, merged.splice(index, 1)[0]));
  }
  return merged;
}

const shapesIn = ({ snake, second, ghost }: Snapshot): (Shape | undefined)[] => [snake, second?.snake, ghost];

/** Whether all that differs between two poses lies in their lively cells. */
function follows(before?: Shape, after?: Shape): boolean {
  if (!before || !after) return before === after;
  const steps = after.state.steps - before.state.steps;
  const meals = after.state.score - before.state.score;
  const shrinkage = before.cells.length - after.cells.length;
  return Math.min(steps, meals) >= 0 && steps + Math.abs(shrinkage) <= MARKED && meals <= PRESSED_MEALS;
}

/** The cells on which a thing has come or gone. */
function changedCells(before: State, after: State): number[] {
  const lacking = (one: State, other: State): number[] =>
    THINGS.flatMap((thing) => one[thing].filter((cell) => !other[thing].includes(cell)));
  return before === after ? [] : [...lacking(before, after), ...lacking(after, before)];
}

/** The cells of each thing that stirs, springs up or slides in the course of a step. */
function livelyThings(state: State): number[][] {
  const { field, food, sprung, slid } = state;
  const ways = slid.map((cell) => [cell, neighbour(field, cell, bearingOf(state, cell) ^ 2)]);
  return [...(food.length === 1 ? food : []), ...sprung].map((cell) => [cell]).concat(ways);
}

/** A line of cells, cut where it leaps over the rim or through a portal: one area around it would be most of the field. */
function unbroken({ width }: Field, cells: Iterable<number>): number[][] {
  const pieces: number[][] = [];
  let previous = Number.NaN;
  for (const cell of cells) {
    const isInRow = Math.abs(cell - previous) === 1 && Math.max(cell, previous) % width !== 0;
    if (isInRow || Math.abs(cell - previous) === width) pieces[pieces.length - 1].push(cell);
    else pieces.push([cell]);
    previous = cell;
  }
  return pieces;
}

/** The canvas. A frame repaints only what moves, so a long snake costs no more than a short one. */
export class FieldCanvas {
  readonly canvas = el('canvas');
  private readonly context = (this.canvas[0] as HTMLCanvasElement).getContext('2d', { alpha: false });
  private whole: Area = { left: 0, top: 0, right: 0, bottom: 0 };
  private style?: { brush: Brush; look: Look };
  private stale: Area[] = [];
  private painted?: Snapshot;

  /** Gives each cell as many whole device pixels as fit the room, and returns its size in CSS pixels. */
  fit({ width, height }: Field, roomWidth: number, roomHeight: number, palette: Palette, look: Look): number {
    this.whole = { left: 0, top: 0, right: width, bottom: height };
    const scale = Math.max(1, Math.floor(devicePixelRatio * Math.min(roomWidth / width, roomHeight / height)));
    const size = scale / devicePixelRatio;
    this.canvas.prop({ width: width * scale, height: height * scale });
    this.canvas.css({ width: width * size, height: height * size });
    if (this.context) this.style = { brush: new Brush(this.context, palette, scale), look };
    this.spoil();
    return size;
  }

  /** Has the next frame paint everything. */
  spoil(): void {
    this.stale = [this.whole];
  }

  paint(snapshot: Snapshot): void {
    if (!this.style) return;
    const { brush, look } = this.style;
    const { context, scale } = brush;
    const { state } = snapshot.snake;
    const { painted } = this;
    const shapes = shapesIn(snapshot);
    if (!painted || !shapesIn(painted).every((before, index) => follows(before, shapes[index]))) this.spoil();
    this.painted = snapshot;
    for (const cell of changedCells(painted?.snake.state ?? state, state)) this.stale.push(this.areaAround([cell]));
    const spans = [...shapes.flatMap((shape) => shape?.livelyCells() ?? []), ...livelyThings(state)];
    const lively = spans.flatMap((cells) => unbroken(state.field, cells)).map((cells) => this.areaAround(cells));
    for (const area of merge([...this.stale, ...lively])) {
      context.save();
      // The outer half of the border cells stays as it is, as things beyond the area may reach into it.
      const inset = (side: keyof Area, way: number): number =>
        area[side] * scale + (area[side] === this.whole[side] ? 0 : way * (scale >> 1));
      const [x, y] = [inset('left', 1), inset('top', 1)];
      context.beginPath();
      context.rect(x, y, inset('right', -1) - x, inset('bottom', -1) - y);
      context.clip();
      context.scale(scale, scale);
      look(brush, snapshot, area);
      context.restore();
    }
    this.stale = lively;
  }

  private areaAround(cells: readonly number[]): Area {
    const { right: width, bottom: height } = this.whole;
    const area = { left: width, top: height, right: 0, bottom: 0 };
    for (const cell of cells) {
      const x = cell % width;
      const y = (cell - x) / width;
      area.left = Math.max(0, Math.min(area.left, x - 1));
      area.top = Math.max(0, Math.min(area.top, y - 1));
      area.right = Math.min(width, Math.max(area.right, x + 2));
      area.bottom = Math.min(height, Math.max(area.bottom, y + 2));
    }
    return area;
  }
}
