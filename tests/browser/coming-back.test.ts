import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeLog } from '../../src/core/log.ts';
import { viewsSized } from '../../tools/browser/drawn.ts';
import { difference, pixelsIn } from '../../tools/browser/pixels.ts';
import { openSaved } from '../../tools/browser/play-snake.ts';
import { SCREENS } from '../../tools/browser/player.ts';
import { runOf, setupOf } from '../games/snake/games.ts';
import { newPlayer } from './harness.ts';
import { withTodaysTimes } from './steps.ts';

const cellInMiddle = (player) =>
  player.page.$eval('.pan-window', (pane) => {
    const { x, y, width, height } = pane.getBoundingClientRect();
    const cell = document.elementFromPoint(x + width / 2 + 2, y + height / 2 + 2);
    return { place: cell.dataset.cell, side: Math.round(cell.getBoundingClientRect().width) };
  });

test('a reload keeps the zoom and the place on a large minefield', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce' });
  await player.visit('#/mines?width=70&height=50&mines=500');
  const first = await cellInMiddle(player);
  await player.swipe({ x: 330, y: 600 }, { x: 60, y: 200 });
  await player.page.keyboard.press('+');
  await player.page.evaluate(viewsSized);
  const chosen = await cellInMiddle(player);
  expect([chosen.place === first.place, chosen.side > first.side]).toEqual([false, true]);
  await player.reload();
  expect(await cellInMiddle(player)).toEqual(chosen);
  await player.press('Whole board');
  await player.reload();
  expect(await player.page.innerText('.mines-zoom')).toBe('Zoom in');
});

test('a save with a view, and links with a day and with practice, of format 1 open whole', async () => {
  const { save, challenges } = JSON.parse(readFileSync('tests/app/frozen/views-and-origins.json', 'utf8'));
  const player = await newPlayer();
  await player.visit('#/');
  await player.page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [`pocket-classics:save:mines:${save.id}`, JSON.stringify(save)],
  );
  await player.visit('#/mines');
  expect(await cellInMiddle(player)).toEqual({ place: '45,15', side: 39 });
  expect(await player.page.locator('.bar [aria-pressed=true]').count()).toBe(1);
  const [daily, practice] = challenges;
  // The first series of daily boards is dealt no more, so its link is a challenge like any other.
  const asChallenge = { ...daily, caption: 'Medium 4×4' };
  for (const { link, greeting, caption } of [asChallenge, practice]) {
    await player.visit(link);
    expect([await player.page.innerText('.words'), await player.page.innerText('.caption')]).toEqual([
      expect.stringContaining(
        `: ${/0:[\d.]+( \(practice\))?(?=\. | on)/.exec(withTodaysTimes(greeting))[0]}. Beat it!`,
      ),
      expect.stringMatching(`^To beat: .+${caption}$`),
    ]);
  }
});

test('the ghost is there during the countdown after a reload', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce', hasFakeClock: true });
  const straightOn = runOf({
    setup: setupOf({ width: 20, height: 20 }),
    log: writeLog([{ at: 0, action: 1 }]),
    time: 1500,
  });
  await player.visit('#/');
  await player.stopTime();
  const pictures = [];
  // One ghost lies under the snake, and the other has gone up.
  for (const heading of [1, 0]) {
    const log = writeLog([{ at: 0, action: heading }]);
    await openSaved(player, {
      ...straightOn,
      purpose: { kind: 'race', rival: { outcome: 'lost', moves: 9, helped: false, log, time: 2000 } },
    });
    await player.act('pause');
    const picture = await player.page.$eval('canvas', (canvas) => canvas.toDataURL());
    pictures.push(await pixelsIn(Buffer.from(picture.split(',')[1], 'base64')));
  }
  expect(difference(pictures[0], pictures[1])).toBeGreaterThan(10_000);
});

test.each(['upright', 'sideways'])('the countdown keeps clear of the snake’s head on an %s phone', async (screen) => {
  const player = await newPlayer({ reducedMotion: 'reduce', hasFakeClock: true, viewport: SCREENS[screen] });
  await player.visit('#/');
  await player.stopTime();
  // Straight on to the middle column, and then up or down it.
  for (const [turn, steps] of [
    [0, 0],
    [0, 1],
    [0, 3],
    [2, 3],
  ]) {
    const log = writeLog([
      { at: 0, action: 1 },
      { at: 760, action: turn },
    ]);
    const run = runOf({ setup: setupOf({ width: 15, height: 15 }), log, time: 770 + steps * 250 });
    await openSaved(player, run);
    await player.act('pause');
    const [field, figure] = await Promise.all(
      ['canvas', '.countdown'].map((part) => player.page.locator(part).boundingBox()),
    );
    const row = Number((await player.page.getAttribute('canvas', 'data-head')).split(',')[1]);
    const [top, bottom] = [row, row + 1].map((edge) => field.y + (edge * field.height) / 15);
    expect(figure.y >= bottom || figure.y + figure.height <= top, `row ${row}`).toBe(true);
  }
});
