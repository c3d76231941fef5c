import { type Child, el } from '../../../ui/dom/elements.ts';

/**
 * The plate under the field, for a cue that is taken in at a glance. Its lines lie on top of each other and keep their
 * room while they are hidden, so the field never moves.
 */
export class Sign {
  readonly element = el('.snake-sign', { 'data-part-of-board': '' });

  /** Returns the line's switch. Of the lines that are on, the one that was added last is seen. */
  addLine(...content: Child[]): (isOn: boolean) => void {
    const line = el('p', ...content).appendTo(this.element);
    return (isOn) => void line.toggleClass('on', isOn);
  }
}
