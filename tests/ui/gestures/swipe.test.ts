// @vitest-environment jsdom

import { expect, onTestFinished, test, vi } from 'vitest';
import { el } from '../../../src/ui/dom/elements.ts';
import { watchSwipes } from '../../../src/ui/gestures/swipe.ts';

function watched() {
  const visit = new AbortController();
  const [key, aside] = ['button', 'aside'].map((tag) => el(tag).appendTo(document.body)[0]);
  const seen = [];
  watchSwipes(visit.signal, 'aside', { swipe: (way) => seen.push('URDL'[way]), tap: () => seen.push('tap') });
  onTestFinished(() => {
    visit.abort();
    document.body.replaceChildren();
  });
  const send = (type: string, [clientX, clientY], target = key, pointerId = 1) =>
    target.dispatchEvent(new PointerEvent(`pointer${type}`, { bubbles: true, clientX, clientY, pointerId }));
  /** From 0,0 through the stops, in small steps. The finger stays down. */
  const drag = (stops: number[][], target = key) => {
    let [x, y] = [0, 0];
    send('down', [x, y], target);
    for (const [toX, toY] of stops) {
      for (let part = 1; part <= 20; part++) {
        send('move', [x + ((toX - x) * part) / 20, y + ((toY - y) * part) / 20], target);
      }
      [x, y] = [toX, toY];
    }
  };
  return { visit, key, aside, seen, send, drag };
}

test('swipes are read while the finger moves, and chain', () => {
  const { seen, drag } = watched();
  drag([
    [0, -90],
    [-20, -90],
    [-20, 0],
    [60, 0],
  ]);
  expect(seen).toEqual(['U', 'L', 'D', 'R']);
});

test('a long slanting swipe is one swipe, not a staircase', () => {
  const { seen, drag } = watched();
  drag([
    [50, 45],
    [95, 95],
    [150, 145],
  ]);
  expect(seen).toEqual(['R']);
});

test('a finger that barely moves is a tap, unless it is cancelled', () => {
  const { seen, drag, send } = watched();
  for (const end of ['up', 'cancel']) {
    drag([[6, 5]]);
    send(end, [6, 5]);
  }
  expect(seen).toEqual(['tap']);
});

test('two fingers are read apart', () => {
  const { seen, send, key } = watched();
  send('down', [0, 0]);
  send('down', [200, 0], key, 2);
  send('move', [200, 20], key, 2);
  send('move', [-20, 0]);
  expect(seen).toEqual(['D', 'L']);
});

test('a swipe over a button does not press it, but the next tap and the keyboard do', () => {
  const { key, drag, send } = watched();
  key.onclick = vi.fn();
  const click = (detail: number) => key.dispatchEvent(new MouseEvent('click', { bubbles: true, detail }));
  drag([[30, 0]]);
  send('up', [30, 0]);
  click(1);
  expect(key.onclick).not.toHaveBeenCalled();
  click(0);
  // Nor does another finger's swipe take the tap.
  send('down', [0, 0], key, 2);
  drag([[30, 0]]);
  send('up', [0, 0], key, 2);
  click(1);
  expect(key.onclick).toHaveBeenCalledTimes(2);
});

test('nothing is read in the excepted parts, or after the signal aborts', () => {
  const { visit, aside, seen, drag } = watched();
  drag([[50, 0]], aside);
  visit.abort();
  drag([[50, 0]]);
  expect(seen).toEqual([]);
});
