import { el } from '../../../../ui/dom/elements.ts';
import { type Field, neighbour } from '../../rules/geometry.ts';
import { type State, THINGS } from '../../rules/state.ts';
import { PRESSED_MEALS } from '../../rules/traits/crates.ts';
import { bearingOf } from '../../rules/traits/moving.ts';
import { type Area, areaOf, merge, SPILL } from './area.ts';
import { Brush, type Look, type Palette, type Snapshot } from './brush.ts';
import { MARKED, type Shape } from './shape.ts';

const shapesIn = ({ snake, second, ghost }: Snapshot): (Shape | undefined)[] => [snake, second?.snake, ghost];

/** Whether all that differs between two poses lies in their lively areas. */
function follows(before?: Shape, after?: Shape): boolean {
  if (!before || !after) return before === after;
  const steps = after.state.steps - before.state.steps;
  const meals = after.state.score - before.state.score;
  const shrinkage = before.length - after.length;
  return Math.min(steps, meals) >= 0 && steps + Math.abs(shrinkage) < MARKED && meals <= PRESSED_MEALS;
}

/** The cells on which a thing has come or gone. */
function changedCells(before: State, after: State): number[] {
  const lacking = (one: State, other: State): number[] =>
    THINGS.flatMap((thing) => one[thing].filter((cell) => !other[thing].includes(cell)));
  return before === after ? [] : [...lacking(before, after), ...lacking(after, before)];
}

/** Where something stirs, springs up or slides in the course of a step. */
function livelyThings(state: State): Area[] {
  const { field, food, sprung, slid } = state;
  const growing = [...(food.length === 1 ? food : []), ...sprung];
  return [...growing, ...slid].flatMap((cell) => {
    const way = slid.includes(cell) ? [cell, neighbour(field, cell, bearingOf(state, cell) ^ 2)] : [cell];
    return way.map((passed) => areaOf(field, passed, growing.includes(cell) ? SPILL : 0));
  });
}

/** The canvas. A frame repaints only what moves, so a long snake costs no more than a short one. */
export class FieldCanvas {
  readonly canvas = el('canvas');
  private readonly context = (this.canvas[0] as HTMLCanvasElement).getContext('2d', { alpha: false });
  private whole: Area = { left: 0, top: 0, right: 0, bottom: 0 };
  private style?: { brush: Brush; look: Look };
  private lively: Area[] = [];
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
    this.painted = undefined;
  }

  paint(snapshot: Snapshot): void {
    if (!this.style) return;
    const { brush, look } = this.style;
    const { context, scale } = brush;
    for (const area of this.staleAreas(snapshot)) {
      const [x, y] = [Math.floor(area.left * scale), Math.floor(area.top * scale)];
      context.save();
      context.beginPath();
      context.rect(x, y, Math.ceil(area.right * scale) - x, Math.ceil(area.bottom * scale) - y);
      context.clip();
      context.scale(scale, scale);
      look(brush, snapshot, area);
      context.restore();
    }
    this.painted = snapshot;
  }

  /** The same for all the frames of a step, but the first, which also clears up after the step before. */
  private staleAreas(snapshot: Snapshot): Area[] {
    const { painted, lively } = this;
    const [before, shapes] = [painted ? shapesIn(painted) : [], shapesIn(snapshot)];
    if (shapes.every((shape, index) => shape === before[index])) return lively;
    const { state } = snapshot.snake;
    this.lively = merge([...shapes.flatMap((shape) => shape?.livelyAreas() ?? []), ...livelyThings(state)]);
    if (!painted || !shapes.every((shape, index) => follows(before[index], shape))) return [this.whole];
    const changed = changedCells(painted.snake.state, state).map((cell) => areaOf(state.field, cell, 0));
    return merge([...lively, ...this.lively, ...changed]);
  }
}
