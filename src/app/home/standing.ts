import { FREE_PLAY } from '../../core/purpose.ts';
import { levelOf, type Result, recordsAmong } from '../../core/result.ts';
import { starsIn } from '../../core/stars.ts';
import { isBegun, savesFor, savesOf } from '../../platform/storage/saves.ts';
import type { GameCard } from '../../ui/game/card.ts';

/** Every path opens with at least this many lessons. */
export const FIRST_LESSONS = 5;

/** Where the player stands with one game. */
export interface Standing {
  card: GameCard;
  canResume: boolean;
  /** Of the levels that have one, that of the level played last. */
  best?: Result;
  stagesWon: number;
  /** They have played it other than on its path. */
  knowsGame: boolean;
  /** The stage to go to, for someone who is still learning the game. */
  nextLesson?: number;
}

export function standingWith(card: GameCard, recent: readonly Result[]): Standing {
  const own = recent.filter(({ game }) => game === card.id);
  const bests = new Map(recordsAmong(own).map((record) => [levelOf(record), record]));
  const latest = own.findLast((result) => bests.has(levelOf(result)));
  const stagesWon = Math.min(starsIn(card.id, own).size, card.stageCount ?? 0);
  const begun = savesOf(card.id).filter(({ log }) => log !== '');
  const knowsGame = [...own, ...begun].some(({ purpose }) => purpose.kind !== 'stage');
  const isLearning = card.stageCount !== undefined && !knowsGame && stagesWon < FIRST_LESSONS;
  return {
    card,
    canResume: savesFor(card.id, FREE_PLAY).some(isBegun),
    best: latest && bests.get(levelOf(latest)),
    stagesWon,
    knowsGame,
    nextLesson: isLearning ? stagesWon + 1 : undefined,
  };
}

/** The game whose lesson is the main button: for someone who has played nothing but lessons, the one that they are in. */
export function lessonToLeadWith(standings: readonly Standing[], recent: readonly Result[]): Standing | undefined {
  if (standings.some(({ knowsGame }) => knowsGame)) return undefined;
  const latest = standings.find(({ card }) => card.id === recent.at(-1)?.game) ?? standings[0];
  return latest.nextLesson ? latest : undefined;
}
