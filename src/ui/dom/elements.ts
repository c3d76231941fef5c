import $ from 'jquery';

/** A string is always text, never markup. */
export type Child = JQuery | Element | string | false | undefined;
export type Attributes = Record<string, string | number | undefined>;

function build(element: JQuery, classes: string[], parts: (Child | Attributes)[]): JQuery {
  element.addClass(classes);
  const children: (Element | Text)[] = [];
  for (const part of parts) {
    // jQuery would read a bare string as markup.
    if (typeof part === 'string') children.push(document.createTextNode(part));
    else if (part instanceof Element) children.push(part);
    else if (part instanceof $) children.push(...(part as JQuery).get());
    else if (part) element.attr(part);
  }
  // All at once, as each call of `append` has a cost of its own.
  return children.length > 0 ? element.append(children) : element;
}

/** `el('p.note', { lang: 'pl' }, 'text', child)` */
export function el(selector: string, ...parts: (Child | Attributes)[]): JQuery {
  const [tag, ...classes] = selector.split('.');
  return build($(`<${tag || 'div'}>`), classes, parts);
}

/** Like `el`, for SVG, whose elements jQuery cannot create. */
export function svg(selector: string, ...parts: (Child | Attributes)[]): JQuery {
  const [tag, ...classes] = selector.split('.');
  const element: Element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  return build($(element as HTMLElement), classes, parts);
}

/** The `#picture` of an SVG file, 100 units square. Unlike an image, it takes its colours from the page's theme. */
export const themedPicture = (file: string): JQuery =>
  svg('svg', { viewBox: '0 0 100 100', 'aria-hidden': 'true' }, svg('use', { href: `${file}#picture` }));

export const fill = (parent: JQuery, ...children: Child[]): JQuery => build(parent.empty(), [], children);
