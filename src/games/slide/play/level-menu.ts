import { button } from '../../../ui/controls/buttons.ts';
import { section } from '../../../ui/controls/rows.ts';
import { type Child, el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { openSheet } from '../../../ui/sheets/sheet.ts';
import { clearMessages } from '../../../ui/sheets/toast.ts';
import { type Setup, SIZES } from '../rules/setup.ts';
import { pictureSetting, sizeSetting } from '../settings.ts';
import { t } from '../texts/index.ts';
import { PICTURE } from '../view/icons.ts';
import { NAMED_SIZES } from '../view/level-name.ts';
import { pictureShower } from '../view/pictures/picture.ts';
import { shuffledDeal } from './deals.ts';
import { pasteItem } from './imports.ts';
import { gallery } from './photos/gallery.ts';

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
  const parts = el(
    '.slide-parts.slide-start',
    el('.tray.slide-tray', el('.slide-whole'), sizeKeys(NAMED_SIZES, launcher)),
    button(t.more, more, PICTURE),
  );
  parts.find('.primary').attr('data-action', 'new');
  const show = pictureShower(parts, signal);
  void show(pictureSetting.get());
  pictureSetting.watch(show, signal);
  return el('.slide-drawing', parts);
}
