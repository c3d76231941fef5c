import type { Game } from '../../ui/game/game.ts';
import type { Chapter, Stage } from '../../ui/game/path.ts';
import { navigate } from '../../ui/navigation/history.ts';

/** A stage in its place on the path. */
export interface Stop {
  /** From 1. */
  number: number;
  stage: Stage;
  chapter: Chapter;
  isLast: boolean;
}

/** None for a game that has no path. */
export async function loadStops(game: Game): Promise<Stop[]> {
  const chapters = game.path?.chapters ?? [];
  return chapters
    .flatMap((chapter) => chapter.stages.map((stage) => ({ stage, chapter })))
    .map((stop, index, all) => ({ ...stop, number: index + 1, isLast: index === all.length - 1 }));
}

export const pathLink = (game: string): string => `#/path?game=${game}`;

export const stageLink = (game: string, number: number): string => `#/${game}?stage=${number}`;

/** Back from the path then leads home, and not through every stage that was played. */
export const goToPath = (game: string): void => navigate(pathLink(game), { isOnward: false });
