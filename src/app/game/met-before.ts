import { firstTries, firstTryAt } from '../../core/daily.ts';
import { boardHash } from '../../core/rules.ts';
import { allResults } from '../../platform/storage/results.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { type RunStart, savedRun } from './runs.ts';

/** Whether the player has played this board: as that day's, or as one that a link or a file gave them. */
export async function wasMetBefore({ setup, daily, par }: RunStart, card: GameCard, game: Game): Promise<boolean> {
  const results = await allResults();
  if (firstTryAt(firstTries(results), { game: card.id, daily, par })) return true;
  const board = boardHash(game.rules, setup);
  const saved = savedRun(card, game)?.run;
  if (saved?.origin === 'given' && saved.log !== '' && boardHash(game.rules, saved.setup) === board) return true;
  return results.some((result) => result.game === card.id && result.board === board);
}
