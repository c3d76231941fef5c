import { svg } from '../../../ui/dom/elements.ts';
import type { PathPoint } from '../formats/replays/pointer-path.ts';
import type { MinesRenderer } from './renderer.ts';

/** Milliseconds of the path that show behind the pointer. */
const TRAIL_TIME = 700;
/** A pointer that is recorded less often than this has rested, and does not glide. */
const LONGEST_GLIDE = 120;

/** The pointer of another program's replay, with the way that it has just come. */
export class PointerTrail {
  private readonly lines = ['polyline.edge', 'polyline'].map((part) => svg(part));
  private readonly pointer = svg(
    'g',
    svg('circle', { r: 0.34 }),
    svg('path', { d: 'M0 0v.8l.2-.18.14.3.13-.06-.14-.3h.27z' }),
  );
  private readonly picture = svg('svg.mines-pointer', { 'aria-hidden': 'true' }, ...this.lines, this.pointer);

  constructor(
    private readonly points: readonly PathPoint[],
    private readonly renderer: MinesRenderer,
  ) {
    if (points.length > 0) renderer.tray.field.append(this.picture);
  }

  draw(time: number): void {
    const { points } = this;
    const { isTurned, field } = this.renderer.grid;
    const latest = this.indexAt(time);
    const [from, to = from] = points.slice(latest, latest + 2);
    if (!from) return;
    const gap = to.at - from.at;
    const share = gap > 0 && gap < LONGEST_GLIDE ? Math.max(0, time - from.at) / gap : 0;
    const here = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const asSeen = ({ x, y }: { x: number; y: number }): string => (isTurned ? `${y} ${x}` : `${x} ${y}`);
    const way = [...points.slice(this.indexAt(time - TRAIL_TIME), latest + 1), here].map(asSeen).join(' ');
    this.picture[0].setAttribute('viewBox', `0 0 ${asSeen({ x: field.width, y: field.height })}`);
    for (const line of this.lines) line.attr('points', way);
    this.pointer.attr('transform', `translate(${asSeen(here)})`).toggleClass('pressed', from.isPressed);
  }

  /** The last point that is not later, or else the first. */
  private indexAt(time: number): number {
    let [low, high] = [0, this.points.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.points[middle].at <= time) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
