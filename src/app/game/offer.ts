import { recentResults } from '../../platform/storage/results.ts';
import { el } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import { t } from '../../ui/locales/index.ts';
import { stageLink } from '../path/stops.ts';

/** One line that leads to the first lesson, for a player who has never finished a game of this kind. */
export function offerOfLessons({ id, stageCount }: GameCard): JQuery | undefined {
  if (!stageCount || recentResults().some(({ game }) => game === id)) return undefined;
  return el('a.lesson-offer', { href: stageLink(id, 1) }, t.path.offer);
}
