// @vitest-environment jsdom

import { expect, onTestFinished, test } from 'vitest';
import { el } from '../../../src/ui/dom/elements.ts';
import { watchDrags } from '../../../src/ui/gestures/drag.ts';

function surface() {
  const element = el('div').appendTo(document.body);
  const lifetime = new AbortController();
  onTestFinished(() => lifetime.abort());
  const seen = [];
  watchDrags(element, lifetime.signal, ({ pointerId }) => ({
    move: ({ x }) => seen.push(`${pointerId} at ${x}`),
    end: (release) => seen.push(`${pointerId} ${release ? (release.isTap ? 'tap' : release.speed.x) : 'cancelled'}`),
  }));
  const send = (type, time, clientX = 0, more = {}) => {
    const event = new PointerEvent(`pointer${type}`, { bubbles: true, pointerId: 1, clientX, ...more });
    element[0].dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
  };
  return { seen, send, lifetime };
}

test.each([
  ['a still finger taps, however long it stays', 5, 900, 'tap'],
  ['a hurried tap may stray', 15, 100, 'tap'],
  ['a finger that rests before it lifts has no speed', 15, 900, '0'],
])('%s', (_, way, time, ending) => {
  const { seen, send } = surface();
  send('down', 0);
  send('move', 50, way);
  send('up', time, way);
  expect(seen).toEqual([`1 at ${way}`, `1 ${ending}`]);
});

test('a drag that comes back is no tap, and its speed is that of its end', () => {
  const { seen, send } = surface();
  send('down', 0);
  send('move', 300, 40);
  send('move', 340, 0);
  send('up', 340);
  expect(seen.at(-1)).toBe('1 -1');
});

test('a thumb that was resting taps nothing when another finger lands', () => {
  const { seen, send } = surface();
  send('down', 0);
  send('down', 2000, 90, { pointerId: 2 });
  send('up', 2050, 90, { pointerId: 2 });
  send('up', 3000);
  expect(seen).toEqual(['1 cancelled', '2 tap']);
});

test('overlapping taps all count, in the order in which they landed', () => {
  const { seen, send } = surface();
  send('down', 0);
  send('down', 10, 90, { pointerId: 2 });
  send('up', 20, 90, { pointerId: 2 });
  send('move', 25, 50);
  send('up', 30);
  expect(seen).toEqual(['1 tap', '2 tap']);
});

test('a cancelled finger is no tap, and other buttons and an ended watch do nothing', () => {
  const { seen, send, lifetime } = surface();
  send('down', 0);
  send('cancel', 10);
  send('down', 20, 0, { button: 2 });
  send('up', 30);
  send('down', 40);
  lifetime.abort();
  send('up', 50);
  expect(seen).toEqual(['1 cancelled']);
});
