import { Random } from '../../../src/core/random.ts';
import { clashIn, levelOf, type Mix, PARTS } from '../../../src/games/snake/rules/mixes.ts';
import { isOpen, type State } from '../../../src/games/snake/rules/rules.ts';
import { SIZES, type Size } from '../../../src/games/snake/rules/setup.ts';
import { towardsFood } from '../../../tools/browser/play-snake.ts';

export const LEGAL_MIXES: Mix[] = [[]];
for (const part of PARTS) LEGAL_MIXES.push(...LEGAL_MIXES.map((mix) => [...mix, part]).filter((mix) => !clashIn(mix)));

export const mixSetup = (mix: Mix, seed: number, size: Size = 'small') => ({
  ...levelOf(mix, SIZES[size], 'quick'),
  seed,
});

/** Makes for the food, but shoves each crate that it passes and sometimes strays. It crashes only where it must. */
export function shover(seed: number) {
  const random = new Random(seed);
  return (state: State): number | undefined => {
    const open = random.shuffle([0, 1, 2, 3]).filter((heading) => isOpen(state, heading));
    const shove = open.find((heading) => state.crates.includes(beside(state, state.body[0], heading)));
    const wanted = shove ?? (random.below(12) === 0 ? open[0] : towardsFood(state));
    return open.includes(wanted) ? wanted : open[0];
  };
}

// The rest checks a field by its definition in the manual, and shares no code with the rules.

function beside({ field }: State, cell: number, heading: number): number {
  const { width, height, portals } = field;
  let [x, y] = [(cell % width) + [0, 1, 0, -1][heading], Math.floor(cell / width) + [-1, 0, 1, 0][heading]];
  if (field.traits.includes('wrap')) [x, y] = [(x + width) % width, (y + height) % height];
  if (x < 0 || y < 0 || x >= width || y >= height) return -1;
  const portal = portals.indexOf(y * width + x);
  return portal < 0 ? y * width + x : portals[portal ^ 1] + [-width, 1, width, -1][heading];
}

function reachable(state: State, solid: readonly number[]): Set<number> {
  const barred = new Set([-1, ...solid]);
  const around = (cell: number) => [0, 1, 2, 3].map((heading) => beside(state, cell, heading));
  const cells = new Set([state.body[0]]);
  for (const cell of cells) for (const next of around(cell)) if (!barred.has(next)) cells.add(next);
  for (let before = 0; before !== cells.size; ) {
    before = cells.size;
    for (const cell of cells) if (around(cell).filter((next) => cells.has(next)).length < 2) cells.delete(cell);
  }
  return cells;
}

/** The first thing that is wrong in a game's states. */
export function faultIn(states: readonly State[]): string | undefined {
  let [ground, forKeys, forFood] = ['none', new Set(), new Set()];
  for (const state of states) {
    const { field, body, food, keys, walls, gates, crates, poison, status, steps } = state;
    const cells = [...body, ...field.portals, ...food, ...keys, ...walls, ...gates, ...crates, ...poison];
    if (new Set(cells).size < cells.length) return `overlap on step ${steps}`;
    if (cells.some((cell) => !(cell >= 0 && cell < field.width * field.height)))
      return `off the field on step ${steps}`;
    if (status === 'won') continue;
    const solid = [...walls, ...crates, ...poison];
    if (ground !== `${solid} ${gates}`) {
      ground = `${solid} ${gates}`;
      forFood = reachable(state, solid);
      forKeys = gates.length > 0 ? reachable(state, [...solid, ...gates]) : forFood;
    }
    if (food.length === 0 || !food.every((cell) => forFood.has(cell))) return `food out of reach on step ${steps}`;
    if (!keys.every((cell) => forKeys.has(cell))) return `key out of reach on step ${steps}`;
    if (gates.length > 0 && keys.length === 0) return `no key on step ${steps}`;
  }
  return undefined;
}
