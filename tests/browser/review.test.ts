import { expect, test } from 'vitest';
import { BEGINNER_BOARD, TWO_DIGS } from '../../tools/browser/fixtures.ts';
import { cellAt } from '../../tools/browser/play-mines.ts';
import { SCREENS } from '../../tools/browser/player.ts';
import { newPlayer } from './harness.ts';

async function loseAfterThinking(player) {
  await player.visit(BEGINNER_BOARD);
  await player.tap(cellAt('0,0'));
  await player.page.clock.fastForward(2000);
  await player.tap(cellAt('4,4'));
  await player.page.waitForSelector('.mines-verdict:not(:empty)');
}

const sentence = (player) => player.page.innerText('.moment p');

test('a thumb that is dragged onto a mark shows the rings and the ticks that its sentence names', async () => {
  const player = await newPlayer({ hasFakeClock: true });
  await loseAfterThinking(player);
  await player.press('Review');
  await player.page.waitForSelector('.marks i');
  expect(await player.count('[data-mark=dug-mine]'), 'it opens on the fatal dig').toBe(1);
  await player.press('Play');
  await player.until('lost');
  const bar = await player.page.getByRole('slider').boundingBox();
  const along = (share) => ({ x: bar.x + bar.width * share, y: bar.y + bar.height / 2 });
  await player.swipe(along(0.98), along(0.5), along(0.02));
  expect(await sentence(player)).toContain('green tiles');
  expect(await player.page.locator('[data-mark=safe]').count()).toBe(2);
  expect(await player.page.locator('[data-mark=clue]').count()).toBeGreaterThan(0);
});

test('a worker that is killed is replaced, and one that never runs is reported with a way to try again', async () => {
  const player = await newPlayer({ hasFakeClock: true });
  const { page } = player;
  await loseAfterThinking(player);
  const killWorkers = async () => {
    for (const worker of page.workers())
      await Promise.all([worker.waitForEvent('close'), worker.evaluate(() => self.close())]);
  };
  await killWorkers();
  await player.press('Review');
  await page.waitForSelector('.moment .working');
  await page.clock.runFor(6000);
  await page.waitForSelector('.marks i');

  await killWorkers();
  await page.route('**/*worker-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await player.reload();
  await page.waitForSelector('.moment .working');
  await page.clock.runFor(12_000);
  expect(await sentence(player)).toContain('The review failed');
  await page.unrouteAll();
  await player.press('Try the review again');
  await page.waitForSelector('.marks i');
});

test('a lost Expert board moves close to its proof, which stays sharp, and a won one is in flower', async () => {
  const player = await newPlayer({ viewport: SCREENS.small });
  const { page } = player;
  const rows = Array.from(
    { length: 16 },
    (_, y) => '.'.repeat(24) + (y % 3 === 0 ? '*' : '.') + (y % 2 ? '.....' : '.*..*'),
  );
  await player.visit(`#/mines?rows=${rows}`);
  for (const place of ['0,0', '29,14']) await page.locator(cellAt(place)).dispatchEvent('click');
  await player.seeText('.result .mines-verdict', /green tile/);
  const marked = () =>
    page.$$eval('[data-mark]', (cells) =>
      cells.map((cell) => {
        const { left, top, width } = cell.getBoundingClientRect();
        const isSharp = [cell, cell.parentElement].every((each) => getComputedStyle(each).filter === 'none');
        return width >= 24 && isSharp && document.elementFromPoint(left + width / 2, top + width / 2) === cell;
      }),
    );
  await expect.poll(async () => new Set(await marked())).toEqual(new Set([true]));
  expect(await page.$$eval('.mines-strip', (all) => all.some((each) => getComputedStyle(each).filter !== 'none'))).toBe(
    true,
  );

  await player.visit(TWO_DIGS);
  for (const place of ['0,0', '4,0']) await player.tap(cellAt(place));
  await player.see('.result');
  await player.seeNo('.bud');
  const blurred = () =>
    [...document.querySelectorAll('.mines *')].filter((each) => getComputedStyle(each).filter !== 'none').length;
  expect([await player.count('.flower'), await page.evaluate(blurred)]).toEqual([TWO_DIGS.split('*').length - 1, 0]);
});
