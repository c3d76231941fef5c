import { firstTries } from '../../core/daily.ts';
import type { Day } from '../../core/day.ts';
import { boardHash } from '../../core/rules.ts';
import { allResults } from '../../platform/storage/results.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { savedRun } from './runs.ts';

/** Whether the player has played this board: as that day's, or as one that a link or a file gave them. */
export async function wasMetBefore(
  setup: unknown,
  daily: Day | undefined,
  card: GameCard,
  game: Game,
): Promise<boolean> {
  const results = await allResults();
  if (daily && firstTries(results).get(daily)?.has(card.id)) return true;
  const board = boardHash(game.rules, setup);
  const saved = savedRun(card, game)?.run;
  if (saved?.origin === 'given' && saved.log !== '' && boardHash(game.rules, saved.setup) === board) return true;
  return results.some((result) => result.game === card.id && result.board === board);
}
