import $ from 'jquery';
import { listenFirst } from '../dom/lifetimes.ts';

let isByKeys = false;

export const isUsingKeys = (): boolean => isByKeys;

/** Shows the focus ring from the first key on, until the next touch or click. */
export function followInputMethod(): void {
  const page = $(document.documentElement).addClass('by-pointer');
  listenFirst(window, 'keydown pointerdown', ({ type }) => {
    isByKeys = type === 'keydown';
    page.toggleClass('by-pointer', !isByKeys).removeClass('by-gamepad');
  });
}

/** A browser does not know that a gamepad moves the focus. */
export const showFocusForGamepad = (): void =>
  void $(document.documentElement).removeClass('by-pointer').addClass('by-gamepad');
