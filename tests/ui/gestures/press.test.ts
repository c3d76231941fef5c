// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { el } from '../../../src/ui/dom/elements.ts';
import { watchPresses } from '../../../src/ui/gestures/press.ts';
import { point } from './pointer.ts';

function pressable() {
  vi.useFakeTimers();
  const lifetime = new AbortController();
  const surface = el('div').appendTo(document.body);
  const acts: string[] = [];
  watchPresses(surface, lifetime.signal, {
    pieceAt: (target) => target,
    canHold: () => true,
    holdTime: () => 500,
    onTap: () => acts.push('tap'),
    onHold: () => acts.push('hold'),
  });
  onTestFinished(() => {
    lifetime.abort();
    surface.remove();
    vi.useRealTimers();
  });
  return { acts, lifetime, piece: surface[0] };
}

test.each([
  [40, ['tap']],
  [290, ['tap']],
  [310, []],
  [490, []],
  [510, ['hold']],
  [3000, ['hold']],
])('a press of %i ms is %j', (length, expected) => {
  const { acts, piece } = pressable();
  point(piece, 'down');
  vi.advanceTimersByTime(length);
  point(piece, 'up', { at: length, x: 8 });
  vi.runAllTimers();
  expect(acts).toEqual(expected);
});

test('a hold shows its ring, acts under the finger, and only once when a context menu follows', () => {
  const { acts, piece } = pressable();
  point(piece, 'down');
  vi.advanceTimersByTime(250);
  expect($('.press-ring').length).toBe(1);
  vi.advanceTimersByTime(250);
  expect([acts, $('.press-ring, .pressed').length]).toEqual([['hold'], 0]);
  expect(piece.dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }))).toBe(false);
  point(piece, 'up', { at: 700 });
  piece.dispatchEvent(Object.defineProperty(new MouseEvent('click', { bubbles: true }), 'timeStamp', { value: 700 }));
  expect(acts).toEqual(['hold']);
});

test('a hold counts even where a busy page delayed its timer', () => {
  const { acts, piece } = pressable();
  point(piece, 'down');
  point(piece, 'up', { at: 600 });
  expect(acts).toEqual(['hold']);
});

test.each([
  ['moving away', (piece) => point(piece, 'move', { x: 9 })],
  ['a second finger', (piece) => point(piece, 'down', { finger: 2 })],
  ['a second finger elsewhere', () => point(document.body, 'down', { finger: 2 })],
  ['the system', (piece) => point(piece, 'cancel')],
  ['leaving', (_, lifetime) => lifetime.abort()],
])('%s cancels a press', (_, disturb) => {
  const { acts, piece, lifetime } = pressable();
  point(piece, 'down');
  vi.advanceTimersByTime(200);
  disturb(piece, lifetime);
  expect([vi.getTimerCount(), $('.press-ring, .pressed').length]).toEqual([0, 0]);
  point(piece, 'up', { at: 220, finger: 2 });
  point(piece, 'up', { at: 230 });
  expect(acts).toEqual([]);
});

test('a right click holds, and a click without a pointer taps', () => {
  const { acts, piece } = pressable();
  piece.click();
  point(piece, 'down', { button: 2 });
  point(piece, 'up', { button: 2 });
  expect(acts).toEqual(['tap', 'hold']);
});

test.each([
  ['just after a finger lifted elsewhere', 0, 10],
  ['that a pointer made, however late', 1, 5000],
])('a click %s is no tap', (_, detail, at) => {
  const { acts, piece } = pressable();
  point(document.body, 'up');
  const click = new MouseEvent('click', { bubbles: true, detail });
  piece.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: at }));
  expect(acts).toEqual([]);
});
