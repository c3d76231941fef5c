import { clamp } from '../../../core/clamp.ts';
import type { Runner } from '../../../core/runner.ts';
import { listen } from '../../../ui/dom/lifetimes.ts';
import { watchDrags } from '../../../ui/gestures/drag.ts';
import { watchBareClicks } from '../../../ui/gestures/pointer.ts';
import { listenToGamepads } from '../../../ui/input/gamepad.ts';
import { hasMouse, listenToKeys } from '../../../ui/input/keys.ts';
import { announce } from '../../../ui/sheets/toast.ts';
import { t } from '../locales/index.ts';
import { applyMoves, opposite, pushMoves } from '../rules/geometry.ts';
import { movesLeft, pushNumber, type State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { hoverSetting, keysMoveSetting } from '../settings.ts';
import { arrowOf, type Grid, WAY_STEPS } from '../view/grid.ts';
import { letterWayOf } from './keys.ts';

/** In pixels a millisecond. */
const FLICK_SPEED = 0.5;
/** Clockwise from up. */
const GAMEPAD_WAYS = 'URDL';

/** Turns taps, drags, hovering, keys and gamepads into pushes. `takeOver` is called before each. */
export class Input {
  private cursor?: number;

  constructor(
    private readonly runner: Runner<Setup, State>,
    private readonly grid: Grid,
    private readonly takeOver: () => void,
    playAgain?: () => void,
  ) {
    grid.surface.attr({ tabindex: 0, 'aria-description': hasMouse() ? t.howToPlay.arrowKeys : undefined });
    this.bindDrags();
    this.bindHover();
    watchBareClicks(grid.surface, runner.signal, ({ target }) =>
      this.play(this.pushFrom(grid.cellOf(target as Element))),
    );
    listenToKeys(runner.signal, (event) => this.pressKey(event));
    listenToGamepads(runner, {
      press: (input) => typeof input === 'number' && this.point(GAMEPAD_WAYS[input]),
      playAgain,
    });
  }

  private get isOpen(): boolean {
    return this.runner.phase === 'ready' || this.runner.phase === 'playing';
  }

  private pushFrom(cell: number): string {
    const { state } = this.runner;
    return cell < 0 ? '' : pushMoves(state.width, state.tiles.indexOf(0), cell).slice(0, movesLeft(state));
  }

  private play(push: string): void {
    if (!this.isOpen) return;
    this.takeOver();
    const { state } = this.runner;
    if (!push || !applyMoves(state, push)) announce(t.board.stuck);
    // A lesson may decline a tile that was dragged, and says why by itself.
    else if (!this.runner.play(pushNumber(push))) this.grid.settle();
  }

  private bindDrags(): void {
    const { grid, runner } = this;
    watchDrags(grid.surface, runner.signal, (event) => {
      if (!this.isOpen) return undefined;
      this.takeOver();
      const push = this.pushFrom(grid.cellAt(event));
      if (!push) return undefined;
      const { state } = runner;
      const [wayX, wayY] = WAY_STEPS[push[0]];
      let pixels = 0;
      // A key or an undo may move the tiles from under the finger.
      const isHeld = (): boolean => runner.state.tiles === state.tiles;
      return {
        move({ x, y }) {
          pixels = clamp(x * wayX + y * wayY, 0, grid.cellSide);
          if (isHeld()) grid.drag(push, pixels);
        },
        end: (release) => {
          if (!isHeld()) return;
          const speed = release ? release.speed.x * wayX + release.speed.y * wayY : -FLICK_SPEED;
          const goesOn = Math.abs(speed) >= FLICK_SPEED ? speed > 0 && pixels > 0 : pixels > grid.cellSide / 2;
          if (this.isOpen && (release?.isTap || goesOn)) this.play(push);
          else grid.settle();
        },
      };
    });
  }

  private bindHover(): void {
    const { grid, runner } = this;
    let hovered = -1;
    listen<PointerEvent>(grid.surface, 'pointermove', runner.signal, (event) => {
      if (event.pointerType !== 'mouse' || event.buttons || !hoverSetting.get()) return;
      const cell = grid.cellAt(event);
      const push = cell !== hovered && this.pushFrom(cell);
      hovered = cell;
      if (push) this.play(push);
    });
  }

  private pressKey(event: KeyboardEvent): void {
    const letterWay = letterWayOf(event);
    const way = letterWay ?? arrowOf(event);
    const isPress = this.cursor !== undefined && event.key === 'Enter';
    // Also once the board is won: on some layouts one press too many would be a shared letter.
    if (letterWay) event.preventDefault();
    if (!this.isOpen || !(way || isPress)) return;
    event.preventDefault();
    if (!way) this.play(this.pushFrom(this.cursor as number));
    else if (event.shiftKey) this.moveCursor(way);
    else this.point(way);
  }

  private point(way: string): void {
    this.play(keysMoveSetting.get() === 'gap' ? opposite(way) : way);
  }

  /** The cursor reads the board without changing it. */
  private moveCursor(move: string): void {
    const { shape, surface, cells } = this.grid;
    const { width, height } = shape;
    const from = this.cursor ?? this.runner.state.tiles.indexOf(0);
    const [x, y] = [from % width, Math.floor(from / width)].map((place, axis) =>
      clamp(place + WAY_STEPS[move][axis], 0, [width, height][axis] - 1),
    );
    this.cursor = y * width + x;
    cells[from].removeClass('cursor');
    surface.attr('aria-activedescendant', cells[this.cursor].addClass('cursor')[0].id)[0].focus();
  }
}
