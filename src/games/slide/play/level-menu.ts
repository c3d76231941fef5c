import '../view/level-menu.css';
import { button } from '../../../ui/controls/buttons.ts';
import { type Child, el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { openSheet } from '../../../ui/sheets/sheet.ts';
import { t } from '../locales/index.ts';
import { type Shape, squareShape } from '../rules/geometry.ts';
import { levelOf, type Setup, SQUARE_SIDES } from '../rules/setup.ts';
import { pictureSetting, shapeSetting } from '../settings.ts';
import { NAMED_SHAPES, sidesOf } from '../view/level-name.ts';
import { cutFaces, cutPicture } from '../view/pictures/faces.ts';
import { builtInFraming, pictureShower } from '../view/pictures/picture.ts';
import { shaper } from './levels/shaper.ts';
import { sizeKey } from './levels/size-keys.ts';

/** Those that fill an upright phone. */
const UPRIGHT_SHAPES: readonly Shape[] = [
  { width: 3, height: 4 },
  { width: 3, height: 5 },
  { width: 4, height: 6 },
];
const LARGER_SHAPES = SQUARE_SIDES.slice(NAMED_SHAPES.length).map(squareShape);
const OFFERED_LEVELS = [...NAMED_SHAPES, ...UPRIGHT_SHAPES, ...LARGER_SHAPES].map(levelOf);

/** Each size shows the player's picture, cut into that many tiles. Any other shape is a tap further in. */
export function levelMenu(launcher: Launcher<Setup>): Child[] {
  const row = (shapes: readonly Shape[]): JQuery =>
    el('.slide-sizes', ...shapes.map((shape) => sizeKey(shape, launcher).prepend(cutPicture(shape))));
  let framing = builtInFraming();
  const cut = (): void => cutFaces(menu, framing);
  function openShaper(): void {
    menu.empty().append(shaper(launcher, cut)).find('input')[0].focus();
    cut();
  }
  const isOther = !OFFERED_LEVELS.includes(levelOf(shapeSetting.get()));
  const label = isOther ? t.levels.otherShapeChosen({ sides: sidesOf(shapeSetting.get()) }) : t.levels.otherShape;
  const other = button(label, openShaper);
  const menu = el(
    '.slide-levels',
    row(NAMED_SHAPES),
    row(UPRIGHT_SHAPES),
    row(LARGER_SHAPES).addClass('larger'),
    other.toggleClass('primary', isOther),
  );
  const show = pictureShower(menu, launcher.signal, (shown) => {
    framing = shown;
    cut();
  });
  void show(pictureSetting.get());
  return [menu];
}

export function openLevelMenu(launcher: Launcher<Setup>): void {
  openSheet({ title: t.levels.more, signal: launcher.signal }, ({ signal }) => levelMenu({ ...launcher, signal }));
}
