import './cut-picture.css';
import $ from 'jquery';
import type { Framing } from '../../../../platform/storage/photos.ts';
import { el } from '../../../../ui/dom/elements.ts';
import type { Shape } from '../../rules/geometry.ts';
import { backgroundOf, partFor } from './crop.ts';

// A face is an element that shows all that a board of its shape has of the picture.

/** Tells the styles of an element and of those within it which shape they draw. */
export function withShape(element: JQuery, { width, height }: Shape): JQuery {
  const longest = Math.max(width, height);
  const figures = { columns: width, rows: height, size: longest, across: width / longest, down: height / longest };
  for (const [name, figure] of Object.entries(figures)) element.css(`--${name}`, String(figure));
  return element.data('shape', { width, height });
}

export const asFace = (element: JQuery, shape: Shape): JQuery => withShape(element.addClass('slide-face'), shape);

/** Small, and with the seams of its board. */
export const cutPicture = (shape: Shape): JQuery => asFace(el('i.slide-cut'), shape);

export function cutFaces(container: JQuery, framing: Framing): void {
  for (const face of container.find('.slide-face')) $(face).css(backgroundOf(partFor(framing, $(face).data('shape'))));
}

/** Of the board in play, or of the start screen's picture. */
export const shapeOnScreen = (): Shape | undefined => $('.slide-tray').data('shape');
