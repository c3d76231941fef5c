import { FREE_PLAY, factsOf, slotOf } from '../../core/purpose.ts';
import { dayOf, isSuccess, levelOf, type Result, recordsAmong } from '../../core/result.ts';
import { starsIn } from '../../core/stars.ts';
import { begunIds, isBegun, savesFor } from '../../platform/storage/saves.ts';
import type { GameCard } from '../../ui/game/card.ts';

/** Every path opens with this many. */
export const LESSON_COUNT = 8;

/** Where the player stands with one game. */
export interface Standing {
  card: GameCard;
  canResume: boolean;
  /** Of the levels that have one, that of the latest free game. */
  best?: Result;
  stagesWon: number;
  /** They have won an ordinary game of it by their own moves, or taken on one of its days' boards. */
  knowsGame: boolean;
  /** The stage to go to, for someone who is still learning the game. */
  nextLesson?: number;
}

export function standingWith(card: GameCard, recent: readonly Result[]): Standing {
  const own = recent.filter(({ game }) => game === card.id);
  const bests = new Map(recordsAmong(own).map((record) => [levelOf(record), record]));
  const latest = own.findLast((result) => !slotOf(result.purpose) && bests.has(levelOf(result)));
  const stagesWon = Math.min(starsIn(card.id, own).size, card.stageCount ?? 0);
  const knowsGame =
    own.some(
      (result) => dayOf(result.purpose) || (factsOf(result.purpose).isStudied && isSuccess(result) && !result.byApp),
    ) || begunIds(card.id, 'day').size > 0;
  const isLearning = card.stageCount !== undefined && !knowsGame && stagesWon < LESSON_COUNT;
  return {
    card,
    canResume: savesFor(card.id, FREE_PLAY).some(isBegun),
    best: latest && bests.get(levelOf(latest)),
    stagesWon,
    knowsGame,
    nextLesson: isLearning ? stagesWon + 1 : undefined,
  };
}

/** The game whose lesson is the main button: for someone who knows none yet, the one played last. */
export function lessonToLeadWith(standings: readonly Standing[], recent: readonly Result[]): Standing | undefined {
  if (standings.some(({ knowsGame }) => knowsGame)) return undefined;
  const latest = standings.find(({ card }) => card.id === recent.at(-1)?.game) ?? standings[0];
  return latest.nextLesson ? latest : undefined;
}
