import { Path2D } from '@napi-rs/canvas';

export type Point = readonly [x: number, y: number];

/** The colour a share of the way along a list of `#rrggbb` colours. */
export function blend(colours: readonly string[], share: number): string {
  const place = Math.min(Math.max(share, 0), 0.9999) * (colours.length - 1);
  const index = Math.floor(place);
  const channels = [1, 3, 5].map((start) => {
    const [from, to] = [index, index + 1].map((at) => Number.parseInt(colours[at].slice(start, start + 2), 16));
    return Math.round(from + (to - from) * (place - index));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** A closed, rounded outline that leans towards each point. */
export function smooth(points: readonly Point[]): Path2D {
  const path = new Path2D();
  const last = points[points.length - 1];
  path.moveTo((last[0] + points[0][0]) / 2, (last[1] + points[0][1]) / 2);
  for (const [index, [x, y]] of points.entries()) {
    const [nextX, nextY] = points[(index + 1) % points.length];
    path.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  }
  path.closePath();
  return path;
}

/** A point on the Bézier curve whose control points are x, y, x, y, … */
export function along(curve: readonly number[], share: number): Point {
  if (curve.length === 2) return [curve[0], curve[1]];
  return along(
    curve.slice(2).map((value, index) => curve[index] + (value - curve[index]) * share),
    share,
  );
}

export function heading(curve: readonly number[], share: number): number {
  const [x, y] = along(curve, share - 0.01);
  const [nextX, nextY] = along(curve, share + 0.01);
  return Math.atan2(nextY - y, nextX - x);
}

/** `count + 1` shares, from 0 to 1. */
export function steps(count: number): number[] {
  return Array.from({ length: count + 1 }, (_, index) => index / count);
}

/** A stroke along a curve whose width changes from one end to the other. */
export function taper(curve: readonly number[], from: number, to: number): Path2D {
  const edge = (side: number): Point[] =>
    steps(28).map((share) => {
      const [x, y] = along(curve, share);
      const angle = heading(curve, share);
      const half = (side * (from + (to - from) * share)) / 2;
      return [x - Math.sin(angle) * half, y + Math.cos(angle) * half];
    });
  return smooth([...edge(1), ...edge(-1).reverse()]);
}

/** Path data for straight edges through the points. */
export function polygon(points: readonly Point[]): string {
  return `M${points.join('L')}Z`;
}
