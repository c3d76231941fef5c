import type { Change } from '../../../../core/change.ts';
import { childController } from '../../../../core/signal.ts';
import { sentences } from '../../../../platform/lists.ts';
import { every } from '../../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../../ui/game/play.ts';
import { announce } from '../../../../ui/sheets/toast.ts';
import { t } from '../../locales/index.ts';
import type { Tiles } from '../../rules/geometry.ts';
import { movesBetween, pushNumber, type State } from '../../rules/rules.ts';
import { isAtGoal, type Setup } from '../../rules/setup.ts';
import { play } from '../../solver/method/board.ts';
import { lineInHand, nextStep } from '../../solver/method/method.ts';
import type { LineKind } from '../../solver/method/progress.ts';
import type { Step } from '../../solver/method/step.ts';
import { describePush } from '../../view/feedback.ts';
import type { SlideRenderer } from '../../view/renderer.ts';
import { describeMove, SHOWING_PACE, sentenceOf, stepMarks } from '../step-marks.ts';

/** Hints by the method: one step, which stays drawn until the player has carried it out. */
export class Teacher {
  /** With the moves that are still to make. */
  private step?: Step;
  private showing?: AbortController;
  private line: LineKind = 'row';
  /** The latest position that a hint led to. */
  private ledTo?: Tiles;

  constructor(
    private readonly context: PlayContext<Setup, State>,
    private readonly renderer: SlideRenderer,
    /** Without it the player has no choice of ways, and hints always go by rows. */
    private readonly chooseShortest?: () => void,
  ) {
    context.runner.on('changed', (change) => this.follow(change));
    context.runner.on('phase', (phase) => phase === 'paused' && this.stopShowing());
  }

  begin(): void {
    this.end();
    const board = this.context.runner.state;
    // For a player who follows the hints by rows, a column that is ahead by chance is no reason to change over.
    if (this.chooseShortest && (this.line === 'column' || board.tiles !== this.ledTo)) this.line = lineInHand(board);
    const step = nextStep(board, this.line);
    this.draw(step);
    this.tell(step);
    announce(`${sentenceOf(step)} ${describeMove(board, step.moves[0])}`);
  }

  end(): void {
    if (!this.step) return;
    this.step = undefined;
    this.stopShowing();
    this.context.words.hide();
    this.renderer.mark();
  }

  /** Hands the rest of the step back to the player. */
  stopShowing(): void {
    if (!this.showing) return;
    this.showing.abort();
    this.showing = undefined;
    if (this.step) this.tell(this.step);
  }

  private show(step: Step): void {
    const { runner } = this.context;
    this.showing = childController(runner.signal);
    this.tell(step);
    const playNext = (): boolean => runner.play(pushNumber((this.step as Step).moves[0]), { byApp: true });
    every(SHOWING_PACE, this.showing.signal, playNext);
  }

  private follow(change: Change<State>): void {
    const { step } = this;
    if (!step) return;
    const { tiles } = change.state;
    this.ledTo = tiles;
    const aimed = play(change.previous, step.moves).tiles;
    const played = movesBetween(change.previous, change.state);
    const isOnTheWay = step.moves.startsWith(played);
    const isReached = step.tiles.every((tile) => tiles.indexOf(tile) === aimed.indexOf(tile));
    if (isAtGoal(change.state) || (isOnTheWay ? played === step.moves : isReached)) {
      this.end();
      announce(sentences(describePush(change), t.hints.stepDone));
      return;
    }
    if (change.cause === 'undo') this.stopShowing();
    const next = isOnTheWay ? { ...step, moves: step.moves.slice(played.length) } : nextStep(change.state, this.line);
    const isNewAim = sentenceOf(next) !== sentenceOf(step);
    this.draw(next);
    if (isNewAim) this.tell(next);
    if (!this.showing)
      announce(`${isNewAim ? sentenceOf(next) : describePush(change)} ${describeMove(change.state, next.moves[0])}`);
  }

  private draw(step: Step): void {
    this.step = step;
    this.renderer.mark(stepMarks(this.context.runner.state, step));
  }

  private tell(step: Step): void {
    const showOrStop = this.showing
      ? { label: t.hints.stop, onPress: () => this.stopShowing() }
      : { label: t.hints.showMe, onPress: () => this.show(this.step as Step) };
    this.context.words.hint(sentenceOf(step), {
      actions: this.chooseShortest
        ? [{ label: t.hints.shortestWay, onPress: this.chooseShortest }, showOrStop]
        : [showOrStop],
      stays: true,
      onDismiss: () => this.end(),
    });
  }
}
