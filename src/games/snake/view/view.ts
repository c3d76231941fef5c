import $ from 'jquery';
import { childController } from '../../../core/signal.ts';
import { barButton, button, menuItem } from '../../../ui/controls.ts';
import { eachFrame, el } from '../../../ui/dom.ts';
import type { Host, View } from '../../../ui/game.ts';
import { CHECK, WATCH } from '../../../ui/icons.ts';
import { duration } from '../../../ui/motion.ts';
import { hasBest, isWatched, perfectField, race } from '../deals.ts';
import { GHOST } from '../icons.ts';
import { rules, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { padSetting, retroSetting } from '../settings.ts';
import { t } from '../texts/index.ts';
import { Autopilot } from './autopilot.ts';
import { signalStep } from './feedback.ts';
import { raiseGhost } from './ghost.ts';
import { bindInput } from './input.ts';
import { showMessage } from './message.ts';
import { Picture } from './picture.ts';

/** All that a replay needs: the field and the ghost. */
function watchedView(root: JQuery, picture: Picture, host: Host<Setup, State>): View<State> {
  const { canvas, tray, room } = picture;
  const ghost = raiseGhost(host.run);
  root.append(ghost?.sign ?? [], room);
  canvas.attr({ role: 'img', 'aria-label': t.field }).on('blur', () => void canvas.removeClass('unringed'));
  return {
    board: tray,
    draw: (state, change) => picture.show(state, !('previous' in change) || change.cause === 'undo'),
    frame: (progress, time) => picture.paint(progress, time, ghost?.at(time, host.state.score)),
    // Keys steer wherever the focus is, so the field shows a ring only when the player tabs to it.
    focus: () => canvas.addClass('unringed')[0].focus({ preventScroll: true }),
    showMoment: (moment) => picture.mark(moment?.places ?? []),
  };
}

export function createView(stage: JQuery, host: Host<Setup, State>): View<State> {
  const { signal, run } = host;
  const root = el('.snake').appendTo(stage);
  const picture = new Picture(host.state, signal);
  const watched = watchedView(root, picture, host);
  if (host.isReplay) return watched;

  const message = el('p.snake-message').appendTo(picture.room);
  const pilotSign = el('p.snake-sign', t.takeOver).prependTo(root);
  const autopilot = new Autopilot(host);
  root.append(bindInput(stage, host, (heading) => autopilot.passOn(heading)));
  picture.canvas.attr({ role: 'application', tabindex: 0, 'aria-label': `${t.field}. ${t.steerHelp}` });
  const followSettings = (): void =>
    void root.attr('data-pad', padSetting.get()).toggleClass('retro', retroSetting.get());
  for (const setting of [padSetting, retroSetting]) setting.watch(followSettings, signal);
  followSettings();

  const canRace = (): boolean => !run.daily && !isWatched(host.run) && run.rival?.who !== 'self' && hasBest(run.setup);
  const startRace = (): void => void host.start(race(run.setup));
  const raceKey = barButton(t.race, startRace, GHOST).prop('hidden', !canRace());
  const finishKey = barButton(t.finish, () => host.finish(), CHECK).prop('hidden', run.setup.mode !== 'peaceful');
  // Before the start the run has no frames of its own, but the snake blinks and the food stirs.
  const idling = childController(signal);
  if (!$.fx.off) eachFrame(idling.signal, () => picture.repaint());
  let shown: State | undefined;

  return {
    ...watched,
    barButtons: [autopilot.paceKey, raceKey, finishKey],
    draw(state, change) {
      watched.draw(state, change);
      if (change.cause === 'tick') signalStep(change.previous, state);
      if (state.status !== shown?.status) {
        showMessage(message, state);
        if (state.status !== 'ready') idling.abort();
        if (shown) message.finish().css('opacity', 0).animate({ opacity: 1 }, duration('slow'));
      }
      // Its room stays after a take-over, so that the field does not jump under the player.
      if (state.isPiloted !== shown?.isPiloted) {
        pilotSign.prop('hidden', !shown && !state.isPiloted).css('visibility', state.isPiloted ? '' : 'hidden');
        if (state.isPiloted) raceKey.prop('hidden', true);
      }
      shown = state;
      autopilot.follow(state);
    },
    phaseChanged(phase) {
      finishKey.prop('disabled', rules.finishingMove(host.state) === undefined);
      // Not at once: after a failure this may begin a busy spell, which is another change of phase.
      if (phase === 'playing') queueMicrotask(() => autopilot.follow(host.state));
    },
    watchedHeight: () => picture.headHeight,
    beforeTick: () => autopilot.steer(),
    menuItems: () => [menuItem(t.watch, () => host.start(perfectField(run.setup)), WATCH)],
    summary: () => [canRace() && button(t.raceBest, startRace, GHOST)],
  };
}
