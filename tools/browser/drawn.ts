/** Runs in the page, so that the next screen can be told from this one. */
export const markAsOld = (): void => document.querySelector('main')?.setAttribute('data-old', '');

/** A screen that is not marked as old and has its content. */
export const NEW_SCREEN = 'main:not([data-old], .game) > *, main:not([data-old]) .drawing';

/**
 * Runs in the page. Views take their size and the focus in resize observers, which report in the order of their
 * making, so this one comes after them. Unlike an animation frame, it also comes while the page's clock is stopped.
 */
export const viewsSized = (): Promise<void> =>
  new Promise((resolve) =>
    new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement),
  );
