import { starsIn } from '../../core/stars.ts';
import { recentResults } from '../../platform/storage/results.ts';
import { t } from '../locales/index.ts';
import { type Gift, isFinished, type Path } from './path.ts';

/** What stands between a player and a gift. */
export interface Lock {
  /** From 1. */
  chapter: number;
  text: string;
}

/** There is none on a gift that is earned, nor on one in use, even where the results that earned it are gone. */
export function locksOn<Setup, State, OwnRenderer>(
  game: string,
  { chapters }: Path<Setup, State, OwnRenderer>,
): Map<Gift, Lock> {
  // Every stage's best is among the recent results.
  const stars = starsIn(game, recentResults());
  const locks = new Map<Gift, Lock>();
  for (const [index, chapter] of chapters.entries()) {
    if (isFinished(chapter, stars)) continue;
    const lock = { chapter: index + 1, text: t.path.toFinish({ chapter: index + 1, name: chapter.name() }) };
    for (const gift of chapter.gifts) if (!gift.isInUse()) locks.set(gift, lock);
  }
  return locks;
}
