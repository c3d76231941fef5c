import { placeOf } from '../../rules/geometry.ts';
import { snakesOf, THINGS } from '../../rules/state.ts';
import { wholeCells } from './area.ts';
import type { Look } from './brush.ts';
import { paintWay } from './paint-way.ts';

/** Square pictures, a word to each row of dots. */
const DOTS = {
  food: '.#. #.# .#.',
  walls: '### .#. ###',
  keys: '..... ###.. #.### ###.# .....',
  gates: '#.#.# ##### #.#.# ##### #.#.#',
  crates: '##### #..## #.#.# ##..# #####',
  poison: '.###. #.#.# ##### ..#.. .###.',
  beetle: '#.#.# .###. ##### .###. #.#.#',
  portals: ['### #.# ###', '### ... ###'],
  second: '#.#.# .#.#. #.#.# .#.#. #.#.#',
  crash: '#.# .#. #.#',
};
/** The head's eyes, by heading. */
const EYES = ['#.# ... ...', '..# ... ..#', '... ... #.#', '#.. ... #..'];

export const retroLook: Look = (brush, { snake, ghost, marks }, area) => {
  const { field, body, duel } = snake.state;
  const { left, top, right, bottom } = wholeCells(field, area);
  const { context, scale } = brush;
  const snap = (length: number): number => Math.round(length * scale) / scale;
  /** Lights the dots of a picture that stands `inset` within its cell, on whole pixels. */
  const stamp = (cell: number, inset: number, picture = '#'): void => {
    const [x, y] = placeOf(field, cell);
    if (x < left || x >= right || y < top || y >= bottom) return;
    const rows = picture.split(' ');
    const edge = (dots: number): number => snap(inset + (dots * (1 - 2 * inset)) / rows.length);
    rows.forEach((dots, row) => {
      for (let column = dots.indexOf('#'); column >= 0; column = dots.indexOf('#', column + 1))
        context.fillRect(x + edge(column), y + edge(row), edge(column + 1) - edge(column), edge(row + 1) - edge(row));
    });
  };
  const gap = 0.06;

  brush.dip('lcd').fillRect(left, top, right - left, bottom - top);
  brush.dip('lcd-ink').globalAlpha = 0.06;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) stamp(y * field.width + x, gap);
  context.globalAlpha = 0.25;
  for (const cell of ghost?.state.body ?? []) stamp(cell, gap);
  if (marks.cell !== undefined) stamp(marks.cell, gap);
  context.globalAlpha = 1;
  for (const cell of body) stamp(cell, gap);
  duel?.second.body.forEach((cell, segment) => void stamp(cell, gap, segment > 0 ? DOTS.second : '#'));
  for (const thing of THINGS) {
    const picture = thing === 'food' && field.traits.includes('moving') ? DOTS.beetle : DOTS[thing];
    for (const cell of snake.state[thing]) stamp(cell, gap, picture);
  }
  field.portals.forEach((portal, index) => void stamp(portal, gap, DOTS.portals[index >> 1]));
  brush.dip('lcd');
  for (const {
    body: [head],
    turns,
    heading,
    halt,
  } of snakesOf(snake.state))
    stamp(head, 0.2, halt === 'crashed' ? DOTS.crash : EYES[turns[0] ?? heading]);
  paintWay(brush, snake.state, marks, { way: 'lcd-ink', cross: 'lcd-ink', groundAt: () => 'lcd' });
};
