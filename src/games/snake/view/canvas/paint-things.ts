import { ACROSS, DOWNWARD, placeOf } from '../../rules/geometry.ts';
import { type State, snakesOf, type Thing } from '../../rules/state.ts';
import { bearingOf } from '../../rules/traits/moving.ts';
import { type Area, SPILL, touches } from './area.ts';
import { angleOf, type Brush, type Painter } from './brush.ts';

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

const PAINTERS: [Thing, Painter][] = [
  ['gates', paintGate],
  ['poison', paintToadstool],
  ['crates', paintCrate],
  ['keys', paintKey],
];

/** Overshoots a little on its way from 0 to 1. */
export const pop = (progress: number): number => 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2;

/** The cells around one, as steps across and down. */
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y]));
const knownJoins = new WeakMap<readonly number[], Map<number, string>>();

/** A digit for each cell of `AROUND`: 1 where the wall is joined to one there. */
function joinsOf({ field, walls }: State, wall: number): string {
  const known = knownJoins.get(walls) ?? new Map<number, string>();
  const [column] = placeOf(field, wall);
  const isWall = (x: number, y: number): boolean =>
    column + x >= 0 && column + x < field.width && walls.includes(wall + y * field.width + x);
  const joins =
    known.get(wall) ?? AROUND.map(([x, y]) => Number(isWall(x, y) && isWall(x, 0) && isWall(0, y))).join('');
  knownJoins.set(walls, known.set(wall, joins));
  return joins;
}

/** Walls that touch are one hedge. */
function paintWall(brush: Brush, joins: string): void {
  const hedge = new Path2D();
  hedge.roundRect(-BLOCK, -BLOCK, 2 * BLOCK, 2 * BLOCK, 0.3 * BLOCK);
  const span = (way: number): [from: number, length: number] =>
    way === 0 ? [-BLOCK, 2 * BLOCK] : [Math.min(0, way), 1];
  AROUND.forEach(([x, y], index) => {
    const [[left, width], [top, height]] = [span(x), span(y)];
    if (joins[index] === '1' && (x !== 0 || y !== 0)) hedge.rect(left, top, width, height);
  });
  brush.at(0, LIFT, () => {
    for (const colour of ['wall', 'shade']) brush.dip(colour).fill(hedge);
  });
  brush.at(0, -LIFT, () => brush.dip('wall').fill(hedge));
  brush.line('shade', 0.06, 'M-.28-.2h.4M-.1.1h.38');
}

/** All that lies on the field, `progress` of the way through the latest step. It knows nothing of the snake's picture. */
export function paintThings(brush: Brush, state: State, area: Area, progress: number, time: number): void {
  const { field, walls, food, slid, sprung, steps } = state;
  const place = (cell: number, name: string, paint: Painter, size = 1): void => {
    const [x, y] = placeOf(field, cell);
    const [bearing, lag] = [bearingOf(state, cell), slid.includes(cell) ? 1 - progress : 0];
    const [atX, atY] = [x + 0.5 - lag * ACROSS[bearing], y + 0.5 - lag * DOWNWARD[bearing]];
    const grown = size * (sprung.includes(cell) && progress < 1 ? pop(progress) : 1);
    if (grown === 1) brush.stamp(name, paint, atX, atY);
    else brush.at(atX, atY, () => paint(brush), grown);
  };
  const shows = (cell: number): boolean => touches(field, cell, SPILL + Number(slid.includes(cell)), area);

  for (const wall of walls) {
    if (!touches(field, wall, 0, area)) continue;
    const joins = joinsOf(state, wall);
    place(wall, joins, (own) => paintWall(own, joins));
  }
  for (const [thing, paint] of PAINTERS) for (const cell of state[thing]) if (shows(cell)) place(cell, thing, paint);

  const placeFood = (cell: number, size: number): void => {
    const bearing = bearingOf(state, cell);
    const turned: Painter = (own) => own.at(0, 0, () => paintBeetle(own), 1, angleOf(bearing));
    if (field.traits.includes('moving')) place(cell, `beetle ${bearing}`, turned, size);
    else place(cell, 'apple', paintApple, size);
  };
  // While the head closes on a meal, the old food shrinks.
  for (const { meals, body } of snakesOf(state))
    if (meals[0] === steps && progress < 1 && shows(body[0])) placeFood(body[0], 1 - progress ** 2);
  // Only food that is alone stirs, as each piece that does is painted again in every frame.
  for (const cell of food) if (shows(cell)) placeFood(cell, food.length === 1 ? 1.04 + 0.07 * Math.sin(time / 190) : 1);
}
