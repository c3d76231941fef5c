import type { Controller } from '../../../core/controller.ts';
import { Replay } from '../../../core/replay.ts';
import { isOver } from '../../../core/rules.ts';
import type { Runner } from '../../../core/runner.ts';
import { childController } from '../../../core/signal.ts';
import { barButton } from '../../../ui/controls/buttons.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { showAlert } from '../../../ui/sheets/toast.ts';
import { t } from '../locales/index.ts';
import { RIGHT } from '../rules/geometry.ts';
import { PILOTED, rules, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { AIMED } from '../rules/state.ts';
import { FASTER } from '../view/icons.ts';
import { askEngine } from './engine.ts';

const FASTEST = 16;

/** Between meals the body may be one that the planner refuses, so a saved game is planned from its latest meal. */
function atLatestMeal({ run, state: { score } }: Runner<Setup, State>): State {
  let latest = rules.start(run.setup);
  for (const [, { head }] of Replay.of(rules, run)?.pairs() ?? []) {
    if (latest.score === score) break;
    latest = head.state;
  }
  return latest;
}

/** Steers while the state says that the snake is piloted. The worker plans the whole game, far ahead of the screen. */
export class Autopilot implements Controller {
  readonly paceKey = barButton('', () => this.setPace(this.pace === FASTEST ? 1 : 2 * this.pace), FASTER);
  /** The heading for each step. */
  private readonly plan: number[] = [];
  private flight?: AbortController;
  private stopWaiting?: () => void;
  private pace = 1;

  constructor(private readonly context: PlayContext<Setup, State>) {
    this.setPace(1);
  }

  get isSpedUp(): boolean {
    return this.pace > 1;
  }

  takeTurn(): void {
    const { runner } = this.context;
    if (runner.phase === 'ready' && runner.run.setup.isDemo) runner.play(PILOTED + RIGHT, { byApp: true });
    const { steps } = runner.state;
    const isPiloted = runner.state.isPiloted && !isOver(runner.phase);
    this.paceKey.prop('hidden', !isPiloted);
    if (isPiloted && !this.flight && runner.phase !== 'paused') this.takeOff();
    if (!isPiloted && this.flight?.signal.aborted === false) {
      this.flight.abort();
      this.setPace(1);
    }
    // The game stands still rather than take a step that is not planned yet.
    if (isPiloted && runner.phase === 'playing' && steps >= this.plan.length && !this.stopWaiting) {
      const planned = new Promise<void>((resolve) => {
        this.stopWaiting = resolve;
      });
      void runner.whileBusy(planned);
    }
  }

  beforeTick(): void {
    const { isPiloted, steps, heading } = this.context.runner.state;
    if (isPiloted && this.plan[steps] !== heading)
      this.context.runner.play(PILOTED + this.plan[steps], { byApp: true });
  }

  /** Plays the player's heading. At speed that was aimed at a place long gone, so it only takes over, after a count. */
  passOn(heading: number): void {
    const { runner, isLesson } = this.context;
    const { isPiloted, steps } = runner.state;
    // In a countdown the last turn stands. A lesson takes only the right turns, so it may queue them.
    if (runner.phase === 'countdown' && !isLesson) return void runner.play(AIMED + heading);
    const isTooFast = isPiloted && this.isSpedUp && runner.phase === 'playing';
    if (!runner.play(isTooFast ? this.plan[steps] : heading) || !isTooFast) return;
    runner.pause();
    runner.resume();
  }

  private takeOff(): void {
    const { plan } = this;
    const { runner } = this.context;
    this.flight = childController(runner.signal);
    runner.noteHelp();
    const from = atLatestMeal(runner);
    plan.length = from.steps;
    askEngine('perfectGame', from, this.flight.signal, (headings) => {
      plan.push(...headings);
      if (plan.length > runner.state.steps) this.endWait();
    }).catch(() => {
      // Going on from the pause takes off again.
      this.flight?.abort();
      this.flight = undefined;
      runner.pause();
      this.endWait();
      showAlert(t.autopilot.failed);
    });
  }

  private endWait(): void {
    this.stopWaiting?.();
    this.stopWaiting = undefined;
  }

  private setPace(pace: number): void {
    this.pace = pace;
    this.context.runner.setPace(pace);
    this.paceKey.find('span').text(t.autopilot.pace({ pace }));
  }
}
