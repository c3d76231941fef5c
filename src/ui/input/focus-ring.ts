import $ from 'jquery';

/** Shows the focus ring from the first key on, until the next touch or click. */
export function followInputMethod(): void {
  const page = $(document.documentElement).addClass('by-pointer');
  for (const type of ['keydown', 'pointerdown']) {
    addEventListener(type, () => page.toggleClass('by-pointer', type === 'pointerdown'), {
      capture: true,
      passive: true,
    });
  }
}
