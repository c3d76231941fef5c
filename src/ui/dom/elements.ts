import $ from 'jquery';

/** A string is always text, never markup. */
export type Child = JQuery | Element | string | false | undefined;
export type Attributes = Record<string, string | number | undefined>;

/** By the DOM's own calls: jQuery's, which also look for markup and scripts, take several times as long. */
function build(element: Element, classes: string[], parts: (Child | Attributes)[]): JQuery {
  if (classes.length > 0) element.setAttribute('class', classes.join(' '));
  for (const part of parts) {
    if (typeof part === 'string' || part instanceof Node) element.append(part);
    else if (part instanceof $) element.append(...(part as JQuery).get());
    else if (part)
      for (const [name, value] of Object.entries(part)) if (value !== undefined) element.setAttribute(name, value);
  }
  return $(element as HTMLElement);
}

/** `el('p.note', { lang: 'pl' }, 'text', child)` */
export function el(selector: string, ...parts: (Child | Attributes)[]): JQuery {
  const [tag, ...classes] = selector.split('.');
  return build(document.createElement(tag || 'div'), classes, parts);
}

/** Like `el`, for SVG. */
export function svg(selector: string, ...parts: (Child | Attributes)[]): JQuery {
  const [tag, ...classes] = selector.split('.');
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), classes, parts);
}

export function fill(parent: JQuery, ...children: Child[]): JQuery {
  return build(parent.empty()[0], [], children);
}
