import { inLanguage } from '../../platform/language.ts';
import { svg } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';

const BODY = 'M14 84h26q10 0 10-10v-4q0-10-10-10H30q-10 0-10-10V40q0-10 10-10h20';

const line = (d: string, token: string, width: number, more = {}): JQuery =>
  svg('path', { d, stroke: `var(--snake-${token})`, 'stroke-width': width, ...more });

/** Every mode and speed but the classic ones. */
const VARIANTS = new Map([
  ['wrap', { en: 'no edges', pl: 'bez krawędzi', pt: 'sem bordas', sk: 'bez okrajov' }],
  ['walls', { en: 'walls', pl: 'mury', pt: 'muros', sk: 'múry' }],
  ['portals', { en: 'portals', pl: 'portale', pt: 'portais', sk: 'portály' }],
  ['peaceful', { en: 'peaceful', pl: 'spokojny', pt: 'tranquilo', sk: 'pokojný' }],
  ['quick', { en: 'quick', pl: 'żwawe', pt: 'ágil', sk: 'svižné' }],
  ['fast', { en: 'fast', pl: 'szybkie', pt: 'rápido', sk: 'rýchle' }],
  ['rising', { en: 'rising', pl: 'rosnące', pt: 'crescente', sk: 'rastúce' }],
]);

function levelBadge(level: string): string {
  const [mode, size = '', speed] = level.split('-');
  const variants = [mode, speed].flatMap((name) => VARIANTS.get(name) ?? []);
  return [size.replace('x', '×'), ...variants.map(inLanguage)].join(' · ');
}

export const card: GameCard = {
  id: 'snake',
  name: () => inLanguage({ en: 'Snake', pl: 'Wąż', pt: 'Cobrinha', sk: 'Had' }),
  accent: '--moss',
  miniature: () =>
    svg(
      'svg',
      { viewBox: '0 0 100 100', fill: 'none', 'stroke-linecap': 'round' },
      line('M0 50h100', 'field', 100),
      line('M0 10h100M20 30h60M0 50h100M20 70h60M0 90h100', 'check', 20, {
        'stroke-dasharray': 20,
        'stroke-linecap': 'butt',
      }),
      line(BODY, 'side', 14, { transform: 'translate(0 2)' }),
      line(BODY, 'body', 14),
      line(BODY, 'spot', 5, { 'stroke-dasharray': '0 13' }),
      line('M50 30h4', 'body', 19),
      line('M52 24.5h0m0 11h0', 'eye', 8),
      line('M53.5 24.5h0m0 11h0', 'pupil', 4),
      line('M82 31h0', 'food', 17),
      line('M83 21l4-2', 'leaf', 4),
      line('M82 21h0', 'trim', 5),
      line('M78 28h0', 'eye', 3),
    ),
  levelBadge,
  load: () => import('./game.ts'),
};
