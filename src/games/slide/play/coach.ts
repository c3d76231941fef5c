import { clamp } from '../../../core/clamp.ts';
import { isOver } from '../../../core/rules.ts';
import { childController, onAbort } from '../../../core/signal.ts';
import { sentences } from '../../../platform/lists.ts';
import { SIGN_DELAY, working } from '../../../ui/controls/busy-sign.ts';
import { after } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { showAlert } from '../../../ui/sheets/toast.ts';
import { t } from '../locales/index.ts';
import { tileMovedBy, type Way } from '../rules/geometry.ts';
import { movesBetween, movesLeft, pushNumber, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { hintsSetting } from '../settings.ts';
import { followPlan, hintOf } from '../solver/kept-plan.ts';
import type { Plan } from '../solver/plan.ts';
import type { SlideRenderer } from '../view/renderer.ts';
import { Planner } from './hints/planner.ts';
import { Teacher } from './hints/teacher.ts';

const HINT_PATIENCE = 80;
const SOLUTION_PATIENCE = 2500;
/** For a plan that is too long for the moves that are left. */
const LIMIT_PATIENCE = 30_000;
/** A solution plays in about this time, at a pace between these two. */
const SOLVING_TIME = 15_000;
const SLOWEST_STEP = 280;
const FASTEST_STEP = 40;

/** Help during play: a hint, the solution as text, and the solution played. */
export class Coach {
  private readonly planner: Planner;
  /** Made with the first hint by the method, so that it hears of a move after the screen and a lesson have. */
  private teacher?: Teacher;
  /** Ends with the position that it was asked about, or with the next question. */
  private question?: AbortController;
  private solving?: AbortController;

  constructor(
    private readonly context: PlayContext<Setup, State>,
    private readonly renderer: SlideRenderer,
    private readonly showSolving: (isSolving: boolean) => void,
  ) {
    const { runner } = context;
    this.planner = new Planner(runner.state, runner.signal, () => this.fail());
    runner.on('changed', ({ cause, previous, state }) => {
      if (cause === 'undo') this.stop();
      this.question?.abort();
      this.planner.follow(state, movesBetween(previous, state));
    });
  }

  get isSolving(): boolean {
    return this.solving !== undefined;
  }

  /** A lesson declines any other way, and a partial goal has no other. */
  get keepsToMethod(): boolean {
    return Boolean(this.context.isLesson || this.context.runner.state.goal);
  }

  hint(): void {
    // Only the shortest way keeps within a limit.
    const { limit } = this.context.runner.state;
    if (this.keepsToMethod || (!limit && hintsSetting.get() === 'method')) this.teach();
    else this.hintShortest();
  }

  tellSolution(use: (moves: string) => void): void {
    this.ask(SOLUTION_PATIENCE, ({ moves }) => {
      this.question?.abort();
      use(moves);
    });
  }

  solve(): void {
    const { planner } = this;
    const { runner } = this.context;
    runner.resume();
    const solving = childController(runner.signal);
    const { signal } = solving;
    this.ask(SOLUTION_PATIENCE, ({ moves }) => {
      const interval = clamp(SOLVING_TIME / moves.length, FASTEST_STEP, SLOWEST_STEP);
      const step = (): void => {
        runner.play(pushNumber(hintOf(planner.plan as Plan) as Way), { byApp: true });
        if (isOver(runner.phase)) this.stop();
        else after(interval, signal, step);
      };
      after(interval, signal, step);
    });
    this.solving = solving;
    this.showSolving(true);
  }

  /** Hands the board back to the player. */
  stop(): void {
    this.teacher?.stopShowing();
    if (!this.solving) return;
    this.solving.abort();
    this.solving = undefined;
    this.question?.abort();
    this.showSolving(false);
  }

  private switchHints(kind: 'method' | 'shortest'): void {
    hintsSetting.set(kind);
    this.context.runner.resume();
    this.hint();
  }

  private teach(): void {
    const { context, renderer } = this;
    this.putHelpAway();
    this.teacher ??= new Teacher(
      context,
      renderer,
      this.keepsToMethod ? undefined : () => this.switchHints('shortest'),
    );
    context.runner.noteHelp();
    this.teacher.begin();
  }

  private hintShortest(): void {
    const { renderer, planner } = this;
    const { runner, words } = this.context;
    this.ask(HINT_PATIENCE, (plan, signal) => {
      // The marked tile stays, as a finger may be on its way there. Only the count follows a better plan.
      const move = hintOf(plan) as Way;
      const actions = runner.state.limit
        ? []
        : [{ label: t.hints.byMethod, onPress: () => this.switchHints('method') }];
      const tile = tileMovedBy(runner.state, move);
      renderer.mark({ next: move, named: [tile] });
      let said = '';
      const show = (): void => {
        const { moves, optimal } = followPlan(planner.plan as Plan, move);
        const way = sentences(
          t.hints.slide({ tile, way: move }),
          t.hints.toGo({ count: moves.length + 1, isProven: optimal }),
        );
        const text = moves.length < movesLeft(runner.state) ? way : sentences(way, t.hints.overLimit);
        if (text !== said) words.hint(text, { actions });
        said = text;
      };
      planner.changed.listen(show, signal);
      show();
    });
  }

  private fail(): void {
    this.stop();
    this.question?.abort();
    showAlert(t.hints.solverFailed);
  }

  private putHelpAway(): void {
    this.teacher?.end();
    this.stop();
    this.question?.abort();
  }

  /** Shows a sign if the answer takes a while. */
  private ask(patience: number, use: (plan: Plan, signal: AbortSignal) => void): void {
    const { runner, words } = this.context;
    this.putHelpAway();
    this.question = childController(runner.signal);
    const { signal } = this.question;
    onAbort(signal, () => {
      words.hide();
      this.renderer.mark();
    });
    const cancelSign = after(SIGN_DELAY, signal, () => words.hint(working(t.hints.thinking)));
    const answer = (plan: Plan): void => {
      cancelSign();
      runner.noteHelp();
      use(plan, signal);
    };
    this.planner.whenPlanned(patience, signal, (plan) => {
      if (plan.moves.length <= movesLeft(runner.state)) answer(plan);
      else this.planner.whenPlanned(LIMIT_PATIENCE, signal, answer);
    });
  }
}
