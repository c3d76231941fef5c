import $ from 'jquery';
import { isOver } from '../../../core/rules.ts';
import type { Runner } from '../../../core/runner.ts';
import { childController } from '../../../core/signal.ts';
import { el } from '../../../ui/dom/elements.ts';
import { eachFrame } from '../../../ui/dom/lifetimes.ts';
import { duration } from '../../../ui/look/motion.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { showMessage } from '../view/message.ts';
import type { SnakeRenderer } from '../view/renderer.ts';

/** What the field says in play and not in a replay: how to start, how it ended, and that the autopilot steers. */
export function showSigns(
  runner: Runner<Setup, State>,
  { element, tray }: SnakeRenderer,
  tapPlaysAgain: () => boolean,
): void {
  const message = el('p.snake-message').appendTo(tray.room);
  const pilotSign = el('p.snake-sign', t.autopilot.takeOver).prop('hidden', !runner.state.isPiloted).prependTo(element);
  const refresh = (): void => showMessage(message, tray.seen, tapPlaysAgain());
  refresh();
  tray.turned.listen(refresh, runner.signal);

  // Before the start the run has no frames of its own, but the snake blinks and the food stirs.
  const idling = childController(runner.signal);
  if (!$.fx.off && runner.state.status === 'ready') eachFrame(idling.signal, () => tray.repaint());

  runner.on('changed', ({ previous, state }) => {
    if (state.status !== previous.status) {
      idling.abort();
      refresh();
      message.finish().css('opacity', 0).animate({ opacity: 1 }, duration('slow'));
    }
    // Its room stays after a take-over, so that the field does not jump under the player.
    if (state.isPiloted !== previous.isPiloted)
      pilotSign.prop('hidden', false).css('visibility', state.isPiloted ? '' : 'hidden');
  });
  runner.watchPhase((phase) => isOver(phase) && pilotSign.css('visibility', 'hidden'));
}
