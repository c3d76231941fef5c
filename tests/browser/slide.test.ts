import { expect, test } from 'vitest';
import { applyMoves } from '../../src/games/slide/rules/geometry.ts';
import { cellCentres, playSlide, tapMoves, tileNumbered, tilesOnScreen } from '../../tools/browser/play-slide.ts';
import { SCREENS } from '../../tools/browser/player.ts';
import { solvedSquare, square } from '../games/slide/positions.ts';
import { newPlayer, offlinePlayer } from './harness.ts';

const START = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 11, 13, 14, 15, 12];
const opacityOf = (player, selector) => () =>
  player.page.$eval(selector, (element) => getComputedStyle(element).opacity);

async function openBoard(options = {}) {
  const player = await newPlayer(options);
  await player.visit(`#/slide?tiles=${START}`);
  return { player, cells: await cellCentres(player) };
}

/** The pixels by which each tile is off its cell. */
const offsets = (player) =>
  player.page.$$eval('[data-tile]', (tiles) =>
    tiles.flatMap((tile) => {
      const [x, y] = tile.dataset.cell.split(',');
      const under = document.querySelectorAll('[role=row]')[y].children[x];
      const [box, cell] = [tile, under].map((element) => element.getBoundingClientRect());
      const offset = Math.round(box.x - cell.x + box.y - cell.y);
      return offset ? [`${tile.dataset.tile}: ${offset}`] : [];
    }),
  );

async function expectAtRest(player, moves) {
  await expect.poll(() => tilesOnScreen(player)).toEqual(applyMoves(square(START), moves).tiles);
  await expect.poll(() => offsets(player)).toEqual([]);
}

/** Touches that carry their own times, so that a busy machine cannot change their speed. */
async function timedDrag(player, { x, y }, steps, onHeld = async () => {}) {
  const start = Date.now() / 1000;
  const send = (type, time, touchPoints) =>
    player.devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + time / 1000 });
  await send('touchStart', 0, [{ x, y }]);
  for (const [time, right] of steps) await send('touchMove', time, [{ x: x + right, y }]);
  await onHeld();
  await send('touchEnd', steps.at(-1)[0] + 1, []);
}

test('offline and from a sub-folder, a game goes from the start menu to its replay', async () => {
  const player = await offlinePlayer({ path: '/games/', hasFakeClock: true });
  await player.visit('#/slide');
  // The shuffle then ends by the tap alone.
  await player.stopTime();
  await player.press('Easy 3×3');
  await player.until('busy');
  await player.tap('[role=grid]');
  await player.until('ready');
  await player.page.clock.resume();
  const moves = await playSlide(player);
  await expect.poll(opacityOf(player, '.slide-whole')).toBe('1');
  await expect
    .poll(() => player.page.textContent('.slide-par'))
    .toContain(`Moves${moves.length}Shortest way${moves.length}`);
  expect(await player.page.textContent('[role=timer]')).toMatch(/^0:\d\d$/);
  expect(await player.page.locator('[data-tile]').count()).toBe(8);
  await player.press('Review');
  await player.page.waitForSelector('.replay[data-status=won]');
  expect(await tilesOnScreen(player)).toEqual(solvedSquare(3).tiles);
});

test('a dragged row follows the finger, and then settles, springs back or is flicked', async () => {
  const { player, cells } = await openBoard();
  const follows = (pixels) => () => expect.poll(() => offsets(player)).toEqual([`9: ${pixels}`, `10: ${pixels}`]);
  await timedDrag(
    player,
    cells[8],
    [
      [200, 20],
      [400, 30],
    ],
    follows(30),
  );
  await expectAtRest(player, '');
  await timedDrag(
    player,
    cells[8],
    [
      [200, 20],
      [400, 60],
    ],
    follows(60),
  );
  await expectAtRest(player, 'RR');
  await timedDrag(player, cells[9], [
    [20, 20],
    [40, 60],
  ]);
  await expectAtRest(player, 'RR');
  await timedDrag(player, cells[9], [
    [20, -18],
    [40, -32],
  ]);
  await expectAtRest(player, 'RRL');
  await player.swipe(cells[10], cells[8]);
  await player.tap('[data-action=undo]');
  await expectAtRest(player, 'RRL');
});

