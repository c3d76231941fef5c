import './cells.css';
import $ from 'jquery';
import { el } from '../../../ui/dom.ts';
import type { Size } from '../board.ts';
import type { Marks } from '../explain.ts';
import type { State } from '../rules/play.ts';
import type { Odds } from '../solver/odds.ts';
import { t } from '../texts/index.ts';
import { type Look, lookMaker } from './looks.ts';

/** Past this many cells, the browser is told to skip the rows that are out of sight. */
const VAST = 2000;

/** A cell as it is seen, which on a turned board is not its `x,y`. */
export interface Place {
  column: number;
  row: number;
}

/** The cells in the page. Loops over all 10,000 of them use the DOM directly, where jQuery would cost a frame. */
export class Grid {
  readonly element = el('.mines-grid', { role: 'grid', 'aria-label': t.minefield });
  readonly cells: HTMLElement[] = [];
  /** The one tab stop. */
  cursor = 0;
  isTurned = false;
  private readonly looksOf = lookMaker();
  private readonly shown: Look[] = [];
  private marked = $();

  constructor(private readonly size: Size) {
    const [blank] = el('div', { role: 'gridcell' });
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) {
        const cell = blank.cloneNode() as HTMLElement;
        cell.setAttribute('data-cell', `${x},${y}`);
        this.cells.push(cell);
      }
    }
    this.element.toggleClass('vast', this.cells.length > VAST);
    this.cells[0].tabIndex = 0;
    this.fillRows();
  }

  get columns(): number {
    return this.isTurned ? this.size.height : this.size.width;
  }

  get rows(): number {
    return this.cells.length / this.columns;
  }

  get hasFocus(): boolean {
    return this.element[0].contains(document.activeElement);
  }

  placeOf(cell: number): Place {
    const [x, y] = [cell % this.size.width, Math.floor(cell / this.size.width)];
    return this.isTurned ? { column: y, row: x } : { column: x, row: y };
  }

  cellAt({ column, row }: Place): number {
    return this.isTurned ? column * this.size.width + row : row * this.size.width + column;
  }

  cellOf(element: Element): number {
    return this.cells.indexOf(element as HTMLElement);
  }

  /** Swaps rows and columns in the page too, so that a screen reader's rows are those that the arrow keys follow. */
  turn(isTurned: boolean): void {
    if (isTurned === this.isTurned) return;
    const { hasFocus } = this;
    this.isTurned = isTurned;
    this.fillRows();
    if (hasFocus) this.focus();
  }

  moveCursor(cell: number, takesFocus = this.hasFocus): void {
    const left = this.cells[this.cursor];
    this.cursor = cell;
    this.cells[cell].tabIndex = 0;
    if (takesFocus) this.focus();
    if (left !== this.cells[cell]) left.removeAttribute('tabindex');
  }

  focus(): void {
    this.cells[this.cursor].focus({ preventScroll: true });
  }

  paint(state: State, odds?: Odds): void {
    const lookOf = this.looksOf(state, odds);
    this.cells.forEach((element, cell) => {
      const [before, look]: (Look | undefined)[] = [this.shown[cell], lookOf(cell)];
      if (!look || look === before) return;
      this.shown[cell] = look;
      element.setAttribute('data-state', look.state);
      element.setAttribute('aria-label', look.label);
      if (look.className !== (before?.className ?? '')) element.className = look.className;
      if (look.state === 'flag') element.replaceChildren(document.createElement('i'));
      else if (look.text || element.firstChild) element.textContent = look.text;
    });
  }

  /** Replaces all marks, and returns the cells that have them. */
  mark(marks: Marks = new Map()): JQuery {
    this.marked.removeAttr('data-mark data-hinted').parent().removeClass('marked');
    for (const [cell, role] of marks) this.cells[cell].setAttribute('data-mark', role);
    this.marked = $([...marks.keys()].map((cell) => this.cells[cell]));
    this.marked.parent().addClass('marked');
    return this.marked;
  }

  private fillRows(): void {
    const rows = Array.from({ length: this.rows }, (_, row) => {
      const [element] = el('.mines-row', { role: 'row' });
      for (let column = 0; column < this.columns; column++) element.append(this.cells[this.cellAt({ column, row })]);
      return element;
    });
    this.element[0].replaceChildren(...rows);
    this.marked.parent().addClass('marked');
  }
}
