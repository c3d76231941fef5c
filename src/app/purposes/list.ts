import type { Purpose } from '../../core/purpose.ts';
import type { Result } from '../../core/result.ts';
import type { Game } from '../../ui/game/game.ts';
import type { PurposeRules } from './purpose.ts';

const FOLDERS = import.meta.glob<PurposeRules>('./*/index.ts', { import: 'purpose', eager: true });

export const PURPOSES: readonly PurposeRules[] = Object.values(FOLDERS);

export const rulesOf = ({ kind }: Purpose): PurposeRules => FOLDERS[`./${kind}/index.ts`];

export const nameOf = (game: Game, { purpose, level }: Pick<Result, 'purpose' | 'level'>): string =>
  rulesOf(purpose).name(purpose, game, level);

export const awardOf = (result: Result): ReturnType<PurposeRules['award']> =>
  result.outcome === 'abandoned' ? undefined : rulesOf(result.purpose).award(result);
