import { el } from '../dom/elements.ts';
import { icon } from './icons.ts';

/** Labelled figures side by side, as in a result or the records. */
export const figures = (...items: (readonly [label: string, value: string] | false | undefined)[]): JQuery =>
  el('dl.figures', ...items.map((item) => item && el('div', el('dt', item[0]), el('dd', item[1]))));

export const badge = (label: string, path: string): JQuery => el('span.badge', icon(path), label);
