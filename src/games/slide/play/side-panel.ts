import { factsOf } from '../../../core/purpose.ts';
import { barButton, button } from '../../../ui/controls/buttons.ts';
import { PAUSE } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import { listen } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { duration } from '../../../ui/look/motion.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { numbersSetting, pictureSetting } from '../settings.ts';
import type { Grid } from '../view/grid.ts';
import { NUMBERS, PICTURE } from '../view/icons.ts';
import type { Dress } from '../view/pictures/dress.ts';
import { asFace } from '../view/pictures/faces.ts';
import type { SlideRenderer } from '../view/renderer.ts';
import { openGallery } from './photos/gallery.ts';
import { restoreView } from './saved-view.ts';

/** The small picture, which covers the board for as long as a finger or a key holds it. */
function peekButton({ whole, element, shape }: Grid, signal: AbortSignal): JQuery {
  const peek = el(
    'button.tray.slide-peek',
    { type: 'button', title: t.board.peek, 'aria-label': t.board.peek },
    asFace(el('i'), shape),
  );
  listen<KeyboardEvent>(
    peek,
    'pointerdown pointerup pointerleave pointercancel keydown keyup blur',
    signal,
    (event) => {
      const isOtherKey = event.key !== undefined && event.key !== ' ' && event.key !== 'Enter';
      if (isOtherKey || event.repeat || element.hasClass('solved')) return;
      whole.stop().animate({ opacity: Number(event.type.endsWith('down')) }, duration('quick'));
    },
  );
  return peek;
}

function numbersSwitch(dress: Dress, refuseNumbers: (areRefused: boolean) => void): JQuery {
  const toggle = (): void => {
    const isOn = !dress.hasNumbers;
    refuseNumbers(!isOn);
    numbersSetting.set(isOn);
  };
  const key = barButton(t.board.numbers, toggle, NUMBERS).addClass('slide-numbers');
  const refresh = (): void => void key.attr('aria-pressed', String(dress.hasNumbers));
  dress.numbersChanged.listen(refresh);
  refresh();
  return key;
}

/** What lies beside the board, or under it. A picture that is chosen goes on the board and into the setup. */
export function sidePanel(
  { runner, saver, signal }: PlayContext<Setup, State>,
  { grid, dress }: SlideRenderer,
  stop: () => void,
): JQuery {
  const refuseNumbers = restoreView(saver, dress);
  // The plain board or a photo would bring the numbers back.
  const isFixed = runner.run.setup.numbers === false;
  const { isForGuests = false } = factsOf(runner.run.purpose);
  pictureSetting.watch((picture) => {
    if (isFixed || isForGuests) return;
    refuseNumbers(false);
    runner.replaceSetup({ ...runner.run.setup, picture: picture ?? undefined });
    void dress.showPicture(picture);
  }, signal);
  return el(
    '.slide-side',
    barButton(t.board.picture, () => openGallery(signal), PICTURE).prop('disabled', isFixed),
    peekButton(grid, signal),
    numbersSwitch(dress, refuseNumbers).prop('disabled', isFixed),
    button(t.hints.stop, stop, PAUSE).addClass('primary slide-stop'),
  ).toggleClass('for-present', isForGuests);
}