test('fast taps and overlapping thumbs all count', async () => {
  const { player, cells } = await openBoard();
  const round = 'DRUL'.repeat(5);
  await tapMoves(player, round);
  const send = (type, ...touchPoints) => player.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  // Each of these cells is in line with the gap only once the one before has been pushed.
  const thumbs = [2, 0, 12, 13].map((cell, id) => ({ ...cells[cell], id }));
  await send('touchStart', thumbs[0]);
  for (let next = 1; next < thumbs.length; next++) {
    await send('touchStart', thumbs[next - 1], thumbs[next]);
    await send('touchEnd', thumbs[next - 1]);
  }
  await send('touchEnd');
  await expectAtRest(player, `${round}DDRRUUUL`);
});

test('a mouse clicks, peeks and, by choice, hovers', async () => {
  const { player, cells } = await openBoard({ viewport: SCREENS.desktop, isMobile: false, hasTouch: false });
  const { page } = player;
  await page.click(tileNumbered(7));
  await page.mouse.move(cells[4].x, cells[4].y);
  await expectAtRest(player, 'D');
  await page.hover('.slide-peek');
  await page.focus('.slide-peek');
  for (const [hold, release] of [
    [() => page.mouse.down(), () => page.mouse.up()],
    [() => page.keyboard.down('Space'), () => page.keyboard.up('Space')],
  ]) {
    await hold();
    await expect.poll(opacityOf(player, '.slide-whole')).toBe('1');
    await release();
    await expect.poll(opacityOf(player, '.slide-whole')).toBe('0');
  }
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.click('[data-item=settings]');
  await page.getByRole('switch', { name: 'Hover control' }).press('Space');
  await page.keyboard.press('Escape');
  await player.until('playing');
  await page.mouse.move(cells[4].x, cells[4].y);
  await expectAtRest(player, 'DRR');
});

test('a speed solver needs only Space and the letters, and a smaller board', async () => {
  const player = await newPlayer({ viewport: SCREENS.desktop, isMobile: false, hasTouch: false });
  const { page } = player;
  const savedIds = () =>
    page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.includes(':save:'))
        .join(),
    );
  async function scramble(status) {
    const before = await savedIds();
    await player.key('Space');
    await expect.poll(savedIds).not.toBe(before);
    await player.until(status);
  }
  const type = async (moves, keys) => {
    for (const move of moves) await player.key(keys['ULDR'.indexOf(move)]);
  };
  await player.visit('#/slide');
  await scramble('busy');
  await scramble('busy');

  await page.click('[data-action=menu]');
  await page.click('[data-item=settings]');
  const tileSide = () => page.$eval('[data-tile]', (tile) => tile.offsetWidth);
  const fullSide = await tileSide();
  await page.getByRole('slider').fill('50');
  await expect.poll(async () => Math.round((20 * (await tileSide())) / fullSide)).toBe(10);
  await page.getByRole('switch', { name: 'Skip the shuffle' }).click();
  await player.key('Escape');
  // The button that was clicked has not kept the focus.
  await scramble('ready');
  expect(await player.count('.sheet.modal[open], .slide-shuffling')).toBe(0);

  await player.visit(`#/slide?tiles=${START}`);
  await type('DRUL', 'wasd');
  await type('RDLU', 'ijkl');
  await expectAtRest(player, 'DRULRDLU');
  await player.key('p');
  await player.until('paused');
  await player.key('Space');
  await player.until('playing');
  await page.click('[data-action=menu]');
  await page.click('[data-item=settings]');
  await page.getByRole('radio', { name: 'The gap' }).click();
  await player.key('Escape');
  await player.until('playing');
  await type('R', ['ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft']);
  await type('LLU', 'sdwa');
  await player.until('won');
  await page.click('.result summary');
  expect(await page.innerText('.slide-details')).toMatch(/Before your first move.*Row 1.*Row 2.*Last two rows/s);
  await scramble('ready');

  await type((await tilesOnScreen(player)).indexOf(0) < 4 ? 'U' : 'D', 'sdwa');
  await player.until('playing');
  await scramble('ready');
});

