import { type Child, el } from '../dom/elements.ts';
import { icon } from './icons.ts';

export const pressable = (selector: string, onPress: () => void, ...children: Child[]): JQuery =>
  el(selector, { type: 'button' }, ...children).on('click', () => onPress());

/** A raised button. Add the class `primary` for the one that most players want. */
export const button = (label: string, onPress: () => void, path?: string): JQuery =>
  pressable('button.key', onPress, path && icon(path), label);

export const iconButton = (label: string, onPress: () => void, path: string): JQuery =>
  pressable('button.icon-key', onPress, icon(path)).attr({ 'aria-label': label, title: label });

/** An icon over a short word, for the bar in thumb reach. */
export const barButton = (label: string, onPress: () => void, path: string): JQuery =>
  pressable('button.key.bar-key', onPress, icon(path), el('span', label));

/** One line of a menu. */
export const menuItem = (label: string, onPress: () => void, path: string): JQuery =>
  pressable('button.row.menu-item', onPress, icon(path), el('span', label));
