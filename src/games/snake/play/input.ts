import { isOver } from '../../../core/rules.ts';
import { icon } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import { listen } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { watchSwipes } from '../../../ui/gestures/swipe.ts';
import { listenToGamepads } from '../../../ui/input/gamepad.ts';
import { keyPlaceOf, listenToKeys } from '../../../ui/input/keys.ts';
import { t } from '../locales/index.ts';
import { HEADING_NAMES, HEADINGS, RIGHT } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { padSetting, retroSetting } from '../settings.ts';
import { ARROWS } from '../view/icons.ts';
import { fieldLabel } from '../view/message.ts';
import type { SnakeRenderer } from '../view/renderer.ts';
import { isLandscape } from '../view/turning.ts';

export const ARROW_KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
/** The places of WASD, whatever letters the layout has there. */
const LETTER_PLACES = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];
/** A touch this soon after steering is a swipe that fell short, not a wish to play again. */
const STILL_STEERING = 400;

/** A drill is not played again. */
type InputContext = Pick<PlayContext<Setup, State>, 'runner' | 'signal'> &
  Partial<Pick<PlayContext<Setup, State>, 'playAgain' | 'isJustOver'>>;

/** `hand` is the seat that the input is for where two people play: by the keys, the gamepad or the end of the device. */
type Turn = (heading: number, hand: number) => void;

/** The first seat has the lower half of an upright screen, and the left half of a wide one. */
function handAt({ clientX, clientY }: PointerEvent, surface: JQuery): number {
  const { left, top, width, height } = surface[0].getBoundingClientRect();
  return Number(isLandscape() ? clientX > left + width / 2 : clientY < top + height / 2);
}

/** Turns keys, swipes, taps and gamepads into moves. Returns the on-screen pad. */
function bindInput(
  { runner, signal, playAgain, isJustOver }: InputContext,
  { element: surface, tray }: SnakeRenderer,
  turn: Turn,
): JQuery {
  let steeredAt = Number.NEGATIVE_INFINITY;
  /** The touches that landed on a game whose end had been seen. */
  const freshTouches = new WeakSet<Event>();

  const steer = (heading: number, hand = 0): void => {
    steeredAt = performance.now();
    turn(heading, hand);
  };
  const begin = (): void => {
    if (runner.phase === 'ready') turn(tray.seen.heading, 0);
    else if (isOver(runner.phase)) playAgain?.(RIGHT);
  };

  const pressKey = (event: KeyboardEvent): void => {
    const { key, repeat } = event;
    const matches = [ARROW_KEYS.indexOf(key), LETTER_PLACES.indexOf(keyPlaceOf(event))];
    const heading = matches.find((index) => index >= 0);
    const isStart = (key === ' ' || key === 'Enter') && runner.phase !== 'paused';
    if (heading === undefined && !isStart) return;
    event.preventDefault();
    if (repeat) return;
    if (heading === undefined) begin();
    else steer(heading, Number(ARROW_KEYS.includes(key)));
  };
  // The arrows are the second seat's.
  listenToKeys(signal, pressKey, { needsLetters: runner.state.field.opponent === 'friend' });

  listen(surface, 'pointerdown', signal, (down) => {
    if (isOver(runner.phase) && !isJustOver?.() && performance.now() - steeredAt > STILL_STEERING)
      freshTouches.add(down);
  });
  watchSwipes(signal, 'dialog, .snake-pad', {
    swipe: (heading, down) => steer(heading, handAt(down, surface)),
    tap(down) {
      if (surface[0].contains(down.target as Node) && (freshTouches.has(down) || runner.phase === 'ready')) begin();
    },
  });

  listenToGamepads(runner, {
    press: (input, seat) => (typeof input === 'number' ? steer(input, seat % 2) : begin()),
    playAgain: begin,
  });

  const keys = HEADINGS.map((heading) =>
    el('button.key', { type: 'button', 'aria-label': t.pad.headings[HEADING_NAMES[heading]] }, icon(ARROWS[heading]))
      // A finger steers as it lands. Only a click by keyboard or screen reader has no detail.
      .on('pointerdown click', ({ type, detail }) => void ((type !== 'click' || !detail) && steer(heading)))
      .on('mousedown', (event) => event.preventDefault()),
  );
  return el('.snake-pad', { role: 'group', 'aria-label': t.pad.name }, ...keys);
}

/** Makes the field one to steer on. `turn` gets headings as they are seen. */
export function bindSteering(context: InputContext, renderer: SnakeRenderer, turn: Turn): void {
  const { element, tray } = renderer;
  element.append(bindInput(context, renderer, turn));
  tray.canvas.attr({ role: 'application', tabindex: 0, 'aria-label': fieldLabel(context.runner.state.field) });
  const isShared = context.runner.state.field.opponent === 'friend';
  const followSettings = (): void =>
    void element.attr('data-pad', isShared ? 'off' : padSetting.get()).toggleClass('retro', retroSetting.get());
  for (const setting of [padSetting, retroSetting]) setting.watch(followSettings, context.signal);
  followSettings();
}