test('nothing lies over the start screen’s picture, or off the screen', async () => {
  const player = await newPlayer({ locale: 'pt-BR' });
  await player.visit('#/slide');
  for (const viewport of [...Object.values(SCREENS), { width: 390, height: 300 }]) {
    await player.page.setViewportSize(viewport);
    const misplaced = await player.page.$$eval('.slide-start button', (keys) => {
      const picture = document.querySelector('.slide-tray').getBoundingClientRect();
      return keys
        .filter((key) => {
          const { top, left, bottom, right } = key.getBoundingClientRect();
          return (top < picture.bottom && left < picture.right) || bottom > innerHeight || right > innerWidth;
        })
        .map((key) => key.textContent);
    });
    expect(misplaced, JSON.stringify(viewport)).toEqual([]);
  }
});

test('a hint takes the room of the keys beside the board, and they come back when it has gone', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce', viewport: SCREENS.small });
  const box = (selector) => player.page.locator(selector).boundingBox();
  await player.visit('#/slide?size=10');
  await player.until('ready');
  const before = await box('.slide-tray');
  await player.act('hint');
  await player.see('[data-hinted]');
  expect([await box('.slide-tray'), await box('.slide-peek')]).toEqual([before, null]);

  await player.page.setViewportSize({ width: 568, height: 320 });
  await player.see('[data-panel-outside=beside]');
  expect((await box('.slide-tray')).width).toBeGreaterThan((await box('.slide-drawing')).width - 8);
  await player.tap('[data-hint]');
  await player.see('.slide-peek');
});

test('oblong boards have square tiles, fill the room and keep their keys on the screen', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce' });
  for (const [width, height] of [
    [3, 5],
    [2, 10],
    [10, 2],
  ]) {
    await player.visit(`#/slide?width=${width}&height=${height}`);
    for (const viewport of [SCREENS.small, SCREENS.upright, SCREENS.sideways]) {
      await player.page.setViewportSize(viewport);
      const measure = () =>
        player.page.evaluate(() => {
          const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
          const [tile, tray, room] = ['[data-tile]', '.slide-tray', '.slide-drawing'].map(boxOf);
          const parts = ['.slide-tray', '.slide-side > :first-child', '.slide-numbers'].map(boxOf);
          return {
            isSquare: Math.abs(tile.width - tile.height) < 0.1,
            isLarge: Math.max(tray.width / room.width, tray.height / room.height) > 0.8,
            isInside: parts.every(
              ({ left, top, right, bottom }) =>
                Math.min(left - room.left, top - room.top, room.right - right, room.bottom - bottom) > -1,
            ),
          };
        });
      await expect
        .poll(measure, { message: `${width}×${height} at ${viewport.width}` })
        .toEqual({ isSquare: true, isLarge: true, isInside: true });
    }
  }
});

test('hints lead to the end of a 4×4, first by the method and then the shortest way', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce' });
  await player.visit('#/slide?size=4');
  const actions = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
  for (let moves = 0; (await player.status()) !== 'won'; moves++) {
    expect(moves).toBeLessThan(200);
    await player.page.keyboard.press('h');
    if (moves === 30) await player.press('Shortest way');
    await player.page.keyboard.press(actions[await player.page.getAttribute('[data-hinted]', 'data-hinted')]);
  }
  expect(await tilesOnScreen(player)).toEqual(solvedSquare(4).tiles);
});

test('Christmas brings its own picture, unless the player has chosen one', async () => {
  const { player } = await openBoard({ path: '/games/' });
  const picture = () => player.page.$eval('[data-tile]', (tile) => getComputedStyle(tile).backgroundImage);
  expect(await picture()).toContain('/games/pictures/forest.webp');
  await player.page.evaluate(() =>
    localStorage.setItem('pocket-classics:setting:theme', '{"format":1,"value":"christmas","changedAt":1}'),
  );
  await player.reload();
  expect(await picture()).toContain('/games/pictures/christmas.webp');
  await player.press('Picture');
  await player.press('Koi pond');
  await player.reload();
  expect(await picture()).toContain('/games/pictures/garden.webp');
});
