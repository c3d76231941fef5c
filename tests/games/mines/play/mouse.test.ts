// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchMouse } from '../../../../src/games/mines/play/mouse.ts';
import { el } from '../../../../src/ui/dom/elements.ts';
import { point } from '../../../ui/gestures/pointer.ts';

const BUTTONS = { L: [0, 1], M: [1, 4], R: [2, 2] };
const PLACES = { a: 15, a2: 28, b: 45, number: 75, off: -9 };

/** Steps are `+L` and `-L` for a button, a place for a move, and a number for a wait. The pointer starts on `a`. */
function mouse(steps: string[], extras = {}) {
  const lifetime = new AbortController();
  const surface = el('div').appendTo(document.body);
  const acts: string[] = [];
  const note = (act) => (piece) => void acts.push(`${act} ${['a', 'b', 'number'][piece]}`);
  let [x, buttons, at, sunk] = [PLACES.a, 0, 0, undefined];
  watchMouse(surface, lifetime.signal, {
    pieceAt: ({ clientX }) => (clientX < 0 ? undefined : Math.floor(clientX / 30)),
    holdTime: (piece) => (piece === 2 ? undefined : 500),
    takesRightAtOnce: (piece) => piece !== 2,
    sink: (piece) => {
      sunk = piece;
    },
    onTap: note('tap'),
    onHold: note('hold'),
    onRightClick: note('right'),
    onChord: note('chord'),
    onRightButton() {},
  });
  for (const step of steps) {
    const [button = -1, bit = 0] = BUTTONS[step[1]] ?? [];
    const before = buttons;
    buttons ^= bit;
    x = PLACES[step] ?? x;
    at += Number(step) || 0;
    if (step === 'lost') buttons = 0;
    const type = bit && before === 0 ? 'down' : bit && buttons === 0 ? 'up' : 'move';
    if (Number(step)) vi.advanceTimersByTime(Number(step));
    else point(surface[0], type, { x, at, button, buttons, pointerType: 'mouse', ...extras });
  }
  const seen = { acts, sunk, timers: vi.getTimerCount() };
  lifetime.abort();
  surface.remove();
  return seen;
}

function fakeTime() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
}

test.each([
  ['+L 350 -L', 'tap a'],
  ['+L 490 -L', 'tap a'],
  ['+L 500 b -L', 'hold a'],
  ['+L a2 2000 -L', 'tap a'],
  ['+L b a 2000 -L', 'tap a'],
  ['+L off -L', ''],
  ['+L off b -L', 'tap b'],
  ['off +L a -L', ''],
  ['number +L 2000 -L', 'tap number'],
  ['+R b -R', 'right a'],
  ['number +R -R', 'right number'],
  ['+M 2000 number -M', 'chord number'],
  ['number +L +R -L -R', 'chord number'],
  ['number +L +R -R -L', 'chord number'],
  ['number +R +L -L -R', 'chord number'],
  ['number +R +L -R b -L', 'chord number'],
  ['+L +R 2000 -R 2000 -L', 'chord a'],
  ['+R number +L -L -R', 'right a, chord number'],
  ['+R number +L -L b +L -L -R', 'right a, chord number, chord b'],
  ['+L +R off -L a -R', ''],
  ['+L lost 2000 b', ''],
])('%s is “%s”', (steps, expected) => {
  fakeTime();
  expect(mouse(steps.split(' ')).acts.join(', ')).toBe(expected);
});

test('a left click with Control is a right click', () => {
  fakeTime();
  expect(mouse(['+L', '-L'], { ctrlKey: true }).acts).toEqual(['right a']);
});

test('nothing taps or holds once two buttons were down, and nothing is left over when all are up', () => {
  fakeTime();
  const step = fc.constantFrom('L', 'M', 'R', 'a', 'b', 'number', 'off', '600');
  fc.assert(
    fc.property(fc.shuffledSubarray(['L', 'M', 'R'], { minLength: 2 }), fc.array(step), (first, more) => {
      const down = new Set(first);
      const steps = first.map((button) => `+${button}`);
      for (const next of more) {
        if (!(next in BUTTONS)) steps.push(next);
        else steps.push(down.delete(next) ? `-${next}` : down.add(next) && `+${next}`);
        if (down.size === 0) break;
      }
      const { acts, sunk, timers } = mouse([...steps, ...[...down].map((button) => `-${button}`)]);
      expect([acts.filter((act) => /tap|hold/.test(act)), sunk, timers]).toEqual([[], undefined, 0]);
    }),
  );
});
