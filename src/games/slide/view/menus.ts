import { button, section } from '../../../ui/controls.ts';
import { type Child, el } from '../../../ui/dom.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { clearMessages } from '../../../ui/toast.ts';
import { shuffledDeal } from '../deals.ts';
import { gallery } from '../pictures/gallery.ts';
import { pictureShower } from '../pictures/picture.ts';
import { levelOf, type Setup } from '../rules.ts';
import { pictureSetting, SIZES, sizeSetting } from '../settings.ts';
import { t } from '../texts/index.ts';
import { PICTURE } from './icons.ts';
import { pasteItem } from './imports.ts';

const NAMED_SIZES = SIZES.slice(0, 3);

export function levelName(level: string): string {
  const name = t.levels[NAMED_SIZES.map(levelOf).indexOf(level)];
  return (name ? `${name} ` : '') + level.replace('x', '×');
}

function sizeKeys(sizes: readonly number[], launcher: Launcher<Setup>): JQuery {
  const keys = sizes.map((size) => {
    const start = (): void =>
      void launcher.start(({ seed }) => {
        clearMessages();
        sizeSetting.set(size);
        return shuffledDeal(size, seed);
      });
    const name = t.levels[NAMED_SIZES.indexOf(size)];
    const sides = `${size}×${size}`;
    const isLast = size === sizeSetting.get();
    return button(name ?? sides, start)
      .append(name ? [document.createTextNode(' '), el('small', sides)[0]] : [])
      .toggleClass('primary', isLast)
      .attr('aria-current', String(isLast));
  });
  return el('.slide-sizes', ...keys);
}

export const levelMenu = (launcher: Launcher<Setup>): Child[] => [
  sizeKeys(NAMED_SIZES, launcher),
  sizeKeys(SIZES.slice(NAMED_SIZES.length), launcher),
  ...gallery(launcher.signal),
  section(undefined, pasteItem(launcher)),
];

export function startScreen(launcher: Launcher<Setup>): JQuery {
  const { signal } = launcher;
  const more = (): void => void openSheet({ title: t.more, signal }, (sheet) => levelMenu({ ...launcher, ...sheet }));
  const table = el(
    '.slide-table.slide-start',
    el('.tray.slide-tray', el('.slide-whole'), sizeKeys(NAMED_SIZES, launcher)),
    button(t.more, more, PICTURE),
  );
  table.find('.primary').attr('data-action', 'new');
  const show = pictureShower(table, signal);
  void show(pictureSetting.get());
  pictureSetting.watch(show, signal);
  return el('.slide-stage', table);
}
