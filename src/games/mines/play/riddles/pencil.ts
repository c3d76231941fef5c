import { button } from '../../../../ui/controls/buttons.ts';
import type { PlayContext } from '../../../../ui/game/play.ts';
import { letterOf, listenToKeys } from '../../../../ui/input/keys.ts';
import { announce } from '../../../../ui/sheets/toast.ts';
import { t } from '../../locales/index.ts';
import { beginningMove, COVERED, type State } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Sketch } from '../../view/board/looks.ts';
import { RUBBER } from '../../view/icons.ts';
import type { MinesRenderer } from '../../view/renderer.ts';
import type { SavedView } from '../saved-view.ts';

/** Marks for supposing. They are no moves, so they are kept with the save's view and not in its log. */
export class Pencil {
  readonly rubber = button(t.riddle.rubOut, () => this.rubOut(), RUBBER).attr('data-item', 'rub-out');

  constructor(
    private readonly context: Pick<PlayContext<Setup, State>, 'runner' | 'saver' | 'signal'>,
    private readonly renderer: MinesRenderer,
    private readonly view: SavedView,
  ) {
    const { runner, signal } = context;
    this.keep(view.sketch);
    runner.on('changed', () => this.keep(view.sketch));
    listenToKeys(signal, (event) => {
      if (event.repeat || (runner.phase !== 'ready' && runner.phase !== 'playing')) return;
      if (letterOf(event) === 'm') this.mark(renderer.grid.cursor);
      else if (event.key === 'Delete' || event.key === 'Backspace') this.rubOut();
    });
  }

  /** From no mark to a mine, to safe, and back. */
  mark(cell: number): void {
    const { runner } = this.context;
    // Or a riddle with a par could be solved in pencil while its clock stands.
    if (runner.phase === 'ready') runner.play(beginningMove(cell));
    const { mines = [], safe = [] } = this.view.sketch ?? {};
    const others = (cells: number[]): number[] => cells.filter((other) => other !== cell);
    if (mines.includes(cell)) this.keep({ mines: others(mines), safe: [...safe, cell] });
    else this.keep(safe.includes(cell) ? { mines, safe: others(safe) } : { mines: [...mines, cell], safe });
    announce(this.renderer.grid.cells[cell].getAttribute('aria-label') ?? '');
    this.context.saver.save();
  }

  private rubOut(): void {
    // The key is about to be disabled, and would take the focus with it.
    if (this.rubber.is(':focus')) this.renderer.focus();
    this.keep(undefined);
    this.context.saver.save();
  }

  /** A cell loses its mark once it is dug or flagged. */
  private keep(sketch: Sketch | undefined): void {
    const { cells } = this.context.runner.state;
    const [mines, safe] = [sketch?.mines, sketch?.safe].map((marked = []) =>
      marked.filter((cell) => cells[cell] === COVERED),
    );
    this.view.sketch = mines.length + safe.length > 0 ? { mines, safe } : undefined;
    this.rubber.prop('disabled', !this.view.sketch);
    this.renderer.showSketch(this.view.sketch);
  }
}
