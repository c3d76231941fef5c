import '../view/start-screen.css';
import { watchGamepads } from '../../../platform/gamepad.ts';
import { button } from '../../../ui/controls/buttons.ts';
import { LEVELS } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { isUsingKeys } from '../../../ui/input/focus-ring.ts';
import { openModals } from '../../../ui/sheets/modals.ts';
import { t } from '../locales/index.ts';
import type { Shape } from '../rules/geometry.ts';
import { levelOf, type Setup } from '../rules/setup.ts';
import { pictureSetting, shapeSetting } from '../settings.ts';
import { PICTURE } from '../view/icons.ts';
import { difficultyOf, NAMED_SHAPES } from '../view/level-name.ts';
import { asFace, cutFaces, withShape } from '../view/pictures/faces.ts';
import { pictureShower } from '../view/pictures/picture.ts';
import { scrambleOnSpace } from './keys.ts';
import { openLevelMenu } from './level-menu.ts';
import { sizeKey, startSize } from './levels/size-keys.ts';
import { openGallery } from './photos/gallery.ts';

/** The size that was played last is always one tap away. */
const offeredShapes = (): Shape[] =>
  difficultyOf(levelOf(shapeSetting.get())) ? NAMED_SHAPES : [...NAMED_SHAPES, shapeSetting.get()];

export function startScreen(launcher: Launcher<Setup>): JQuery {
  const { signal } = launcher;
  const parts = el(
    '.slide-start',
    withShape(el('.tray.slide-tray', asFace(el('.slide-whole'), shapeSetting.get())), shapeSetting.get()),
    el(
      '.slide-choices',
      el('.slide-sizes', ...offeredShapes().map((shape) => sizeKey(shape, launcher))),
      el(
        '.slide-more',
        button(t.levels.more, () => openLevelMenu(launcher), LEVELS),
        button(t.board.picture, () => openGallery(signal), PICTURE),
      ),
    ),
  );
  const mainKey = parts.find('.primary').attr('data-action', 'new');
  // Once it is in the page.
  if (isUsingKeys()) queueMicrotask(() => mainKey.trigger('focus'));
  scrambleOnSpace(signal, () => startSize(shapeSetting.get(), launcher));
  watchGamepads(signal, {
    press: (input) => typeof input !== 'number' && openModals().length === 0 && startSize(shapeSetting.get(), launcher),
  });
  const show = pictureShower(parts, signal, (framing) => cutFaces(parts, framing));
  void show(pictureSetting.get());
  pictureSetting.watch(show, signal);
  return el('.drawing.slide-drawing', parts);
}
