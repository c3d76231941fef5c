import $ from 'jquery';
import type { Change } from '../../../core/change.ts';
import type { Run } from '../../../core/run.ts';
import { onAbort } from '../../../core/signal.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { Renderer } from '../../../ui/game/renderer.ts';
import { isSolved, shapeOf } from '../rules/geometry.ts';
import { movesBetween, type State } from '../rules/rules.ts';
import { boardOf, type Setup } from '../rules/setup.ts';
import { boardSizeSetting, pictureSetting } from '../settings.ts';
import { celebrate } from './celebration.ts';
import { Grid } from './grid.ts';
import { drawMarks } from './marking.ts';
import type { Marks } from './marks.ts';
import { Dress } from './pictures/dress.ts';
import { PLAIN } from './pictures/picture.ts';
import { placeSidePanel } from './side-place.ts';

export class SlideRenderer implements Renderer<State, Marks> {
  readonly grid: Grid;
  readonly dress: Dress;
  readonly board: JQuery;
  /** Holds the board and, in play, what lies beside it. */
  readonly element: JQuery;
  private standingMarks: Marks = {};
  private isMarked = false;
  private celebration?: JQuery<object>;

  constructor(drawing: JQuery, { setup, purpose }: Run<Setup>, signal: AbortSignal) {
    this.grid = new Grid(shapeOf(boardOf(setup)), signal);
    this.board = this.grid.element;
    this.element = el('.slide-parts.board-only', this.board).appendTo(drawing.addClass('slide-drawing'));
    placeSidePanel(drawing, this.element, this.grid.shape, signal);
    this.dress = new Dress(this.element, this.grid, signal, setup.numbers);
    // Whoever plays on plain numbers does so for speed, and keeps them where the day's medal is at stake.
    const staysPlain = purpose.kind === 'day' && pictureSetting.get() === PLAIN;
    void this.dress.showPicture(staysPlain ? PLAIN : (setup.picture ?? pictureSetting.get()));
    const resize = (percent: number): void => void this.element.css('--share', String(percent / 100));
    resize(boardSizeSetting.get());
    boardSizeSetting.watch(resize, signal);
    onAbort(signal, () => this.celebration?.stop());
  }

  draw({ tiles }: State, change?: Change<State>): void {
    this.celebration?.finish();
    if (change) this.grid.slide(tiles, movesBetween(change.previous, change.state));
    else this.grid.place(tiles);
    const isWon = isSolved(tiles);
    this.grid.showSolved(isWon);
    this.celebration = isWon && change?.cause === 'move' && !$.fx.off ? celebrate(this.grid) : undefined;
  }

  mark(marks?: Marks): void {
    this.isMarked = marks !== undefined;
    drawMarks(this.grid, marks ?? this.standingMarks);
  }

  /** A lesson's marks, which show whenever there are no others. */
  keepMarks(marks: Marks): void {
    this.standingMarks = marks;
    if (!this.isMarked) this.mark();
  }

  focus(): void {
    this.grid.surface[0].focus();
  }

  addSidePanel(panel: JQuery): void {
    this.element.removeClass('board-only').append(panel);
    this.dress.cut();
  }
}
