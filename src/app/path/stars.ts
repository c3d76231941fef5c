import './stars.css';
import type { Par } from '../../core/par.ts';
import { MOST_STARS } from '../../core/stars.ts';
import { formatTime } from '../../platform/format.ts';
import { icon, STAR } from '../../ui/controls/icons.ts';
import { el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';

/** Three stars, of which those that were won are filled. */
export const starRow = (won: number): JQuery =>
  el(
    'span.stars',
    { role: 'img', 'aria-label': t.path.stars({ count: won }) },
    ...Array.from({ length: MOST_STARS }, (_, index) => icon(STAR).toggleClass('won', index < won)),
  );

/** `0:45` or `12 moves`. */
export const describePar = (par: Par, rank: 'gold' | 'silver'): string =>
  par.inMoves ? t.path.moves({ count: par[rank] }) : formatTime(par[rank]);
