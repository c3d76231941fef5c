/** Runs in the page: words that leave the screen or their control, are cut off above or below, are broken in two, or lie on the board. */
export function misfits() {
  const found = document.documentElement.scrollWidth > visualViewport.width + 1 ? ['the page scrolls sideways'] : [];

  /** The boxes that cut off what leaves them. Beyond one that scrolls, a word can be brought into view. */
  function clippers(element: Element) {
    const { overflowY, position } = getComputedStyle(element);
    if (element === document.body || /auto|scroll/.test(overflowY)) return [];
    const own = overflowY !== 'visible' || element.matches('button, a.key') ? [element.getBoundingClientRect()] : [];
    return [
      ...own,
      ...(position === 'fixed' ? [new DOMRect(0, 0, innerWidth, innerHeight)] : clippers(element.parentElement)),
    ];
  }

  // Chinese and Japanese may break between any two characters.
  const unspaced = '[\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}]';
  const words = new RegExp(`${unspaced}|((?!${unspaced})[\\p{L}\\p{M}\\d])+`, 'gu');
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const owner = text.parentElement;
    if (
      owner.closest('.unseen, [role=grid], svg, option, noscript') ||
      !owner.checkVisibility({ visibilityProperty: true })
    )
      continue;
    const room = (owner.closest('button, a, dialog') ?? document.documentElement).getBoundingClientRect();
    const limits = clippers(owner);
    for (const { 0: word, index } of text.data.matchAll(words)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      if (left < room.left - 1 || right > room.right + 1) found.push(`“${word}” sticks out`);
      // A font's box is taller than its letters.
      const slack = Number.parseFloat(getComputedStyle(owner).fontSize) / 5;
      if (limits.some((limit) => top < limit.top - slack || bottom > limit.bottom + slack))
        found.push(`“${word}” is cut off`);
      const lines = new Set([...range.getClientRects()].map((line) => Math.round(line.top)));
      if (lines.size > 1) found.push(`“${word}” is broken`);
    }
  }

  const isShown = (element: Element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const boxesOf = (selector: string) =>
    [...document.querySelectorAll(selector)].filter(isShown).map((element) => element.getBoundingClientRect());
  const overlap = (one: DOMRect, other: DOMRect) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const parts = boxesOf('.drawing :is(.tray, button, [data-part-of-board])');
  if (boxesOf('.words').some((panel) => parts.some((part) => overlap(panel, part))))
    found.push('words lie on the board');
  return found;
}
