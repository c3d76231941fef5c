import { el } from '../dom/elements.ts';
import { t } from '../locales/index.ts';
import { icon, PAUSE } from './icons.ts';

/** On the corner of whatever leads to an unfinished game. */
export const begunMark = (): JQuery => el('span.begun-mark', { role: 'img', 'aria-label': t.begun }, icon(PAUSE));
