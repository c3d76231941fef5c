import { button } from '../../../../ui/controls/buttons.ts';
import { el } from '../../../../ui/dom/elements.ts';
import type { Launcher } from '../../../../ui/game/deal.ts';
import { clearMessages } from '../../../../ui/sheets/toast.ts';
import type { Shape } from '../../rules/geometry.ts';
import { levelOf, type Setup } from '../../rules/setup.ts';
import { shapeSetting } from '../../settings.ts';
import { difficultyOf, sidesOf } from '../../view/level-name.ts';
import { shuffledDeal } from '../deals.ts';

export function startSize(shape: Shape, launcher: Launcher<Setup>): void {
  void launcher.start(({ seed }) => {
    clearMessages();
    shapeSetting.set(shape);
    return shuffledDeal(shape, seed);
  });
}

export function sizeKey(shape: Shape, launcher: Launcher<Setup>): JQuery {
  const name = difficultyOf(levelOf(shape));
  const isLast = levelOf(shape) === levelOf(shapeSetting.get());
  return button(name ?? sidesOf(shape), () => startSize(shape, launcher))
    .append(name ? [document.createTextNode(' '), el('small', sidesOf(shape))[0]] : [])
    .toggleClass('primary', isLast)
    .attr('aria-current', String(isLast));
}
