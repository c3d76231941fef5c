import { formatSize } from '../../../../platform/format.ts';
import { icon } from '../../../../ui/controls/icons.ts';
import { el, fill } from '../../../../ui/dom/elements.ts';
import { t } from '../../locales/index.ts';
import type { Size } from '../../rules/geometry.ts';
import { MINE } from '../../view/icons.ts';

/** Writes a painting's size and its mines on the key that changes them. */
export function showSize(key: JQuery, { width, height }: Size, count: number | undefined, noCount = ''): void {
  const size = formatSize(width, height);
  fill(key, el('span', size), ' ', el('span', icon(MINE), String(count ?? '?')));
  key.attr('aria-label', `${size}, ${count === undefined ? noCount : t.mines({ count })}`);
}
