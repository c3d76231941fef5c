import type { Change } from '../../../core/change.ts';
import type { Run } from '../../../core/run.ts';
import { el } from '../../../ui/dom.ts';
import type { Renderer } from '../../../ui/game/renderer.ts';
import { rules, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { t } from '../texts/index.ts';
import { type Ghost, raiseGhost } from './ghost.ts';
import type { Marks } from './marks.ts';
import { Picture } from './picture.ts';

export class SnakeRenderer implements Renderer<State, Marks> {
  /** Holds the field and the signs around it. */
  readonly element: JQuery;
  readonly picture: Picture;
  readonly board: JQuery;
  private readonly ghost?: Ghost;
  private score = 0;

  constructor(drawing: JQuery, run: Run<Setup>, signal: AbortSignal) {
    this.picture = new Picture(rules.start(run.setup), signal);
    const { canvas, tray, room } = this.picture;
    this.board = tray;
    this.ghost = raiseGhost(run);
    this.element = el('.snake', this.ghost?.sign, room).appendTo(drawing);
    canvas.attr({ role: 'img', 'aria-label': t.field }).on('blur', () => void canvas.removeClass('unringed'));
  }

  draw(state: State, change?: Change<State>): void {
    this.score = state.score;
    this.picture.show(state, !change || change.cause === 'undo');
  }

  paint(progress: number, time: number): void {
    this.picture.paint(progress, time, this.ghost?.at(time, this.score));
  }

  mark(marks: Marks = []): void {
    this.picture.mark(marks);
  }

  /** Keys steer wherever the focus is, so the field shows a ring only when the player tabs to it. */
  focus(): void {
    this.picture.canvas.addClass('unringed')[0].focus({ preventScroll: true });
  }

  watchedHeight(): number {
    return this.picture.headHeight;
  }
}
