import { Random } from '../../../../core/random.ts';
import { NOWHERE } from '../geometry.ts';
import { cellsInDanger, freeCell, isCrowded, MOST_SITES, shuffledCells, squareAround, takenCells } from '../placing.ts';
import { countOpen, NOW, SOLID, surveyed } from '../reach.ts';
import { type State, without } from '../state.ts';

const MEALS_PER_PEN = 3;

/** The last key opens the gates. */
export function takeKey(state: State, key: number): State {
  const keys = without(state.keys, key);
  return { ...state, keys, gates: keys.length > 0 ? state.gates : [] };
}

/** Moves the newest apple into a pen of gates, where that cuts nothing off and makes no dead end, and lays a key. */
export function penApple(state: State, seed: number): State {
  if (state.score % MEALS_PER_PEN !== 0 || state.gates.length > 0 || isCrowded(state)) return state;
  const bare = { ...state, food: state.food.slice(0, -1) };
  const taken = takenCells(bare);
  const inDanger = cellsInDanger(state);
  const open = countOpen(state, SOLID);
  let tries = 0;
  for (const site of shuffledCells(state, seed)) {
    if (taken[site]) continue;
    const pen = squareAround(state, site).filter((cell) => !state.walls.includes(cell));
    if (pen.length === 0 || pen.some((cell) => taken[cell] || inDanger.has(cell))) continue;
    const penned = { ...bare, food: [...bare.food, site], gates: without(pen, site) };
    const isHarmless = countOpen(penned, SOLID) === open - pen.length;
    const key = isHarmless ? freeCell(surveyed(penned), new Random(seed), NOW) : NOWHERE;
    if (key !== NOWHERE) return { ...penned, keys: [key] };
    if (++tries === MOST_SITES) break;
  }
  return state;
}
