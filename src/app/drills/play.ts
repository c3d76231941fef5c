import type { Drill } from '../../core/drill.ts';
import { playSound } from '../../platform/audio.ts';
import { vibrate } from '../../platform/haptics.ts';
import type { DrillBoard, DrillControls } from '../../ui/game/drill.ts';
import type { Action, Saver } from '../../ui/game/play.ts';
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

const noSaver = (): Saver => ({ view: undefined, save: () => undefined });

export interface DrillPlace extends BoardPlace {
  /** Called once. */
  onEnd(isSolved: boolean, text: string, more?: Action): void;
  /** A drill that runs by itself has stopped, as the player paused or looked away. It is too short to resume. */
  onInterrupted(): void;
}

/** Plays a drill as a run that is not saved, and that ends at its goal and leaves no result. */
export function playDrill(place: DrillPlace, { skill, isOwn }: Drill, board: DrillBoard): DrillControls {
  const { card, layout, signal, onEnd, onInterrupted } = place;
  const { setup, state } = board;
  const game = state === undefined ? place.game : { ...place.game, rules: { ...place.game.rules, start: () => state } };
  const opened = newRun(card, game.rules, { setup, purpose: { kind: 'drill', skill, isOwn } });
  let isEnded = false;
  const { runner, renderer, words, saver, drawing } = wireRun({ ...place, game }, opened, noSaver);
  const showCounters = (): void => layout.showCounters(game.counters(runner.state));
  showCounters();
  runner.on('changed', showCounters);
  runner.watchPhase((phase) => isEnded || layout.showPhase(phase));
  runner.addController({
    allows: () => !isEnded,
    takeTurn() {
      if (isEnded) runner.pause();
      else if (runner.phase === 'paused') game.rules.ticks ? onInterrupted() : runner.resume();
    },
  });

  function end(isSolved: boolean, text: string, more?: Action): void {
    if (isEnded || signal.aborted) return;
    isEnded = true;
    // Outside a command no turn follows, and inside an event no command may be given.
    queueMicrotask(() => runner.pause());
    layout.showPhase(isSolved ? 'won' : 'lost');
    playSound(...(isSolved ? SOLVED : [MISSED]));
    vibrate(isSolved ? [15] : [40]);
    onEnd(isSolved, text, more);
  }

  const controls = board.startControllers({ signal, runner, words, saver, end }, renderer);
  if (game.rules.ticks) pauseWhenAway(runner, saver, true);
  focusWhenSized(drawing, signal, () => renderer.focus());
  return controls;
}
