import assert from 'node:assert/strict';
import { ACROSS, DOWNWARD } from '../../../src/games/snake/rules/geometry.ts';
import { rules, type State } from '../../../src/games/snake/rules/rules.ts';
import type { Setup } from '../../../src/games/snake/rules/setup.ts';
import { SMALL_FIELD } from '../../browser/fixtures.ts';
import { SNAKE_SAVES, SWIPE_LENGTH, storedUnder, towardsFood } from '../../browser/play-snake.ts';
import { shifted, type Tab } from '../../browser/tab.ts';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** Runs in the page. Frames take no time while the head is on `body[data-wait]`, so a slow driver misses no turn. */
function waitAtEachStep(): void {
  const request = requestAnimationFrame;
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  let [time, lastFrame] = [0, 0];
  document.body.dataset.wait = canvas.dataset.head;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (now > lastFrame && document.body.dataset.wait !== canvas.dataset.head) time += 80;
      lastFrame = now;
      callback(time);
    });
}

/** Starts a ready field and steers by swipes and keys in turn, until `nextHeading` gives none. Then the snake runs free. */
export async function steer(
  tab: Tab,
  setup: Setup,
  nextHeading: (state: State, step: number) => number | undefined,
): Promise<void> {
  let state = rules.start(setup);
  const { width } = state.field;
  await tab.see('[data-status=ready] [data-head]');
  await tab.evaluate(waitAtEachStep);
  await tab.waitAndTap('.snake-room');
  await tab.until('playing');

  const centre = await tab.centreOf('canvas[data-head]');
  for (let [step, turns] = [0, 0]; ; step++) {
    const heading = nextHeading(state, step);
    if (heading === undefined) break;
    const end = shifted(centre, ACROSS[heading] * SWIPE_LENGTH, DOWNWARD[heading] * SWIPE_LENGTH);
    if (heading !== state.heading) await (turns++ % 2 === 0 ? tab.swipe(centre, end) : tab.key(ARROWS[heading]));
    state = rules.ticks.step({ ...state, turns: [heading] });
    const head = `${state.body[0] % width},${Math.floor(state.body[0] / width)}`;
    await tab.evaluate((place) => document.body.setAttribute('data-wait', place), head);
    await tab.see(`[data-head="${head}"]`);
  }
  await tab.evaluate(() => document.body.removeAttribute('data-wait'));
}

export async function snake(tab: Tab): Promise<void> {
  await tab.visit(SMALL_FIELD);
  await tab.see('[data-status=ready] [data-head]');
  const { setup } = JSON.parse(await tab.evaluate(storedUnder, SNAKE_SAVES));
  await steer(tab, setup, (state) => (state.score < 2 ? towardsFood(state) : undefined));
  await tab.see('[data-status=lost] .result');
  assert(Number(await tab.attribute('canvas', 'data-length')) >= rules.start(setup).body.length + 2);
}
