import { ACROSS, DOWNWARD, placeOf } from '../rules/geometry.ts';
import type { State, Thing } from '../rules/state.ts';
import { bearingOf } from '../rules/traits/moving.ts';
import { angleOf, type Brush } from './brush.ts';
import type { Area } from './shape.ts';

/** Half the side of a wall's block, and how far its top is lifted off its foot. */
const BLOCK = 0.45;
const LIFT = 0.04;

/** An apple or a bauble: a theme makes either the leaf or the trim transparent. */
function paintApple(brush: Brush): void {
  brush.oval('shade', 0, 0.34, 0.3, 0.12);
  brush.line('wall', 0.07, 'M0-.2V-.42');
  brush.oval('food', 0, 0.03, 0.38, 0.36);
  brush.oval('leaf', 0.17, -0.39, 0.16, 0.08, -0.45);
  brush.line('trim', 0.12, 'M-.06-.36h.12M-.31.08q.31.16.62 0');
  brush.oval('eye', -0.16, -0.11, 0.08, 0.05, -0.9);
}

/** Painted with its head along the x axis. */
function paintBeetle(brush: Brush): void {
  brush.line('iron', 0.06, 'M-.3-.4l.5.8M.2-.4l-.5.8M-.05-.45v.9M.48-.17L.3 0l.18.17');
  brush.oval('iron', 0.24, 0, 0.17);
  brush.oval('food', -0.07, 0, 0.36, 0.33);
  brush.line('pupil', 0.04, 'M-.41 0h.68');
  brush.line('pupil', 0.13, 'M.05-.16h.01m0 .32h.01M-.2-.15h.01m0 .3h.01');
}

function paintToadstool(brush: Brush): void {
  brush.oval('shade', 0, 0.38, 0.28, 0.1);
  brush.line('poison', 0.3, 'M0 0v.27');
  brush.line('eye', 0.19, 'M0 0v.27');
  brush.shape('poison', 'M-.47.06C-.44-.6.44-.6.47.06Q0 .18-.47.06');
  brush.line('eye', 0.07, 'M-.11-.28l.22.22m0-.22l-.22.22');
}

function paintKey(brush: Brush): void {
  const key = 'M-.06-.08a.17.17 0 1 0-.01.01L.32.32M.15.15l-.12.12M.3.3l-.11.11';
  brush.line('pupil', 0.2, key);
  brush.line('gold', 0.11, key);
}

function paintGate(brush: Brush): void {
  brush.tile('shade', 0.47, 0.2);
  brush.line('iron', 0.1, 'M-.3-.4v.8M0-.4v.8M.3-.4v.8M-.45-.24h.9M-.45.24h.9');
  brush.oval('gold', 0, 0, 0.17);
  brush.line('pupil', 0.08, 'M0-.05v.1');
}

function paintCrate(brush: Brush): void {
  brush.tile('shade', 0.44, 0.15, 0.07);
  brush.tile('crate', 0.42, 0.1);
  brush.line('slat', 0.09, 'M-.38-.38h.76v.76h-.76zl.76.76m0-.76l-.76.76');
}

const PAINTERS: [Thing, (brush: Brush) => void][] = [
  ['gates', paintGate],
  ['poison', paintToadstool],
  ['crates', paintCrate],
  ['keys', paintKey],
];

/** Overshoots a little on its way from 0 to 1. */
export const pop = (progress: number): number => 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2;

export function isInArea({ field: { width } }: State, cell: number, { left, top, right, bottom }: Area): boolean {
  const x = cell % width;
  return x >= left && x < right && cell >= top * width && cell < bottom * width;
}

/** Walls that touch are one hedge. */
function hedgeOf({ field, walls }: State, cells: readonly number[]): Path2D {
  const hedge = new Path2D();
  for (const cell of cells) {
    const [x, y] = placeOf(field, cell);
    const joinsRight = x < field.width - 1 && walls.includes(cell + 1);
    const joinsBelow = walls.includes(cell + field.width);
    hedge.roundRect(x + 0.5 - BLOCK, y + 0.5 - BLOCK, 2 * BLOCK, 2 * BLOCK, 0.3 * BLOCK);
    if (joinsRight) hedge.rect(x + 0.5, y + 0.5 - BLOCK, 1, 2 * BLOCK);
    if (joinsBelow) hedge.rect(x + 0.5 - BLOCK, y + 0.5, 2 * BLOCK, 1);
    if (joinsRight && joinsBelow && walls.includes(cell + field.width + 1)) hedge.rect(x + 0.5, y + 0.5, 1, 1);
  }
  return hedge;
}

function paintWalls(brush: Brush, state: State, cells: readonly number[]): void {
  if (cells.length === 0) return;
  const hedge = hedgeOf(state, cells);
  brush.at(0, LIFT, () => {
    for (const colour of ['wall', 'shade']) brush.dip(colour).fill(hedge);
  });
  brush.at(0, -LIFT, () => brush.dip('wall').fill(hedge));
  for (const cell of cells)
    brush.at(...placeOf(state.field, cell), () => brush.line('shade', 0.06, 'M.22.3h.4M.4.6h.38'));
}

/** All that lies on the field, `progress` of the way through the latest step. It knows nothing of the snake's picture. */
export function paintThings(brush: Brush, state: State, area: Area, progress: number, time: number): void {
  const { field, walls, food, slid, sprung, meals, steps, body } = state;
  const place = (cell: number, paint: () => void, size = 1, angle = 0): void => {
    if (!isInArea(state, cell, area)) return;
    const [x, y] = placeOf(field, cell);
    const [bearing, lag] = [bearingOf(state, cell), slid.includes(cell) ? 1 - progress : 0];
    const grown = sprung.includes(cell) ? pop(progress) : 1;
    brush.at(x + 0.5 - lag * ACROSS[bearing], y + 0.5 - lag * DOWNWARD[bearing], paint, size * grown, angle);
  };

  const standing = walls.filter((wall) => isInArea(state, wall, area) && !sprung.includes(wall));
  paintWalls(brush, state, standing);
  for (const wall of sprung.filter((cell) => walls.includes(cell))) {
    const [x, y] = placeOf(field, wall);
    place(wall, () => brush.at(-x - 0.5, -y - 0.5, () => paintWalls(brush, state, [wall])));
  }
  for (const [thing, paint] of PAINTERS) for (const cell of state[thing]) place(cell, () => paint(brush));

  const walks = field.traits.includes('moving');
  const placeFood = (cell: number, size: number): void =>
    place(cell, () => (walks ? paintBeetle : paintApple)(brush), size, walks ? angleOf(bearingOf(state, cell)) : 0);
  // While the head closes on a meal, the old food shrinks.
  if (meals[0] === steps && progress < 1) placeFood(body[0], 1 - progress ** 2);
  // Food that is alone may stir: each piece that does is painted again in every frame.
  for (const cell of food) placeFood(cell, 1.04 + (food.length === 1 ? 0.07 * Math.sin(time / 190) : 0));
}
