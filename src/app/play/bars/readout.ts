import { el } from '../../../ui/dom/elements.ts';

/** A figure that changes with a move. Its box is sized by a row of zeros, so a new digit lays out and paints nothing else. */
export class Readout {
  /** A browser's page translation would make it flicker, and outgrow its box. */
  private readonly figure = el('span', { translate: 'no' });
  readonly element = el('span.readout', this.figure);
  private value = '';

  /** With a `name`, scripts find the value in `data-<name>`. */
  show(value: string, name?: string): void {
    if (value === this.value) return;
    this.value = value;
    if (name) this.element.attr(`data-${name}`, value);
    // The whole content, as a translator puts elements of its own in the place of a text node.
    this.figure.text(value);
    const shape = value.replace(/\d/g, '0');
    if (shape !== this.element.attr('data-shape')) this.element.attr('data-shape', shape);
  }
}
