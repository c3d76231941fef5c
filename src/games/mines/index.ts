import { inLanguage } from '../../platform/language.ts';
import { themedPicture } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import miniature from './view/miniature.svg?no-inline';

export const card: GameCard = {
  id: 'mines',
  name: () => inLanguage({ en: 'Minesweeper', pl: 'Saper', pt: 'Campo minado', sk: 'Míny' }),
  accent: '--rust',
  miniature: () => themedPicture(miniature),
  stageCount: 40,
  load: () => import('./game.ts'),
};
