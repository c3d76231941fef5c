import { daySeed } from '../../core/daily.ts';
import type { Day } from '../../core/day.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import type { RunStart } from './runs.ts';

type DealDay = (day: Day, card: GameCard, game: Game) => Promise<RunStart>;

/** The way to deal a day's board of each series, by the name that its links have. */
export const SERIES: Record<string, DealDay> = {
  today: async (daily, card, game) => ({ ...(await game.dayBoard(daily, daySeed(card.id, daily))), daily }),
};
