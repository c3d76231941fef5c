/** Runs in the page: controls that a tap would miss, because they are cut off or something lies over them. */
export function blockedControls() {
  // The guards against a double tap block on purpose, and only for a moment.
  for (const animation of document.getAnimations())
    if (['shield', 'not-yet'].includes((animation as CSSAnimation).animationName)) animation.finish();

  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
  const scrolls = [...document.querySelectorAll('html, .sheet, .sheet-body')].map(
    (box) => [box, box.scrollTop] as const,
  );
  const found = new Set<string>();
  const nameOf = (element: Element) =>
    element.ariaLabel || element.textContent.trim().slice(0, 30) || element.outerHTML.slice(0, 40);

  for (const control of scope.querySelectorAll('a[href], button, input, select, textarea, summary')) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest('[inert], .unseen, td')) continue;
    const target = control.closest('label') ?? control;
    target.scrollIntoView({ block: 'center' });
    const { left, top, width, height } = target.getClientRects()[0];
    // The middle, and just inside each side.
    const [x, y] = [left + width / 2, top + height / 2];
    const points = [
      [x, y],
      [left + 3, y],
      [left + width - 3, y],
      [x, top + 3],
      [x, top + height - 3],
    ];
    for (const [x, y] of points) {
      const hit = document.elementFromPoint(x, y);
      // What floats is opaque and can be put away, so a control under it is not a visible one.
      const floating = hit?.closest('.sheet, .toast');
      if (target.contains(hit) || (floating && !floating.contains(target))) continue;
      const cause = hit ? `hits ${hit.localName}.${hit.classList}` : 'is off the screen';
      found.add(`a tap on “${nameOf(target)}” ${cause}`);
    }
  }
  for (const [box, top] of scrolls) box.scrollTop = top;
  return [...found];
}

/** Runs in the page: rows of keys that have broken into several lines. */
export const wrappedRows = () =>
  [...document.querySelectorAll('.key-row:not(.bar), .transport, .slide-start .slide-sizes')]
    .filter((row) => {
      const boxes = [...row.children].filter((key) => key.checkVisibility()).map((key) => key.getBoundingClientRect());
      return boxes.some((box) => box.top >= boxes[0].bottom);
    })
    .map((row) => `.${row.classList} wraps`);
