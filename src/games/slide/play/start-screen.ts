import '../view/start-screen.css';
import { button } from '../../../ui/controls/buttons.ts';
import { LEVELS } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import type { Setup } from '../rules/setup.ts';
import { chosenShape, pictureSetting } from '../settings.ts';
import { t } from '../texts/index.ts';
import { PICTURE } from '../view/icons.ts';
import { NAMED_SHAPES, UPRIGHT_SHAPES } from '../view/level-name.ts';
import { asFace, cutFaces, withShape } from '../view/pictures/faces.ts';
import { pictureShower } from '../view/pictures/picture.ts';
import { scrambleOnSpace } from './keys.ts';
import { choosePicture, chooseSize } from './later-sheets.ts';
import { pictureKey, sizeKey, startSize } from './size-keys.ts';

export function startScreen(launcher: Launcher<Setup>): JQuery {
  const { signal } = launcher;
  const parts = el(
    '.slide-start',
    withShape(el('.tray.slide-tray', asFace(el('.slide-whole'), chosenShape())), chosenShape()),
    el(
      '.slide-choices',
      el('.slide-sizes', ...NAMED_SHAPES.map((shape) => sizeKey(shape, launcher))),
      el('.slide-uprights', ...UPRIGHT_SHAPES.map((shape) => pictureKey(shape, launcher))),
      el(
        '.slide-more',
        button(t.more, () => chooseSize(launcher), LEVELS),
        button(t.picture, () => choosePicture(signal), PICTURE),
      ),
    ),
  );
  parts.find('.primary').attr('data-action', 'new');
  scrambleOnSpace(signal, () => startSize(chosenShape(), launcher));
  const show = pictureShower(parts, signal, (framing) => cutFaces(parts, framing));
  void show(pictureSetting.get());
  pictureSetting.watch(show, signal);
  return el('.slide-drawing', parts);
}
