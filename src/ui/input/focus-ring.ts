import $ from 'jquery';
import { listenFirst } from '../dom/lifetimes.ts';

/** Shows the focus ring from the first key on, until the next touch or click. */
export function followInputMethod(): void {
  const page = $(document.documentElement).addClass('by-pointer');
  listenFirst(window, 'keydown pointerdown', ({ type }) => page.toggleClass('by-pointer', type === 'pointerdown'));
}
