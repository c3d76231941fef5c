import { onAbort } from '../core/signal.ts';

/** A direction, clockwise from 0 for up, or one of three buttons. */
export type GamepadInput = number | 'confirm' | 'mark' | 'pause';

/** By their place in the standard mapping. */
const BUTTONS: [index: number, input: GamepadInput][] = [
  [12, 0],
  [15, 1],
  [13, 2],
  [14, 3],
  [0, 'confirm'],
  [1, 'mark'],
  [9, 'pause'],
];
const STICK_TILT = 0.5;
/** A stick held on a diagonal means neither way, so that it does not flicker between the two. */
const STICK_LEAD = 0.15;

/** A connected pad, with its slot in the browser's list. */
interface Slotted {
  slot: number;
  pad: Gamepad;
}

/** By seat, the pad that has it or had it last. Seats outlast a game, so that nobody changes sides between two. */
const seats: { slot: number; model: string; isTaken: boolean }[] = [];

function connectedPads(): Slotted[] {
  try {
    return navigator.getGamepads().flatMap((pad, slot) => (pad ? [{ slot, pad }] : []));
  } catch {
    // The API is missing, or a permissions policy forbids it.
    return [];
  }
}

/** A pad that comes back, perhaps in another slot, gets its own seat again. Any other gets the first that is free. */
function freeSeatFor({ slot, pad }: Slotted): number {
  const free = seats.filter(({ isTaken }) => !isTaken);
  const alike = free.filter(({ model }) => model === pad.id);
  const seat = alike.find((known) => known.slot === slot) ?? alike[0] ?? free[0];
  return seat ? seats.indexOf(seat) : seats.length;
}

/** The connected pads by seat. */
function seatedPads(): Map<number, Gamepad> {
  const pads = connectedPads();
  for (const seat of seats) seat.isTaken &&= pads.some(({ slot, pad }) => slot === seat.slot && pad.id === seat.model);
  const seated = new Map<number, Gamepad>();
  for (const { slot, pad } of pads) {
    const own = seats.findIndex((seat) => seat.isTaken && seat.slot === slot);
    const seat = own >= 0 ? own : freeSeatFor({ slot, pad });
    seats[seat] = { slot, model: pad.id, isTaken: true };
    seated.set(seat, pad);
  }
  return seated;
}

function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): GamepadInput[] {
  const held = BUTTONS.filter(([index]) => buttons[index]?.pressed).map(([, input]) => input);
  const lead = Math.abs(x) - Math.abs(y);
  if (Math.hypot(x, y) < STICK_TILT || Math.abs(lead) < STICK_LEAD) return held;
  return [...held, lead > 0 ? (x > 0 ? 1 : 3) : y > 0 ? 2 : 0];
}

const heldBySeat = (): Map<number, GamepadInput[]> =>
  new Map(Array.from(seatedPads(), ([seat, pad]) => [seat, heldOn(pad)]));

export interface GamepadListener {
  /** Seats count from 0, in the order in which the pads came. A pad keeps its seat when another goes. */
  press(input: GamepadInput, seat: number): void;
  lose?(): void;
}

/** Gamepads send no events for presses, so they are polled while one is connected. */
export function watchGamepads(signal: AbortSignal, listener: GamepadListener): void {
  let held = heldBySeat();
  let request = 0;
  const poll = (): void => {
    cancelAnimationFrame(request);
    const before = held;
    held = heldBySeat();
    if (held.size > 0) request = requestAnimationFrame(poll);
    if ([...before.keys()].some((seat) => !held.has(seat))) listener.lose?.();
    for (const [seat, inputs] of held)
      for (const input of inputs) if (!before.get(seat)?.includes(input)) listener.press(input, seat);
  };
  for (const type of ['gamepadconnected', 'gamepaddisconnected']) window.addEventListener(type, poll, { signal });
  poll();
  onAbort(signal, () => cancelAnimationFrame(request));
}
