import { el } from '../dom/elements.ts';
import { icon } from './icons.ts';

/** A `note` is a sentence on a line of its own, about a term among the figures. */
export type Figure = readonly [label: string, value: string, kind?: 'note'];

const figure = ([label, value, kind]: Figure): JQuery =>
  el(kind ? '.figure-note' : 'div', el(kind ? 'dt.unseen' : 'dt', label), el('dd', value));

/** Labelled figures side by side, as in a result or the records. */
export const figures = (...items: (Figure | false | undefined)[]): JQuery =>
  el('dl.figures', ...items.map((item) => item && figure(item)));

export const badge = (label: string, path: string): JQuery => el('span.badge', icon(path), label);
