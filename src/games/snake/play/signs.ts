import $ from 'jquery';
import type { Runner } from '../../../core/runner.ts';
import { childController } from '../../../core/signal.ts';
import { working } from '../../../ui/controls/busy-sign.ts';
import { el } from '../../../ui/dom/elements.ts';
import { eachFrame } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { startCue } from '../view/message.ts';
import type { SnakeRenderer } from '../view/renderer.ts';
import { isWatched } from './levels.ts';
import { startHelp } from './start-help.ts';

function showAutopilot(runner: Runner<Setup, State>, { sign }: SnakeRenderer): void {
  const showSteering = sign.addLine(t.autopilot.takeOver);
  const showPlanning = sign.addLine(working(t.autopilot.planning));
  const refresh = (): void => {
    showSteering(runner.state.isPiloted && runner.isUnderWay);
    showPlanning(runner.phase === 'busy');
  };
  runner.watchPhase(refresh);
  runner.on('changed', ({ previous, state }) => state.isPiloted !== previous.isPiloted && refresh());
}

function showHowToStart(runner: Runner<Setup, State>, { sign, tray }: SnakeRenderer, help: string): void {
  const show = sign.addLine(el('strong', startCue()), ' ', el('span.soft', help));
  // Before the start the run has no frames of its own, but the snake blinks and the food stirs.
  const idling = childController(runner.signal);
  if (!$.fx.off) eachFrame(idling.signal, () => tray.repaint());
  runner.watchPhase(() => {
    const isReady = runner.state.status === 'ready';
    show(isReady);
    if (!isReady) idling.abort();
  });
}

/** What the sign says in play and not in a replay: how to start, or that the autopilot steers. */
export function showSigns(context: PlayContext<Setup, State>, renderer: SnakeRenderer): void {
  const { runner } = context;
  if (isWatched(runner.run)) showAutopilot(runner, renderer);
  else showHowToStart(runner, renderer, startHelp(context));
}
