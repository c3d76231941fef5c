import { shuffledCells, withIsland } from '../placing.ts';
import type { State } from '../state.ts';

export const raiseWall = (state: State, seed: number): State =>
  state.score > 0 ? withIsland(state, 'walls', shuffledCells(state, seed)) : state;
