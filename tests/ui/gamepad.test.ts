// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { card as mines } from '../../src/games/mines/index.ts';
import { card as slide } from '../../src/games/slide/index.ts';
import { mountGame, status } from '../app/mount.ts';

const BUTTONS = { dig: 0, flag: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

function plugIn() {
  const pad = { id: 'pad', axes: [], buttons: [] };
  const pads = [pad];
  Object.assign(navigator, { getGamepads: () => pads });
  onTestFinished(() => void pads.pop());
  const poll = () => dispatchEvent(new Event('gamepadconnected'));
  function press(...names: string[]) {
    for (const name of names) {
      for (const pressed of [true, false]) {
        pad.buttons[BUTTONS[name]] = { pressed };
        poll();
      }
    }
  }
  return { press, unplug: () => pads.pop() && poll() };
}

test('a gamepad digs, flags, pauses and wins a minefield', async () => {
  const { press } = plugIn();
  await mountGame(mines, 'rows=.*,..');
  press('dig', 'right', 'flag', 'start');
  expect([status(), $('[data-state=flag]').attr('data-cell')]).toEqual(['paused', '1,0']);
  press('down', 'start', 'down', 'dig', 'left', 'dig');
  expect(status()).toBe('won');
});

test('a gamepad starts the puzzle and slides its tiles, and losing it pauses', async () => {
  const { press, unplug } = plugIn();
  const { leave } = await mountGame(slide);
  press('dig');
  await vi.waitUntil(() => $('[data-tile]').length > 0);
  leave();
  await mountGame(slide, 'tiles=1,2,3,4,5,6,0,7,8');
  press('left');
  expect($('[data-tile=7]').attr('data-cell')).toBe('0,2');
  unplug();
  expect(status()).toBe('paused');
});
