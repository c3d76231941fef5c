import { dailySeed, firstTries } from '../../core/daily.ts';
import { addDays, type Day, localDay } from '../../core/day.ts';
import { allResults } from '../../platform/storage/results.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';

/** Links of the first release name no day, so the boards of these many days, from tomorrow back, are compared. */
const DAYS_COMPARED = 16;

export const isTried = async (day: Day, card: GameCard): Promise<boolean> =>
  firstTries(await allResults())
    .get(day)
    ?.has(card.id) ?? false;

/** The day whose board this is, if any. A link's word for it is checked, not believed. */
export async function dayOfBoard(
  setup: unknown,
  named: Day | undefined,
  card: GameCard,
  game: Game,
): Promise<Day | undefined> {
  const tomorrow = addDays(localDay(new Date()), 1);
  const days = named ? [named] : Array.from({ length: DAYS_COMPARED }, (_, back) => addDays(tomorrow, -back));
  for (const day of days) {
    // Field by field, as a setup may also hold its looks, such as a puzzle's picture.
    const fields = Object.entries((await game.daily(dailySeed(card.id, day))) as object);
    const linked = setup as Record<string, unknown>;
    if (fields.every(([name, value]) => JSON.stringify(value) === JSON.stringify(linked[name]))) return day;
  }
  return undefined;
}
