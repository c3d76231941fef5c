import { el } from '../../ui/dom/elements.ts';

/** A figure that changes with a move. Its box is sized by a row of zeros, so a new digit lays out and paints nothing else. */
export class Readout {
  private readonly text = new Text();
  readonly element = el('span.readout', el('span').append(this.text));

  show(value: string): void {
    if (value === this.text.data) return;
    this.text.data = value;
    const shape = value.replace(/\d/g, '0');
    if (shape !== this.element.attr('data-shape')) this.element.attr('data-shape', shape);
  }
}
