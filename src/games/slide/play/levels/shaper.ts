import { button } from '../../../../ui/controls/buttons.ts';
import { el } from '../../../../ui/dom/elements.ts';
import type { Launcher } from '../../../../ui/game/deal.ts';
import { t } from '../../locales/index.ts';
import type { Shape } from '../../rules/geometry.ts';
import { MAX_SIDE, MIN_SIDE } from '../../rules/limits.ts';
import { isPlayable, type Setup } from '../../rules/setup.ts';
import { shapeSetting } from '../../settings.ts';
import { cutPicture, withShape } from '../../view/pictures/faces.ts';
import { startSize } from './size-keys.ts';

/** A slider for each side, beside a picture of the board that they make. `cut` is called when that changes its shape. */
export function shaper(launcher: Launcher<Setup>, cut: () => void): JQuery {
  const shape = { ...shapeSetting.get() };
  const picture = cutPicture(shape);

  function sideRow(name: keyof Shape, other: keyof Shape): { label: JQuery; show(): void } {
    const slider = el('input', { type: 'range', min: MIN_SIDE, max: MAX_SIDE }).on('input', () => {
      shape[name] = Number(slider.val());
      // The other side gives way, so that every choice can be played.
      while (!isPlayable(shape)) shape[other]++;
      for (const row of rows) row.show();
      withShape(picture, shape);
      cut();
    });
    const figure = el('b', { 'aria-hidden': 'true' });
    const show = (): void => {
      slider.val(shape[name]);
      figure.text(shape[name]);
    };
    show();
    return { label: el('label', t.levels.sides[name], figure, slider), show };
  }
  const rows = [sideRow('width', 'height'), sideRow('height', 'width')];

  return el(
    '.slide-shaper',
    el('span', picture),
    ...rows.map(({ label }) => label),
    button(t.levels.start, () => startSize(shape, launcher)).addClass('primary'),
  );
}
