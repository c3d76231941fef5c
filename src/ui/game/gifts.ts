import { starsIn } from '../../core/stars.ts';
import { recentResults } from '../../platform/storage/results.ts';
import { type Gift, isFinished, type Path } from './path.ts';

/** Whether the player has finished the chapter that gives this. Every stage's best is among the recent results. */
export function isEarned<Setup, State, OwnRenderer>(
  game: string,
  { chapters }: Path<Setup, State, OwnRenderer>,
  gift: Gift,
): boolean {
  const stars = starsIn(game, recentResults());
  return chapters.some((chapter) => chapter.gifts.includes(gift) && isFinished(chapter, stars));
}
