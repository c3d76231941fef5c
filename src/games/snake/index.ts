import { inLanguage } from '../../platform/language.ts';
import { themedPicture } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import miniature from './view/miniature.svg?no-inline';

export const card: GameCard = {
  id: 'snake',
  name: () => inLanguage({ en: 'Snake', pl: 'Wąż', pt: 'Cobrinha', sk: 'Had' }),
  accent: '--moss',
  miniature: () => themedPicture(miniature),
  stageCount: 40,
  load: () => import('./game.ts'),
};
