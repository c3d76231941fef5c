import { clamp } from '../../../../core/clamp.ts';
import { placeOf, stepsApart } from '../../rules/geometry.ts';
import type { Area } from './area.ts';
import { angleOf, type Brush, type Snapshot, TURN } from './brush.ts';
import type { Markings } from './markings.ts';
import type { Point, Shape, Stretch } from './shape.ts';

/** How far the snake's side shows below it. */
const DEPTH = 0.09;
const HEAD = 0.45;
const GHOST_OPACITY = 0.3;

/** One closed outline, so that the body has no seams and a ghost is evenly faint. */
function trace(outline: Path2D, shape: Shape, stretch: Stretch, samples: number): void {
  const from = Math.max(shape.head, stretch[0] - 1);
  const to = Math.min(shape.tail, stretch[1] + 1);
  const farSide: number[] = [];
  let isBegun = false;
  // Samples keep their places on the field, so that a part painted again matches the rest.
  for (let sample = Math.floor(from * samples); sample <= Math.ceil(to * samples); sample++) {
    const place = clamp(sample / samples, from, to);
    const segment = Math.round(place);
    // Edges are what a fill costs. A plain cell needs none between its ends, nor does a row of even ones.
    const isNeedless =
      segment - place === 0.5 ? shape.isEven(segment) && shape.isEven(segment - 1) : shape.isPlain(segment);
    if (isNeedless && place > from && place < to) continue;
    const { x, y, angle } = shape.pointAt(place, stretch);
    const radius = shape.radiusAt(place);
    const sideX = Math.sin(angle) * radius;
    const sideY = -Math.cos(angle) * radius;
    outline[isBegun ? 'lineTo' : 'moveTo'](x - sideX, y - sideY);
    isBegun = true;
    if (place === shape.tail) outline.arc(x, y, radius, angle + TURN / 4, angle + (3 * TURN) / 4);
    farSide.push(x + sideX, y + sideY);
  }
  for (let index = farSide.length - 2; index >= 0; index -= 2) outline.lineTo(farSide[index], farSide[index + 1]);
  outline.closePath();
}

/** On its way through the rim or a portal the head is in two places. */
const headsOf = (shape: Shape, stretches: Stretch[]): Point[] =>
  stretches.filter(([first]) => first - shape.head < 1).map((stretch) => shape.pointAt(shape.head, stretch));

function outlineOf(brush: Brush, shape: Shape, stretches: Stretch[]): Path2D {
  const outline = new Path2D();
  const samples = 2 * Math.ceil(Math.sqrt(brush.scale) / 2.8);
  for (const stretch of stretches) trace(outline, shape, stretch, samples);
  for (const { x, y } of headsOf(shape, stretches)) {
    outline.moveTo(x + HEAD, y);
    outline.arc(x, y, HEAD, 0, TURN);
  }
  return outline;
}

/** Painted with the nose along the x axis. */
function paintFace(brush: Brush, { snake, facing, time }: Snapshot, { x, y }: Point): void {
  const { field, food, body, meals, steps, turns, halt, status } = snake.state;
  const isSwallowing = meals[0] === steps && snake.progress < 1;
  const [nearest = body[0]] = [...food].sort(
    (one, other) => stepsApart(field, one, body[0]) - stepsApart(field, other, body[0]),
  );
  const [foodX, foodY] = placeOf(field, isSwallowing ? body[0] : nearest);
  const distance = Math.hypot(foodX + 0.5 - x, foodY + 0.5 - y);
  const bearing = Math.atan2(foodY + 0.5 - y, foodX + 0.5 - x) - facing;
  const gaze = turns.length > 0 ? angleOf(turns[0]) - facing : bearing;
  const appetite = Math.min(1, 2.6 - distance, 2 * distance) * Math.max(0, Math.cos(bearing));
  const flick = Math.sin(((time % 2600) / 380) * Math.PI) * Number(time % 2600 < 380);

  const isAlive = halt !== 'crashed' && (status === 'playing' || status === 'ready');
  const isDozing = halt === 'waiting' && turns.length === 0;
  if (isAlive && appetite <= 0 && flick > 0 && field.portals.length === 0) {
    brush.at(0.3 + 0.3 * flick, 0, () => brush.line('food', 0.06, 'M-.2 0H.1l.11-.08M.1 0l.11.08'));
  }
  brush.oval('body', 0.06, 0, 0.46, 0.42);
  if (isAlive && appetite > 0) brush.oval('pupil', 0.33, 0, 0.17 * appetite, 0.14 + 0.12 * appetite);
  for (const side of [-0.25, 0.25]) {
    brush.at(-0.04, side, () => {
      brush.oval('body', 0, 0, 0.25);
      if (isAlive && (isDozing || time % 4100 > 3970)) return brush.line('pupil', 0.06, 'M0-.12q.1.12 0 .24');
      brush.oval('eye', 0, 0, 0.19);
      if (halt === 'crashed') brush.line('pupil', 0.06, 'M-.08-.08l.16.16m0-.16l-.16.16');
      else brush.oval('pupil', 0.075 * Math.cos(gaze), 0.075 * Math.sin(gaze), 0.105);
    });
  }
}

export function paintGhost(brush: Brush, ghost: Shape, area: Area): void {
  const stretches = ghost.stretchesIn(area);
  const context = brush.dip('ghost');
  context.globalAlpha = GHOST_OPACITY;
  context.fill(outlineOf(brush, ghost, stretches));
  for (const { x, y, angle } of headsOf(ghost, stretches)) {
    brush.at(x, y, () => brush.line('pupil', 0.2, 'M.1-.2h.01m0 .4h.01'), 1, angle);
  }
  context.globalAlpha = 1;
}

export function paintSnake(brush: Brush, snapshot: Snapshot, area: Area, markings: Markings): void {
  const { snake, facing, impact } = snapshot;
  const stretches = snake.stretchesIn(area);
  if (stretches.length === 0) return;
  const outline = outlineOf(brush, snake, stretches);
  // A side thinner than a CSS pixel is not worth a second fill.
  if (DEPTH * brush.scale >= devicePixelRatio) brush.at(0, DEPTH, () => brush.dip('side').fill(outline));
  brush.dip('body').fill(outline);

  for (const stretch of stretches) markings(brush, snake, stretch);

  // The head runs on into whatever it hit, and bounces back.
  const lunge = snake.state.halt === 'crashed' ? 0.3 * Math.sin(Math.PI * Math.min(1, impact * 2.5)) : 0;
  for (const head of headsOf(snake, stretches)) {
    const [x, y] = [head.x + lunge * Math.cos(facing), head.y + lunge * Math.sin(facing)];
    brush.at(x, y, () => paintFace(brush, snapshot, head), 1, facing);
  }
}
