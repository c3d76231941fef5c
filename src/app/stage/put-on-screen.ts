import { Runner } from '../../core/runner.ts';
import { playSound } from '../../platform/audio.ts';
import { vibrate } from '../../platform/haptics.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { DrillBoard, DrillControls } from '../../ui/game/drill.ts';
import type { Game } from '../../ui/game/game.ts';
import type { Action } from '../../ui/game/play.ts';
import { focusWhenSized } from '../game/first-focus.ts';
import { newHintPanel } from '../game/hint-panel.ts';
import { pauseWhenAway } from '../game/interruptions.ts';
import type { GameLayout } from '../game/layout.ts';
import { newRun } from '../game/runs.ts';
import { driveTicks } from '../game/ticks.ts';

const SOLVED = [784, 1175].map((pitch, index) => ({
  pitch,
  delay: 0.08 + index * 0.09,
  length: 0.25,
  wave: 'triangle' as const,
}));
const MISSED = { pitch: 260, to: 190, length: 0.25, wave: 'triangle' as const };

export interface StagePlace {
  card: GameCard;
  game: Game;
  layout: GameLayout;
  signal: AbortSignal;
  /** Called once. */
  onEnd(isSolved: boolean, text: string, more?: Action): void;
  /** A stage that runs by itself has stopped, as the player paused or looked away. It is too short to resume. */
  onInterrupted(): void;
}

function stageRunner({ card, game, signal }: StagePlace, { setup, state }: DrillBoard): Runner {
  const rules = state === undefined ? game.rules : { ...game.rules, start: () => state };
  return new Runner(rules, newRun(card, rules, { setup, origin: 'practice' }), () => performance.now(), signal);
}

/** Wires a stage to a renderer and its controllers, as `putOnScreen` does a run, but with no saving and no result. */
export function putStageOnScreen(place: StagePlace, stage: DrillBoard): DrillControls {
  const { game, layout, signal, onEnd, onInterrupted } = place;
  const runner = stageRunner(place, stage);
  const drawing = layout.newDrawing();
  const renderer = game.createRenderer(drawing, runner.run, signal);
  const showCounters = (): void => layout.showCounters(game.counters(runner.state));
  renderer.draw(runner.state);
  showCounters();
  runner.on('changed', (change) => {
    renderer.draw(change.state, change);
    game.giveFeedback?.(change);
    showCounters();
  });

  let isEnded = false;
  runner.watchPhase((phase) => isEnded || layout.showPhase(phase));
  runner.addController({ allows: () => !isEnded, takeTurn: () => isEnded && runner.pause() });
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

  const hintPanel = newHintPanel(layout.boardArea, renderer, runner);
  const saver = { view: undefined, save: (): void => undefined };
  const controls = stage.startControllers({ signal, runner, hintPanel, saver, end }, renderer);
  if (game.rules.ticks) {
    driveTicks({ runner, renderer });
    pauseWhenAway(runner, saver, true);
    runner.addController({ takeTurn: () => runner.phase === 'paused' && !isEnded && onInterrupted() });
  } else runner.addController({ takeTurn: () => isEnded || runner.resume() });
  focusWhenSized(drawing, signal, () => renderer.focus());
  return controls;
}
