import { Random } from '../../../core/random.ts';
import { squareShape } from '../rules/geometry.ts';
import { type Setup, storedBoard } from '../rules/setup.ts';
import { shuffledBoard } from './deal.ts';

const DAILY_SHAPE = squareShape(4);

export const dailySetup = (seed: number): Setup => storedBoard(shuffledBoard(DAILY_SHAPE, new Random(seed)));
