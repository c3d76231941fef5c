import { playSound } from '../../platform/audio.ts';
import { vibrate } from '../../platform/haptics.ts';
import { after, listen } from '../../ui/dom/lifetimes.ts';
import type { DrillBoard, DrillControls, VerdictExtras } from '../../ui/game/drill.ts';
import type { Saver } from '../../ui/game/play.ts';
import { letterOf, listenToKeys } from '../../ui/input/keys.ts';
import { showPauses } from '../play/pause/pause-cover.ts';
import { newRun } from '../play/runs/runs.ts';
import { focusWhenSized } from '../play/wiring/first-focus.ts';
import { pauseWhenAway } from '../play/wiring/interruptions.ts';
import type { BoardPlace } from '../play/wiring/wire-run.ts';
import { wireRun } from '../play/wiring/wire-run.ts';

const SOLVED = [784, 1175].map((pitch, index) => ({
  pitch,
  delay: 0.08 + index * 0.09,
  length: 0.25,
  wave: 'triangle' as const,
}));
const MISSED = { pitch: 260, to: 190, length: 0.25, wave: 'triangle' as const };

/** A move this soon after a drill has cut in was meant for the one before. */
const STILL_MOVING = 300;

const noSaver = (): Saver => ({ view: undefined, save: () => undefined });

export interface DrillPlace extends BoardPlace {
  /** Called once. */
  onEnd(isSolved: boolean, text: string, extras?: VerdictExtras): void;
  /** Called once, at the first move of a drill that takes several. */
  onBegin?(): void;
  /** It appears while the player may still be moving in the one before. */
  cutsIn?: boolean;
  /** For a drill against the clock: tells whether it can be seen and played. */
  onClock?(isRunning: boolean): void;
}

/** Plays a drill as a run that is not saved, and that ends at its goal and leaves no result. */
export function playDrill(
  place: DrillPlace,
  board: DrillBoard,
): DrillControls & { isPaused(): boolean; togglePause(): void } {
  const { card, layout, signal, onEnd, onBegin, onClock } = place;
  const { setup, state } = board;
  const game = state === undefined ? place.game : { ...place.game, rules: { ...place.game.rules, start: () => state } };
  const opened = newRun(card, game.rules, { setup, purpose: { kind: 'drill' } });
  let isTooSoon = place.cutsIn;
  if (isTooSoon)
    after(STILL_MOVING, signal, () => {
      isTooSoon = false;
    });
  let [isBegun, isEnded] = [false, false];
  const wired = wireRun({ ...place, game }, opened, noSaver);
  const { runner, renderer, words, saver, drawing } = wired;
  const showCounters = (): void => layout.showCounters(game.counters(runner.state));
  showCounters();
  runner.on('changed', () => {
    showCounters();
    if (!isBegun && !isEnded && !board.isOneMove) onBegin?.();
    isBegun = true;
  });
  runner.watchPhase((phase) => {
    if (isEnded) return;
    layout.showPhase(phase);
    onClock?.(phase !== 'paused' && phase !== 'countdown');
  });
  runner.addController({ allows: () => !isTooSoon });

  function end(isSolved: boolean, text: string, extras?: VerdictExtras): void {
    if (isEnded || signal.aborted) return;
    isEnded = true;
    onClock?.(false);
    runner.stop();
    layout.showPhase(isSolved ? 'won' : 'lost');
    playSound(...(isSolved ? SOLVED : [MISSED]));
    vibrate(isSolved ? [15] : [40]);
    onEnd(isSolved, text, extras);
  }

  const controls = board.startControllers({ signal, runner, words, saver, end }, renderer);
  const focus = showPauses(wired);
  // It goes on from where it stood, as starting afresh would be a way round a miss.
  if (game.rules.ticks) pauseWhenAway(runner, saver, true);
  // A rush's clock runs before the first move too.
  const pauseIfHidden = (): void => void (onClock && document.hidden && runner.pause());
  listen(document, 'visibilitychange', signal, pauseIfHidden);
  pauseIfHidden();
  const isPaused = (): boolean => runner.phase === 'paused';
  const togglePause = (): void => (isPaused() ? runner.resume() : runner.pause());
  if (game.rules.ticks || onClock)
    listenToKeys(
      signal,
      (event) => (letterOf(event) === 'p' || event.key === 'Escape') && !event.repeat && togglePause(),
    );
  focusWhenSized(drawing, signal, focus);
  return { ...controls, isPaused, togglePause };
}
