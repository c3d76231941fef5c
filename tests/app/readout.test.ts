// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { Readout } from '../../src/app/play/bars/readout.ts';
import { el } from '../../src/ui/dom/elements.ts';

test('a figure goes on changing after a page translator has replaced its text node', () => {
  const readout = new Readout();
  readout.show('0 s');
  readout.element
    .find('span')
    .contents()
    .replaceWith(el('font', el('font', '0 Sek.')));
  readout.show('1 s');
  expect(readout.element.text()).toBe('1 s');
});
