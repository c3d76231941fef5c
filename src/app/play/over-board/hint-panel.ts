import $ from 'jquery';
import type { Runner } from '../../../core/runner.ts';
import { button } from '../../../ui/controls/buttons.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { HintPanel } from '../../../ui/game/play.ts';
import type { Renderer } from '../../../ui/game/renderer.ts';
import { appear } from '../../../ui/look/motion.ts';
import { announce } from '../../../ui/sheets/toast.ts';

const PLACES = ['below', 'above', 'right', 'left'];
/** Covering what the hint is about is this much worse than covering the rest of the board. */
const SUBJECT_WEIGHT = 200;

const overlap = (one: DOMRect, other: DOMRect): number =>
  Math.max(0, Math.min(one.right, other.right) - Math.max(one.left, other.left)) *
  Math.max(0, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top));

/**
 * It floats where it hides least, because a panel that took room would move the board under the finger. It keeps the
 * side of the one before it while that hides nothing that it is about, so that its buttons stay under the finger.
 */
function place(panel: JQuery, board: JQuery, about?: JQuery, earlierSide?: string): void {
  const subjects = about?.toArray().map((element) => element.getBoundingClientRect()) ?? [];
  const boardBox = board[0].getBoundingClientRect();
  const costs = PLACES.map((side) => {
    const box = panel.attr('data-place', side)[0].getBoundingClientRect();
    const hidden = subjects.reduce((area, subject) => area + overlap(box, subject), 0);
    return side === earlierSide && hidden === 0 ? -1 : SUBJECT_WEIGHT * hidden + overlap(box, boardBox);
  });
  const box = panel.attr('data-place', PLACES[costs.indexOf(Math.min(...costs))])[0].getBoundingClientRect();
  // A tap puts it away rather than playing what it hides, unless it hides the very piece that it proposes.
  const proposed = board.find('[data-hinted]')[0]?.getBoundingClientRect();
  if (!proposed || overlap(box, proposed) === 0) return;
  panel.css('pointer-events', 'none');
  panel
    .find('button')
    .filter((_, key) => overlap(key.getBoundingClientRect(), proposed) > 0)
    .css('visibility', 'hidden');
}

export function newHintPanel(
  boardArea: JQuery,
  renderer: Pick<Renderer, 'board' | 'focus'>,
  runner: Runner,
): HintPanel {
  let panel: JQuery | undefined;
  let stays = false;
  const focusedAction = (): number => panel?.find('button').index(document.activeElement as HTMLElement) ?? -1;
  const hide = (): void => {
    if (focusedAction() >= 0) renderer.focus();
    panel?.remove();
    panel = undefined;
  };
  runner.on('changed', ({ cause }) => cause !== 'tick' && !stays && hide());
  return {
    hide,
    show(content, about, { actions = [], onDismiss, ...options } = {}) {
      if (runner.signal.aborted) return;
      const [focused, earlierSide] = [focusedAction(), panel?.attr('data-place')];
      hide();
      stays = options.stays ?? false;
      const words = el('p', { 'data-hint': '' }, content);
      const keys = actions.map(({ label, onPress }) => button(label, onPress));
      panel = el('.hint', words, keys.length > 0 && el('.hint-actions', ...keys)).appendTo(boardArea);
      place(panel, renderer.board, about, earlierSide);
      // A click must not take the focus from the board, whose keys would then go to the button.
      panel.on('mousedown', (event) => event.preventDefault());
      panel.on('click', ({ target }) => {
        if ($(target).closest('button').length > 0) return;
        hide();
        onDismiss?.();
      });
      if (focused >= 0 || options.takesFocus) (keys[Math.max(0, focused)] ?? keys.at(-1))?.trigger('focus');
      if (!earlierSide) appear(panel, { grow: 0.96 });
      announce(words.text());
    },
  };
}
