import { perfectGame } from './perfect-game.ts';

export const jobs = { perfectGame };
