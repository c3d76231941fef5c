// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { el } from '../../../src/ui/dom/elements.ts';
import { watchPresses } from '../../../src/ui/gestures/press.ts';
import { point } from './pointer.ts';

/** A row of pieces 30 px wide. Holding the one at 90 px means nothing. */
function pressable({ sliding = 'pans', holdTime = 500, zooms = false } = {}) {
  vi.useFakeTimers();
  const lifetime = new AbortController();
  const surface = el('div').appendTo(document.body);
  const acts: string[] = [];
  document.elementFromPoint = () => surface[0];
  const callOff = watchPresses(surface, lifetime.signal, {
    pieceAt: ({ clientX }) => (clientX < 0 ? undefined : Math.floor(clientX / 30) || 0),
    holdTime: (piece) => (piece === 3 ? undefined : holdTime),
    sliding: () => sliding,
    zooms: () => zooms,
    sink: (piece) => void surface.toggleClass('pressed', piece !== undefined),
    showAim: (piece) => void surface.attr('data-aim', piece ?? null),
    onTap: (piece) => acts.push(`tap${piece || ''}`),
    onHold: (piece) => acts.push(`hold${piece || ''}`),
  });
  onTestFinished(() => {
    lifetime.abort();
    surface.remove();
    vi.useRealTimers();
  });
  return { acts, lifetime, callOff, piece: surface[0] };
}

test.each([
  [40, ['tap']],
  [290, ['tap']],
  [310, ['tap']],
  [490, ['tap']],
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
  ['a pinch', (_, __, callOff) => callOff()],
  ['the system', (piece) => point(piece, 'cancel')],
  ['leaving', (_, lifetime) => lifetime.abort()],
])('%s cancels a press', (_, disturb) => {
  const { acts, piece, lifetime, callOff } = pressable();
  point(piece, 'down');
  vi.advanceTimersByTime(200);
  disturb(piece, lifetime, callOff);
  expect([vi.getTimerCount(), $('.press-ring, .pressed').length]).toEqual([0, 0]);
  point(piece, 'up', { at: 220, finger: 2 });
  point(piece, 'up', { at: 230 });
  expect(acts).toEqual([]);
});

test('a thumb beside the board takes nothing from a tap or a hold, whenever it lands or is cancelled', () => {
  const { acts, piece } = pressable({ zooms: true });
  point(document.body, 'down');
  point(piece, 'down', { finger: 2, x: 35 });
  point(document.body, 'down', { finger: 3 });
  point(document.body, 'cancel', { finger: 3 });
  point(piece, 'up', { finger: 2, x: 35, at: 60 });
  point(piece, 'down', { finger: 4, x: 65, at: 100 });
  vi.advanceTimersByTime(500);
  expect(acts).toEqual(['tap1', 'hold2']);
});

test.each([
  ['overlap', [1, 2], ['tap1', 'tap2']],
  ['lie within each other', [2, 1], ['tap2', 'tap1']],
])('two taps that %s both count', (_, lifts, expected) => {
  const { acts, piece } = pressable({ zooms: true });
  for (const finger of [1, 2]) point(piece, 'down', { finger, x: finger * 30, at: finger * 40 });
  for (const finger of lifts) point(piece, 'up', { finger, x: finger * 30, at: 120 });
  vi.runAllTimers();
  expect(acts).toEqual(expected);
});

test('a thumb that rested on a piece taps nothing when it lifts, and delays no hold', () => {
  const { acts, piece } = pressable({ zooms: true });
  point(piece, 'down', { x: 100 });
  point(piece, 'down', { finger: 2, x: 35, at: 2000 });
  vi.advanceTimersByTime(500);
  expect(acts).toEqual(['hold1']);
  point(piece, 'up', { x: 100, at: 3000 });
  expect(acts).toEqual(['hold1']);
});

test.each([
  [true, []],
  [false, ['hold1', 'hold2']],
])('where zooming is %s, two fingers that wait together have done %j before they lift', (zooms, early) => {
  const { acts, piece } = pressable({ zooms, holdTime: 150 });
  for (const finger of [1, 2]) point(piece, 'down', { finger, x: finger * 30 });
  vi.advanceTimersByTime(300);
  expect(acts).toEqual(early);
  for (const finger of [1, 2]) point(piece, 'up', { finger, x: finger * 30, at: 300 });
  expect(acts).toEqual(['hold1', 'hold2']);
});

test('a pen’s side button holds, and a click without a pointer taps', () => {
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

test('a press of any length is a tap where holding means nothing', () => {
  const { acts, piece } = pressable();
  point(piece, 'down', { x: 100 });
  vi.advanceTimersByTime(3000);
  point(piece, 'up', { x: 100, at: 3000 });
  expect(acts).toEqual(['tap3']);
});

test.each([
  ['pans', 25, 200, []],
  ['stays', 25, 200, ['tap']],
  ['stays', 35, 200, []],
  ['aims', 35, 20, ['tap1']],
  ['aims', -20, 200, []],
  ['aims', 130, 200, ['tap4']],
  ['aims', 130, 20, []],
])('a finger that %s, slides to %i and rests %i ms is %j', (sliding, x, rest, expected) => {
  const { acts, piece } = pressable({ sliding });
  point(piece, 'down', { x: 5 });
  point(piece, 'move', { x, at: 50 });
  point(piece, 'up', { x, at: 50 + rest });
  expect(acts).toEqual(expected);
});

test('a corrected aim begins the hold anew and gives time to look, and the aim shows until the finger lifts', () => {
  const { acts, piece } = pressable({ sliding: 'aims', holdTime: 150 });
  point(piece, 'down', { x: 5 });
  expect(piece.dataset.aim).toBeUndefined();
  vi.advanceTimersByTime(140);
  expect(piece.dataset.aim).toBe('0');
  point(piece, 'move', { x: 35, at: 140 });
  vi.advanceTimersByTime(490);
  expect(acts).toEqual([]);
  vi.advanceTimersByTime(10);
  expect([acts, piece.dataset.aim]).toEqual([['hold1'], '1']);
  point(piece, 'up', { x: 35, at: 700 });
  expect([acts, piece.dataset.aim]).toEqual([['hold1'], undefined]);
});
