import type { Change } from '../../../core/change.ts';
import type { Run } from '../../../core/run.ts';
import { el } from '../../../ui/dom.ts';
import type { Renderer } from '../../../ui/game/renderer.ts';
import { Dress } from '../pictures/dress.ts';
import { isSolved, sizeOf } from '../position.ts';
import { movesBetween, type Setup, type State } from '../rules.ts';
import { pictureSetting } from '../settings.ts';
import { Board } from './board.ts';
import type { Marks } from './marks.ts';

export class SlideRenderer implements Renderer<State, Marks> {
  readonly tiles: Board;
  readonly dress: Dress;
  readonly board: JQuery;
  /** Holds the board and, in play, what lies beside it. */
  readonly element: JQuery;

  constructor(drawing: JQuery, { setup }: Run<Setup>, signal: AbortSignal) {
    this.tiles = new Board(sizeOf(setup.tiles), signal);
    this.board = this.tiles.element;
    this.element = el('.slide-table.watched', this.board).appendTo(drawing.addClass('slide-stage'));
    this.dress = new Dress(this.element, this.tiles, signal);
    void this.dress.showPicture(setup.picture ?? pictureSetting.get());
  }

  draw({ tiles }: State, change?: Change<State>): void {
    if (change) this.tiles.slide(tiles, movesBetween(change.previous, change.state));
    else this.tiles.place(tiles);
    this.tiles.showSolved(isSolved(tiles), change?.cause === 'move');
  }

  mark(marks: Marks = {}): void {
    this.tiles.mark(marks);
  }

  focus(): void {
    this.tiles.grid[0].focus();
  }

  addSidePanel(panel: JQuery): void {
    this.element.removeClass('watched').append(panel);
  }
}
