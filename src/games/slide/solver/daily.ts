import { Random } from '../../../core/random.ts';
import type { Setup } from '../rules/setup.ts';
import { shuffledTiles } from './deal.ts';

const DAILY_SIZE = 4;

export const dailySetup = (seed: number): Setup => ({ tiles: shuffledTiles(DAILY_SIZE, new Random(seed)) });
