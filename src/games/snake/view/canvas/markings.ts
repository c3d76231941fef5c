import { clamp } from '../../../../core/clamp.ts';
import type { Pattern } from '../../settings.ts';
import type { Brush } from './brush.ts';
import { MARKED, type Point, type Shape, type Stretch } from './shape.ts';

/** Paints on a stretch of the body. */
export type Markings = (brush: Brush, snake: Shape, stretch: Stretch) => void;

/** A row of marks that ride on the snake, a `gap` apart, and shrink away from its head. */
const row =
  (gap: number, paint: (brush: Brush, point: Point, size: number) => void): Markings =>
  (brush, snake, stretch) => {
    const end = Math.min(snake.tail - 0.2, snake.head + MARKED - 1, stretch[1] + 1);
    for (let place = snake.head + 0.85; place < end; place += gap) {
      if (place < stretch[0] - 1) continue;
      const size = snake.radiusAt(place) * Math.sqrt(1 - (place - snake.head) / (MARKED - 0.5));
      paint(brush, snake.pointAt(place, stretch), size);
    }
  };

/** An SVG path, with the head along the x axis and the body's sides at 1 and -1. */
const rowOf = (gap: number, path: string): Markings =>
  row(gap, (brush, { x, y, angle }, size) => brush.at(x, y, () => brush.shape('spot', path), size, angle));

export const MARKINGS: Record<Pattern, Markings> = {
  spotted: row(0.65, (brush, { x, y, angle }, size) => brush.oval('spot', x, y, 0.3 * size, 0.55 * size, angle)),
  berry: rowOf(0.7, 'M-.65 0Q-.1-.7.3-.65C.7-.55.7-.1.35 0C.7.1.7.55.3.65Q-.1.7-.65 0'),
  tiger: rowOf(0.45, 'M.35 0Q.2-.6-.4-1Q-.1-.5-.15 0Q-.1.5-.4 1Q.2.6.35 0'),
  adder: rowOf(0.6, 'M.95 0 0-.75-.95 0 0 .75zM.35 0 0 .28-.35 0 0-.28z'),
  night: rowOf(0.68, 'M.8 0 .27-.2.25-.76-.1-.32-.65-.47-.34 0-.65.47-.1.32.25.76.27.2z'),
  royal: rowOf(0.75, 'M-.5-.5H-.2L.5-.7.12-.25.7 0 .12.25.5.7-.2.5H-.5z'),
};

/** From head to tail. They keep their places on the field, so that the middle of a long snake needs no painting again. */
export const stripes: Markings = (brush, snake, stretch) => {
  for (let place = stretch[0] - 0.25; place < stretch[1] + 0.5; place += 0.5) {
    const share = clamp(2 * Math.min(place - snake.head - 0.3, snake.tail - place), 0, 1);
    if (share === 0) continue;
    const { x, y, angle } = snake.pointAt(place, stretch);
    brush.oval('spot', x, y, 0.095 * share, snake.radiusAt(place), angle);
  }
};
