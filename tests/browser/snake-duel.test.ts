import { expect, test } from 'vitest';
import { takeStep } from '../../tools/browser/play-snake.ts';
import { type Player, type Point, SCREENS } from '../../tools/browser/player.ts';
import { axeFindings } from './axe.ts';
import { newPlayer } from './harness.ts';

const COUNT = 1500;

const heads = (player: Player) =>
  Promise.all(['data-head', 'data-second-head'].map((name) => player.attribute('canvas', name)));

/** Both thumbs land on their plates and stay down. Returns the way to move them together, in screen pixels. */
async function putThumbsDown(player: Player) {
  let thumbs = [await player.centreOf('[data-seat="1"]'), await player.centreOf('[data-seat="2"]')];
  await player.touch('touchStart', ...thumbs);
  return async (...ways: Point[]) => {
    for (let part = 0; part < 2; part++) {
      thumbs = thumbs.map(({ x, y }, seat) => ({ x: x + 20 * ways[seat].x, y: y + 20 * ways[seat].y }));
      await player.touch('touchMove', ...thumbs);
    }
  };
}

const [UP, RIGHT, DOWN, LEFT] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

async function atDuel(link: string, viewport) {
  const player = await newPlayer({ viewport, hasFakeClock: true, reducedMotion: 'reduce' });
  await player.visit(link);
  await player.see('.snake-seat');
  return player;
}

test('two thumbs, both down at once, steer a snake each to the end of a duel', async () => {
  const player = await atDuel('#/snake?players=2&width=16&height=16', SCREENS.upright);
  const { page } = player;
  expect(await axeFindings(player)).toEqual([]);
  expect(await page.locator('[data-seat="2"]').evaluate((plate) => getComputedStyle(plate).rotate)).toBe('180deg');
  await player.stopTime();
  const swipe = await putThumbsDown(player);
  await swipe(UP, DOWN);
  await page.clock.runFor(COUNT);
  await takeStep(player);
  expect(await heads(player)).toEqual(['11,11', '4,4']);
  await swipe(RIGHT, RIGHT);
  await takeStep(player);
  expect(await heads(player)).toEqual(['12,11', '5,4']);

  for (const round of [2, 3]) {
    while ((await page.getByText(`Round ${round}.`, { exact: true }).count()) === 0) await page.clock.runFor(500);
    // The first snake turns for the near edge, and the second for the far one.
    await swipe(LEFT, LEFT);
    await swipe(DOWN, DOWN);
  }
  await player.touch('touchEnd');
  await page.clock.runFor(4000);
  await page.clock.resume();
  await player.seeText('.result', /Player 2 wins\s*0–3/);
});

test('on a wide screen the seats are at the left and right, and each swipe goes as it is seen', async () => {
  const player = await atDuel('#/snake?players=2', SCREENS.sideways);
  await player.stopTime();
  expect(await heads(player)).toEqual(['4,9', '15,4']);
  await (await putThumbsDown(player))(RIGHT, LEFT);
  await player.page.clock.runFor(COUNT);
  await takeStep(player);
  expect(await heads(player)).toEqual(['5,9', '14,4']);
});

test('on a small phone held sideways, a duel with a bot and the pad still has a large field', async () => {
  const player = await newPlayer({ viewport: { width: 568, height: 320 }, reducedMotion: 'reduce' });
  await player.visit('#/snake?stage=33');
  await player.act('menu');
  await player.waitAndTap('[data-item=settings]');
  for (const hand of ['left', 'right']) {
    await player.waitAndTap(`[value=${hand}]`);
    await player.see(`[data-pad=${hand}]`);
    await expect
      .poll(async () => (await player.page.locator('.tray canvas').first().boundingBox()).width)
      .toBeGreaterThan(230);
  }
});
