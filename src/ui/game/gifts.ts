import { starsIn } from '../../core/stars.ts';
import { inLanguage } from '../../platform/language.ts';
import { recentResults } from '../../platform/storage/results.ts';
import { type Gift, isFinished, type Path } from './path.ts';

const toFinish = (chapter: number, name: string): string =>
  inLanguage({
    en: `Finish chapter ${chapter} of the path: ${name}`,
    pl: `Ukończ rozdział ${chapter} szlaku: ${name}`,
    pt: `Conclua o capítulo ${chapter} da trilha: ${name}`,
    sk: `Dokončite ${chapter}. kapitolu cesty: ${name}`,
  });

/** What stands between a player and a gift. */
export interface Lock {
  /** From 1. */
  chapter: number;
  text: string;
}

/** Undefined for a gift that is earned, and for one in use, even where the results that earned it are gone. */
export function lockOn<Setup, State, OwnRenderer>(
  game: string,
  { chapters }: Path<Setup, State, OwnRenderer>,
  gift: Gift,
): Lock | undefined {
  const index = chapters.findIndex(({ gifts }) => gifts.includes(gift));
  // Every stage's best is among the recent results.
  if (gift.isInUse() || isFinished(chapters[index], starsIn(game, recentResults()))) return undefined;
  return { chapter: index + 1, text: toFinish(index + 1, chapters[index].name()) };
}
