import { onAbort } from '../core/signal.ts';

/** A direction, clockwise from 0 for up, or one of two buttons. */
export type GamepadInput = number | 'confirm' | 'pause';

/** By their place in the standard mapping. */
const BUTTONS: [index: number, input: GamepadInput][] = [
  [12, 0],
  [15, 1],
  [13, 2],
  [14, 3],
  [0, 'confirm'],
  [9, 'pause'],
];
const STICK_TILT = 0.5;
/** A stick held on a diagonal means neither way, so that it does not flicker between the two. */
const STICK_LEAD = 0.15;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The API is missing, or a permissions policy forbids it.
    return [];
  }
}

function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): GamepadInput[] {
  const held = BUTTONS.filter(([index]) => buttons[index]?.pressed).map(([, input]) => input);
  const lead = Math.abs(x) - Math.abs(y);
  if (Math.hypot(x, y) < STICK_TILT || Math.abs(lead) < STICK_LEAD) return held;
  return [...held, lead > 0 ? (x > 0 ? 1 : 3) : y > 0 ? 2 : 0];
}

/**
 * Reports each new press, with its pad's place among those that are connected. Gamepads send no events for presses,
 * so they are polled while one is connected.
 */
export function watchGamepads(signal: AbortSignal, listener: (input: GamepadInput, place: number) => void): void {
  let held = connectedPads().map(heldOn);
  let request = 0;
  const poll = (): void => {
    cancelAnimationFrame(request);
    const pads = connectedPads();
    if (pads.length > 0) request = requestAnimationFrame(poll);
    const before = held;
    held = pads.map(heldOn);
    for (const [place, inputs] of held.entries())
      for (const input of inputs) if (!before[place]?.includes(input)) listener(input, place);
  };
  window.addEventListener('gamepadconnected', poll, { signal });
  poll();
  onAbort(signal, () => cancelAnimationFrame(request));
}
