// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import $ from 'jquery';
import { expect, test } from 'vitest';
import { el, fill, svg } from '../../../src/ui/dom/elements.ts';

const MARKUP = '<img src=x onerror=alert(1)>&amp;';

test('a string is text, as a child and as an attribute', () => {
  for (const element of [el('p', MARKUP), svg('text', MARKUP), fill(el('p', el('b')), MARKUP)]) {
    expect(element.text()).toBe(MARKUP);
    expect(element.children()).toHaveLength(0);
  }
  expect(el('p', { title: MARKUP }).attr('title')).toBe(MARKUP);
});

test('parts keep their order and their case, and absent ones leave no trace', () => {
  const picture = svg('svg.a.b', { viewBox: '0 0 1 1', x: 0, y: undefined }, false, svg('g'), 'c', undefined);
  expect(el('', picture, el('i')[0])[0].outerHTML).toBe(
    '<div><svg class="a b" viewBox="0 0 1 1" x="0"><g></g>c</svg><i></i></div>',
  );
});

test('an element has every method that the types of jQuery promise', () => {
  const types = readFileSync('node_modules/@types/jquery/JQuery.d.ts', 'utf8').replace(/\/\*\*.*?\*\//gs, '');
  const promised = new Set([...types.matchAll(/^ {4}(\w+)[(<]/gm)].map(([, name]) => name));
  expect([...promised]).toEqual(expect.arrayContaining(['data', 'width', 'offset', 'wrap']));
  const element = el('p');
  expect(element).toBeInstanceOf($);
  expect([...promised].filter((name) => typeof element[name] !== 'function')).toEqual([]);
});
