import assert from 'node:assert/strict';
import { ACROSS, DOWNWARD } from '../../../src/games/snake/rules/geometry.ts';
import { rules } from '../../../src/games/snake/rules/rules.ts';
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

export async function snake(tab: Tab): Promise<void> {
  await tab.visit(SMALL_FIELD);
  await tab.see('[data-status=ready] [data-head]');
  let state = rules.start(JSON.parse(await tab.evaluate(storedUnder, SNAKE_SAVES)).setup);
  const startLength = state.body.length;
  await tab.evaluate(waitAtEachStep);
  await tab.waitAndTap('.snake-room');
  await tab.until('playing');

  const centre = await tab.centreOf('canvas');
  for (let turns = 0; state.score < 2; ) {
    const heading = towardsFood(state);
    const end = shifted(centre, ACROSS[heading] * SWIPE_LENGTH, DOWNWARD[heading] * SWIPE_LENGTH);
    if (heading !== state.heading) await (turns++ % 2 === 0 ? tab.swipe(centre, end) : tab.key(ARROWS[heading]));
    state = rules.ticks.step({ ...state, turns: [heading] });
    const head = `${state.body[0] % 8},${Math.floor(state.body[0] / 8)}`;
    await tab.evaluate((place) => document.body.setAttribute('data-wait', place), head);
    await tab.see(`[data-head="${head}"]`);
  }
  await tab.evaluate(() => document.body.removeAttribute('data-wait'));
  await tab.see('[data-status=lost] .result');
  assert(Number(await tab.attribute('canvas', 'data-length')) >= startLength + 2);
}
