import { childController } from '../../core/signal.ts';
import type { WorkbenchContext } from '../game/workbench.ts';

/** Holds what is drawn on a workbench for as long as the board keeps its form, such as its size. */
export class EaselStand<Shown> {
  shown?: Shown;
  private form?: string;
  private life?: AbortController;

  constructor(
    private readonly context: Pick<WorkbenchContext, 'frame' | 'signal'>,
    private readonly draw: (drawing: JQuery, signal: AbortSignal) => Shown,
  ) {}

  /** Draws anew where the form is another than last time. */
  putUp(form: unknown): Shown {
    if (this.shown && JSON.stringify(form) === this.form) return this.shown;
    this.form = JSON.stringify(form);
    this.life?.abort();
    this.life = childController(this.context.signal);
    this.shown = this.draw(this.context.frame.newDrawing(), this.life.signal);
    return this.shown;
  }
}
