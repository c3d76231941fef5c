import { isOver } from '../../../core/rules.ts';
import { watchGamepads } from '../../../platform/gamepad.ts';
import { icon } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import { listen } from '../../../ui/dom/lifetimes.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { watchSwipes } from '../../../ui/gestures/swipe.ts';
import { listenToKeys } from '../../../ui/input/keys.ts';
import { openModals } from '../../../ui/sheets/modals.ts';
import { HEADINGS, RIGHT } from '../rules/geometry.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { padSetting, retroSetting } from '../settings.ts';
import { t } from '../texts/index.ts';
import { ARROWS } from '../view/icons.ts';
import { fieldLabel } from '../view/message.ts';
import type { SnakeRenderer } from '../view/renderer.ts';
import { isLandscape } from '../view/turning.ts';

const ARROW_KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const LETTERS = ['w', 'd', 's', 'a'];
/** The same four places on a keyboard with other letters. */
const LETTER_PLACES = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];
/** A touch this soon after steering is a swipe that fell short, not a wish to play again. */
const STILL_STEERING = 400;

/** A drill is not played again. */
type InputContext = Pick<PlayContext<Setup, State>, 'runner' | 'signal'> & { playAgain?(firstMove: number): void };

/** `hand` is the seat that the input is for where two people play: by the keys, the gamepad or the end of the device. */
type Turn = (heading: number, hand: number) => void;

/** The first seat has the lower half of an upright screen, and the left half of a wide one. */
function handAt({ clientX, clientY }: PointerEvent, surface: JQuery): number {
  const { left, top, width, height } = surface[0].getBoundingClientRect();
  return Number(isLandscape() ? clientX > left + width / 2 : clientY < top + height / 2);
}

/** Turns keys, swipes, taps and gamepads into moves. Returns the on-screen pad. */
function bindInput({ runner, signal, playAgain }: InputContext, surface: JQuery, turn: Turn): JQuery {
  let steeredAt = Number.NEGATIVE_INFINITY;
  let wasOverAtTouch = false;

  const steer = (heading: number, hand = 0): void => {
    steeredAt = performance.now();
    turn(heading, hand);
  };
  const begin = (): void => {
    if (runner.phase === 'ready') runner.play(runner.state.heading);
    else if (isOver(runner.phase)) playAgain?.(RIGHT);
  };

  listenToKeys(signal, (event) => {
    const { key, code, repeat } = event;
    const matches = [ARROW_KEYS.indexOf(key), LETTERS.indexOf(key.toLowerCase()), LETTER_PLACES.indexOf(code)];
    const heading = matches.find((index) => index >= 0);
    const isStart = (key === ' ' || key === 'Enter') && runner.phase !== 'paused';
    if (heading === undefined && !isStart) return;
    event.preventDefault();
    if (repeat) return;
    if (heading === undefined) begin();
    else steer(heading, Number(ARROW_KEYS.includes(key)));
  });

  listen(surface, 'pointerdown', signal, () => {
    wasOverAtTouch = isOver(runner.phase) && performance.now() - steeredAt > STILL_STEERING;
  });
  watchSwipes(signal, 'dialog, .snake-pad', {
    swipe: (heading, down) => steer(heading, handAt(down, surface)),
    tap({ target }) {
      if (surface[0].contains(target as Node) && (wasOverAtTouch || runner.phase === 'ready')) begin();
    },
  });

  watchGamepads(signal, (input, place) => {
    if (openModals().length > 0) return;
    if (typeof input === 'number') steer(input, place % 2);
    else if (runner.phase === 'paused') runner.resume();
    else if (runner.phase === 'countdown' || (input === 'pause' && runner.phase === 'playing')) runner.pause();
    else begin();
  });

  const keys = HEADINGS.map((heading) =>
    el('button.key', { type: 'button', 'aria-label': t.headings[heading] }, icon(ARROWS[heading]))
      // A finger steers as it lands. Only a click by keyboard or screen reader has no detail.
      .on('pointerdown click', ({ type, detail }) => void ((type !== 'click' || !detail) && steer(heading)))
      .on('mousedown', (event) => event.preventDefault()),
  );
  return el('.snake-pad', { role: 'group', 'aria-label': t.pad }, ...keys);
}

/** Makes the field one to steer on. `turn` gets headings as they are seen. */
export function bindSteering(context: InputContext, { element, tray }: SnakeRenderer, turn: Turn): void {
  element.append(bindInput(context, element, turn));
  tray.canvas.attr({ role: 'application', tabindex: 0, 'aria-label': fieldLabel(context.runner.state.field) });
  const isShared = context.runner.state.field.opponent === 'friend';
  const followSettings = (): void =>
    void element.attr('data-pad', isShared ? 'off' : padSetting.get()).toggleClass('retro', retroSetting.get());
  for (const setting of [padSetting, retroSetting]) setting.watch(followSettings, context.signal);
  followSettings();
}
