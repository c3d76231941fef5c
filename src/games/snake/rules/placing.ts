import { Random } from '../../../core/random.ts';
import { cellsAlong, HEADINGS, NOWHERE, neighbour, placeOf } from './geometry.ts';
import { countOpen, isInReach, LATER, NOW, type Reach, SOLID, surveyed } from './reach.ts';
import { mealsToFill, type State, THINGS, type Thing } from './state.ts';

/** Nothing solid appears within this many steps of the head. */
const CLEAR_OF_HEAD = 4;
/** A field with less than this share of its cells left to fill has no room for gates, crates or toadstools. */
const CROWDED_SHARE = 0.2;

/** Each site that is tried for something solid costs a survey of the field. */
export const MOST_SITES = 8;

export const isCrowded = (state: State): boolean =>
  mealsToFill(state) < CROWDED_SHARE * state.field.width * state.field.height;

/** With nothing in the way but walls. */
export const swept = (state: State): State => surveyed({ ...state, gates: [], keys: [], crates: [], poison: [] });

/** One meal's share of the generator: the series of cells for its food, a seed for its traits, and what is left. */
export function drawsFor(chance: number): { food: Random; seed: number; chance: number } {
  const random = new Random(chance);
  return { food: new Random(random.uint32()), seed: random.uint32(), chance: random.state };
}

/** 1 for each cell with the snake, a portal or a thing of these kinds. */
export function takenCells(state: State, kinds: readonly Thing[] = THINGS): Uint8Array {
  const { field, body } = state;
  const taken = new Uint8Array(field.width * field.height);
  for (const cells of [body, field.portals, ...kinds.map((kind) => state[kind])])
    for (const cell of cells) taken[cell] = 1;
  return taken;
}

/**
 * The first free cell in reach that `random` draws, or `NOWHERE`. That is uniform over those cells, and two snakes get
 * the same one unless it is taken in one of their games.
 */
export function freeCell(state: State, random: Random, when: Reach = LATER): number {
  const taken = takenCells(state);
  const isFree = (cell: number): boolean => !taken[cell] && isInReach(state, cell, when);
  if (!taken.some((_, cell) => isFree(cell))) return NOWHERE;
  for (;;) {
    const cell = random.below(taken.length);
    if (isFree(cell)) return cell;
  }
}

/** With at least `count` of a kind, all in reach. Where no cell is left for one, whatever is in the way goes. */
function stocked(state: State, kind: 'food' | 'keys', count: number, random: Random): State {
  const when = kind === 'keys' ? NOW : LATER;
  const wanted = Math.max(count, state[kind].length);
  let next = { ...state, [kind]: state[kind].filter((cell) => isInReach(state, cell, when)) };
  while (next[kind].length < wanted) {
    const cell = freeCell(next, random, when);
    if (cell === NOWHERE) return state.reach ? stocked(swept(state), kind, count, random) : next;
    next = { ...next, [kind]: [...next[kind], cell] };
  }
  return next;
}

/** After the ground has changed: moves each key and apple that is out of reach, and makes up the apples to a count. */
export function settled(state: State, random: Random, apples = 0): State {
  return stocked(stocked(surveyed(state), 'keys', 0, random), 'food', apples, random);
}

/** The cells on which something solid would leave the player no time: those near the head, and those in line ahead. */
export function cellsInDanger({ field, body, heading }: State): Set<number> {
  let near = [body[0]];
  for (let step = 0; step < CLEAR_OF_HEAD; step++) {
    const further = near.flatMap((cell) => HEADINGS.map((way) => neighbour(field, cell, way)));
    near = [...new Set([...near, ...further])].filter((cell) => cell !== NOWHERE);
  }
  return new Set([...near, ...cellsAlong(field, body[0], Array(Math.max(field.width, field.height)).fill(heading))]);
}

/** A cell and the eight around it. None for a cell on the rim. */
export function squareAround({ field }: State, cell: number): number[] {
  const { width, height } = field;
  const [x, y] = placeOf(field, cell);
  if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return [];
  return [cell - width, cell, cell + width].flatMap((middle) => [middle - 1, middle, middle + 1]);
}

/** All cells, in an order that the seed gives. */
export const shuffledCells = ({ field }: State, seed: number): number[] =>
  new Random(seed).shuffle([...Array(field.width * field.height).keys()]);

/**
 * Adds a thing on the first of `cells` whose eight neighbours are all open, so that every way through it has a way
 * round it: it seals nothing off and makes no dead end. Where there is no such cell, nothing is added.
 */
export function withIsland(state: State, kind: Thing, cells: readonly number[]): State {
  const [taken, barred] = [takenCells(state), takenCells(state, SOLID)];
  const inDanger = cellsInDanger(state);
  const island = cells.find((cell) => {
    if (taken[cell] || inDanger.has(cell)) return false;
    const square = squareAround(state, cell);
    return square.length > 0 && square.every((other) => !barred[other]);
  });
  return island === undefined ? state : { ...state, [kind]: [...state[kind], island] };
}

/** Adds a thing on the first of `cells` where it cuts nothing off and makes no dead end, if one of the first few will do. */
export function withObstacle(state: State, kind: Thing, cells: readonly number[]): State {
  const taken = takenCells(state);
  const inDanger = cellsInDanger(state);
  const open = countOpen(state, SOLID);
  const added = cells
    .filter((cell) => !taken[cell] && !inDanger.has(cell))
    .slice(0, MOST_SITES)
    .map((cell) => ({ ...state, [kind]: [...state[kind], cell] }));
  return added.find((next) => countOpen(next, SOLID) === open - 1) ?? state;
}
