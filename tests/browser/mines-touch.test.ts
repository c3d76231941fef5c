import { expect, test } from 'vitest';
import { viewsSized } from '../../tools/browser/drawn.ts';
import { cellAt } from '../../tools/browser/play-mines.ts';
import { SCREENS } from '../../tools/browser/player.ts';
import { newPlayer } from './harness.ts';

const stateOf = (player, place) => player.page.getAttribute(cellAt(place), 'data-state');
const boxOf = (player, selector) => player.page.locator(selector).boundingBox();
const styleOf = (player, place, property) =>
  player.page.$eval(cellAt(place), (cell, name) => getComputedStyle(cell)[name], property);

async function holdFor(player, place: string, time: number) {
  await player.hold(cellAt(place), () => player.page.clock.runFor(time));
}

async function changeSettings(player, change: () => Promise<unknown>) {
  await player.act('menu');
  await player.waitAndTap('[data-item=settings]');
  await change();
  await player.key('Escape');
}

test('holds, marks and the aids follow their settings', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce', hasFakeClock: true });
  const { page } = player;
  await player.visit('#/mines?rows=......,......,**..*.,.....*,*.....');
  await player.stopTime();
  await holdFor(player, '0,0', 400);
  await player.tap(cellAt('0,1'));
  expect([await stateOf(player, '0,0'), await stateOf(player, '0,2')]).toEqual(['open', 'covered']);

  await changeSettings(player, async () => {
    await page.getByRole('radio', { name: '0.15' }).tap();
    for (const name of [/Question mark/, /Flag around/, /Dim numbers/]) await page.getByRole('switch', { name }).tap();
  });
  await page.clock.runFor(900);
  await player.tap(cellAt('0,1'));
  expect([await stateOf(player, '0,2'), await stateOf(player, '1,2')]).toEqual(['flag', 'flag']);
  expect([await styleOf(player, '0,1', 'fontWeight'), await styleOf(player, '3,1', 'fontWeight')]).toEqual([
    '500',
    '800',
  ]);
  await holdFor(player, '0,2', 150);
  expect([await stateOf(player, '0,2'), await styleOf(player, '0,1', 'fontWeight')]).toEqual(['covered', '800']);

  expect(await styleOf(player, '4,2', 'backgroundImage')).not.toContain('flag-outline');
  await player.act('flag');
  expect(await styleOf(player, '4,2', 'backgroundImage')).toContain('flag-outline');
  await holdFor(player, '4,2', 0);
  await holdFor(player, '5,2', 150);
  await holdFor(player, '4,2', 150);
  expect([await stateOf(player, '4,2'), await stateOf(player, '5,2')]).toEqual(['flag', 'open']);
});

test('the levels fit a phone whole, above a bar of equal keys', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce' });
  async function expectFit(name: string, columns: number, leastCell: number, leastHeight = 0) {
    await player.page.evaluate(viewsSized);
    const [board, caption, flag] = await Promise.all(
      ['[role=grid]', '.caption', '[data-action=flag]'].map((part) => boxOf(player, part)),
    );
    expect(board.width / columns, name).toBeGreaterThanOrEqual(leastCell);
    expect(board.height, name).toBeGreaterThanOrEqual(leastHeight);
    expect(await boxOf(player, '.pan-window'), name).toEqual(board);
    const gaps = [
      board.x,
      390 - board.x - board.width,
      board.y - caption.y - caption.height,
      flag.y - board.y - board.height,
    ];
    expect(Math.min(...gaps), name).toBeGreaterThanOrEqual(0);
    expect((await boxOf(player, '[data-action=hint]')).width, name).toBeCloseTo(flag.width, 0);
  }
  await player.visit('#/mines');
  for (const [name, ...least] of [
    ['Pocket', 9, 40, 640],
    ['Tower', 11, 33, 660],
    ['Intermediate', 16, 24],
    ['Expert', 16, 24],
  ]) {
    await player.act('level');
    if (name === 'Tower') await player.press('More');
    await player.press(new RegExp(`^${name}`));
    await player.seeText('.caption', new RegExp(name));
    await expectFit(name, ...least);
  }
  await player.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await expect.poll(async () => (await boxOf(player, 'header.top')).y).toBe(47);
  await expectFit('Expert on an iPhone', 16, 22);
  await player.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: {} });
  await player.page.setViewportSize(SCREENS.sideways);
  await expect.poll(async () => (await boxOf(player, '.pan-window')).width).toBe(30 * 22);
});

test('a loupe shows small cells, sliding corrects the aim, and larger cells pan instead', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce', hasFakeClock: true });
  const { page } = player;
  await player.visit(`#/mines?rows=${Array(16).fill('*.'.repeat(8)).join()}`);
  await player.stopTime();
  const inLoupe = () =>
    page.$$eval('.mines-loupe > *', (cells) => cells.map((cell) => cell.textContent || '#').join(''));
  await player.tap(cellAt('5,5'));
  const [mine, safe] = [await player.centreOf(cellAt('4,6')), await player.centreOf(cellAt('5,6'))];
  await player.touch('touchStart', mine);
  await page.clock.runFor(200);
  const loupe = await boxOf(player, '.mines-loupe');
  expect([await inLoupe(), loupe.y + loupe.height < mine.y - 40]).toEqual(['##6######', true]);
  await player.touch('touchMove', safe);
  await expect.poll(inLoupe).toBe('#6#######');
  expect(await player.count('[role=gridcell], [data-cell]')).toBe(256);
  await player.touch('touchEnd');
  expect([await stateOf(player, '5,6'), await inLoupe(), await player.status()]).toEqual(['open', '', 'playing']);

  await changeSettings(player, () => page.getByLabel('Tile size').selectOption('40'));
  await page.clock.runFor(900);
  await player.see('.pan-more.shown');
  expect((await boxOf(player, '[role=grid]')).width).toBe(16 * 40);
  await player.touch('touchStart', { x: 300, y: 300 });
  await page.clock.runFor(200);
  expect(await inLoupe()).toBe('');
  for (const x of [260, 200]) await player.touch('touchMove', { x, y: 300 });
  await player.touch('touchEnd');
  await player.see('.pan-more.left.shown');
  expect(await player.count('[data-state=covered]')).toBe(254);
});
