import { clamp } from '../../../core/clamp.ts';
import type { Runner } from '../../../core/runner.ts';
import { listen } from '../../../ui/dom.ts';
import { watchDrags } from '../../../ui/gestures/drag.ts';
import { watchBareClicks } from '../../../ui/gestures/pointer.ts';
import { listenToKeys } from '../../../ui/keys.ts';
import { announce } from '../../../ui/toast.ts';
import { pushMoves } from '../position.ts';
import { pushNumber, type Setup, type State } from '../rules.ts';
import { hoverSetting } from '../settings.ts';
import { t } from '../texts/index.ts';
import { arrowOf, type Board, WAYS } from '../view/board.ts';

/** In pixels a millisecond. */
const FLICK_SPEED = 0.5;

/** Turns taps, drags, hovering and keys into pushes. `takeOver` is called before each. */
export class Input {
  private cursor?: number;

  constructor(
    private readonly runner: Runner<Setup, State>,
    private readonly board: Board,
    private readonly takeOver: () => void,
  ) {
    board.grid.attr({ tabindex: 0, 'aria-description': t.howToPlay.at(-1) });
    this.bindDrags();
    this.bindHover();
    watchBareClicks(board.grid, runner.signal, ({ target }) =>
      this.play(this.pushFrom(board.cellOf(target as Element))),
    );
    listenToKeys(runner.signal, (event) => this.pressKey(event));
  }

  private get isOpen(): boolean {
    return this.runner.phase === 'ready' || this.runner.phase === 'playing';
  }

  private pushFrom(cell: number): string {
    return cell < 0 ? '' : pushMoves(this.board.size, this.runner.state.tiles.indexOf(0), cell);
  }

  private play(push: string): void {
    if (!this.isOpen) return;
    this.takeOver();
    if (!push || !this.runner.play(pushNumber(push))) announce(t.stuck);
  }

  private bindDrags(): void {
    const { board, runner } = this;
    watchDrags(board.grid, runner.signal, (event) => {
      if (!this.isOpen) return undefined;
      this.takeOver();
      const push = this.pushFrom(board.cellAt(event));
      if (!push) return undefined;
      const { state } = runner;
      const [wayX, wayY] = WAYS[push[0]];
      let pixels = 0;
      // A key or an undo may move the tiles from under the finger.
      const isHeld = (): boolean => runner.state.tiles === state.tiles;
      return {
        move({ x, y }) {
          pixels = clamp(x * wayX + y * wayY, 0, board.cellSide);
          if (isHeld()) board.drag(push, pixels);
        },
        end: (release) => {
          if (!isHeld()) return;
          const speed = release ? release.speed.x * wayX + release.speed.y * wayY : -FLICK_SPEED;
          const goesOn = Math.abs(speed) >= FLICK_SPEED ? speed > 0 && pixels > 0 : pixels > board.cellSide / 2;
          if (this.isOpen && (release?.isTap || goesOn)) this.play(push);
          else board.settle();
        },
      };
    });
  }

  private bindHover(): void {
    const { board, runner } = this;
    let hovered = -1;
    listen<PointerEvent>(board.grid, 'pointermove', runner.signal, (event) => {
      if (event.pointerType !== 'mouse' || event.buttons || !hoverSetting.get()) return;
      const cell = board.cellAt(event);
      const push = cell !== hovered && this.pushFrom(cell);
      hovered = cell;
      if (push) this.play(push);
    });
  }

  private pressKey(event: KeyboardEvent): void {
    const move = arrowOf(event);
    const isPress = this.cursor !== undefined && (event.key === 'Enter' || event.key === ' ');
    if (!this.isOpen || !(move || isPress)) return;
    event.preventDefault();
    if (!move) this.play(this.pushFrom(this.cursor as number));
    else if (event.shiftKey) this.moveCursor(move);
    else this.play(move);
  }

  /** The cursor reads the board without changing it. */
  private moveCursor(move: string): void {
    const { size, grid, cells } = this.board;
    const from = this.cursor ?? this.runner.state.tiles.indexOf(0);
    const [x, y] = [from % size, Math.floor(from / size)].map((place, axis) =>
      clamp(place + WAYS[move][axis], 0, size - 1),
    );
    this.cursor = y * size + x;
    cells[from].removeClass('cursor');
    grid.attr('aria-activedescendant', cells[this.cursor].addClass('cursor')[0].id)[0].focus();
  }
}
