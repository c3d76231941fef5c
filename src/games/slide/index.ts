import { inLanguage } from '../../platform/language.ts';
import { el } from '../../ui/dom.ts';
import type { GameCard } from '../../ui/game.ts';

/** The slice of the picture in each cell, two moves from solved. */
const SLICES = [0, 1, 2, 3, 4, -1, 6, 7, 5];

const tile = (slice: number): JQuery =>
  el('i').css({
    borderRadius: '9%',
    background: slice < 0 ? '' : `var(--slide-miniature) ${(slice % 3) * 50}% ${Math.floor(slice / 3) * 50}%/300%`,
  });

export const card: GameCard = {
  id: 'slide',
  name: () => inLanguage({ en: 'Sliding puzzle', pl: 'Przesuwanka', pt: 'Quebra-cabeça', sk: 'Posúvačka' }),
  accent: '--plum',
  miniature: () =>
    el(
      'div',
      el('div', ...SLICES.map(tile)).css({
        display: 'grid',
        gridTemplate: 'repeat(3,1fr)/repeat(3,1fr)',
        gap: '1.5%',
        height: '100%',
        borderRadius: '4%',
        background: 'var(--slide-ground)',
      }),
    ).css({ display: 'grid', gridTemplate: '90%/90%', placeContent: 'center', background: 'var(--wood)' }),
  levelBadge: (level) => level.replace('x', '×'),
  load: () => import('./game.ts'),
};
