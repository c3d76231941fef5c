import type { Entry } from '../../../../core/log.ts';
import { isOver, type Move, type Status } from '../../../../core/rules.ts';
import { neighbours } from '../../rules/geometry.ts';
import { CHORD, DIG, FLAG, MARK, moveOf, OPEN, rules, type State, unflagMove } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import type { ClickRules, MouseEvent } from './recording.ts';

/** Off the board. */
const NOWHERE = -1;

/** Plays a mouse's presses and releases as the desktop programs do, and logs them as our moves. */
export class Clicking {
  state: State;
  readonly entries: Entry[] = [];
  /** As ranking sites count them: a chord is one, and so is a click that changes nothing. */
  clicks = 0;
  /** When the first cell was dug, which starts the clock. */
  startedAt?: number;
  readonly held = { left: false, right: false, middle: false };
  private hasShift = false;
  /** A chord has been played, and the other button's release is only its end. */
  private isChordEnding = false;
  /** The right button's press has been counted, so its release is not. */
  private hasMarked = false;
  private hasQuestionMarks: boolean;
  private now = 0;

  constructor(
    setup: Setup,
    private readonly clickRules: ClickRules,
  ) {
    this.state = rules.start(setup);
    this.hasQuestionMarks = clickRules.hasMarks === true;
  }

  get status(): Status {
    return rules.status(this.state);
  }

  take({ kind, at, x, y }: MouseEvent): void {
    if (kind === 'mv' || isOver(this.status)) return;
    const { width, height } = this.state.board;
    const cell = x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : NOWHERE;
    const { left, right, middle } = this.held;
    this.now = at;
    if (kind === 'mt') this.hasQuestionMarks = !this.hasQuestionMarks;
    else if (kind === 'pf') this.mark(cell);
    else if (kind === 'lc' || kind === 'sc' || ((kind === 'l' || kind === 'cc') && !left))
      this.pressLeft(kind === 'sc');
    else if (kind === 'lr' || kind === 'l') this.releaseLeft(cell);
    else if (kind === 'rc' || kind === 'cc' || (kind === 'r' && !right)) this.pressRight(cell);
    else if (kind === 'rr' || kind === 'r') this.releaseRight(cell);
    else if (kind === 'mc' || (kind === 'm' && !middle)) this.pressMiddle();
    else this.releaseMiddle(cell);
  }

  private pressLeft(hasShift: boolean): void {
    if (this.held.middle) return;
    this.held.left = true;
    this.hasShift = hasShift;
  }

  private releaseLeft(cell: number): void {
    const { held, clickRules, isChordEnding } = this;
    if (!held.left) return;
    held.left = false;
    this.isChordEnding = held.right && cell !== NOWHERE;
    if (held.right || this.hasShift || (clickRules.chordsOnClick && this.state.cells[cell] === OPEN))
      this.click(CHORD, cell);
    else if (!isChordEnding || clickRules.digsAfterChord) this.click(DIG, cell);
  }

  /** It flags as it goes down, so that keeping it down and adding the left button chords: the 1.5 click. */
  private pressRight(cell: number): void {
    if (this.held.middle) return;
    this.held.right = true;
    this.hasShift = false;
    if (this.held.left || cell === NOWHERE) return;
    if (this.state.cells[cell] !== OPEN) {
      this.mark(cell);
      this.hasMarked = true;
      this.isChordEnding = false;
    } else if (this.clickRules.flagsAround) this.play(moveOf(MARK, cell));
  }

  private releaseRight(cell: number): void {
    const { held } = this;
    if (!held.right) return;
    if (held.left) this.click(CHORD, cell);
    else if (cell !== NOWHERE && !this.hasMarked && !this.isChordEnding) this.clicks++;
    this.isChordEnding = held.left;
    held.right = this.hasShift = this.hasMarked = false;
  }

  private pressMiddle(): void {
    Object.assign(this.held, { left: false, right: false, middle: true });
    this.hasShift = this.isChordEnding = this.hasMarked = false;
  }

  private releaseMiddle(cell: number): void {
    if (this.held.middle) this.click(CHORD, cell);
    this.held.middle = false;
  }

  private mark(cell: number): void {
    if (cell === NOWHERE || this.state.cells[cell] === OPEN) return;
    this.clicks++;
    this.play(this.state.cells[cell] === FLAG && !this.hasQuestionMarks ? unflagMove(cell) : moveOf(MARK, cell));
  }

  private click(action: number, cell: number): void {
    if (cell === NOWHERE) return;
    this.clicks++;
    if (!this.play(moveOf(action, cell))) return;
    this.startedAt ??= this.now;
    if (this.clickRules.opensFlags && this.isInOpening(cell)) this.digFlagsInOpenings();
  }

  private isInOpening(cell: number): boolean {
    const { board, cells, numbers } = this.state;
    return [cell, ...neighbours(board, cell)].some((other) => cells[other] === OPEN && numbers[other] === 0);
  }

  /** Our rules leave them standing, so each takes two moves of its own. */
  private digFlagsInOpenings(): void {
    const { board } = this.state;
    let cell = this.state.cells.indexOf(FLAG);
    while (cell >= 0 && this.status === 'playing') {
      const isDug =
        !board.mines[cell] && this.isInOpening(cell) && this.play(unflagMove(cell)) && this.play(moveOf(DIG, cell));
      cell = this.state.cells.indexOf(FLAG, isDug ? 0 : cell + 1);
    }
  }

  private play(move: Move): boolean {
    const next = rules.apply(this.state, move);
    if (!next) return false;
    this.state = next;
    this.entries.push({ at: this.now, action: move });
    return true;
  }
}
