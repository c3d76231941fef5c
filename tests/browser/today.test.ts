import { expect, test } from 'vitest';
import { daySeed } from '../../src/core/daily.ts';
import { dayBoard } from '../../src/games/snake/solver/day-board.ts';
import { pace } from '../../src/games/snake/solver/pacer.ts';
import { playMines } from '../../tools/browser/play-mines.ts';
import { playSlide } from '../../tools/browser/play-slide.ts';
import { swipe, takeStep } from '../../tools/browser/play-snake.ts';
import { offlinePlayer } from './harness.ts';

const MONDAY = '2027-01-04';

test('one card leads through a whole day by touch and offline, to its medals and the text that shares them', async () => {
  const player = await offlinePlayer({
    hasFakeClock: true,
    reducedMotion: 'reduce',
    timezoneId: 'UTC',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await player.page.clock.setSystemTime(`${MONDAY}T09:00:00Z`);
  await player.reload();
  await player.waitAndTap('.today-boards a');
  await player.seeText('.caption', /Today · one try/);
  await playMines(player);
  await player.press(/^Next: Sliding puzzle/);
  await playSlide(player);
  await player.press(/^Next: Snake/);

  await player.see('[data-status=ready] canvas');
  await player.stopTime();
  await player.tap('canvas');
  const { headings } = pace(dayBoard(MONDAY, daySeed('snake', MONDAY)).setup);
  for (const [step, heading] of headings.entries()) {
    if (heading !== headings[step - 1]) await swipe(player, [heading]);
    await takeStep(player);
  }
  await player.page.clock.resume();
  await player.waitAndTap('[data-item=onward]');
  await player.see('.podium');
  await player.page
    .locator('dialog[open]')
    .last()
    .getByRole('button', { name: /^Share/ })
    .tap();
  await player.press('Skip');
  // The hints make the minefield's medal bronze.
  await expect.poll(() => player.evaluate(() => navigator.clipboard.readText())).toMatch(/🥉.*🥇.*🥇.*http/s);

  await player.visit('#/');
  await player.reload();
  await player.see(`[data-day="${MONDAY}"]`);
  expect(await player.count('.today-boards [data-medal]')).toBe(3);
});
