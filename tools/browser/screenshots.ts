import { writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { BEGINNER_BOARD } from './fixtures.ts';
import { askForHint, cellAt } from './play-mines.ts';
import { openSaved, pilotedRun } from './play-snake.ts';
import { type Player, SCREENS } from './player.ts';
import { withApp } from './with-app.ts';

const SCALE = 1.25;
const GAP = 20;

const VIEWS: { isDark?: boolean; prepare(player: Player): Promise<void> }[] = [
  { prepare: (player) => player.visit('#/') },
  {
    async prepare(player) {
      await player.visit(BEGINNER_BOARD);
      await player.tap(cellAt('0,0'));
      await askForHint(player);
    },
  },
  {
    async prepare(player) {
      await player.visit('#/slide?tiles=1,2,3,4,5,6,7,8,13,9,0,11,10,14,15,12');
      await player.act('hint');
    },
  },
  {
    isDark: true,
    async prepare(player) {
      await openSaved(player, pilotedRun({ mode: 'classic', width: 14, height: 20, speed: 'classic', seed: 3 }, 34));
      await player.act('pause');
      await player.until('playing');
    },
  },
];

// Draws the README's picture.
await withApp(async ({ newPlayer }) => {
  const [width, height] = [SCREENS.upright.width * SCALE, SCREENS.upright.height * SCALE];
  const canvas = createCanvas(VIEWS.length * (width + GAP) - GAP, height);
  const pen = canvas.getContext('2d');
  for (const [index, { isDark, prepare }] of VIEWS.entries()) {
    const player = await newPlayer({ deviceScaleFactor: SCALE, colorScheme: isDark ? 'dark' : 'light' });
    await prepare(player);
    await player.page.waitForTimeout(700);
    const image = await loadImage(await player.page.screenshot());
    pen.save();
    pen.beginPath();
    pen.roundRect(index * (width + GAP), 0, width, height, GAP);
    pen.clip();
    pen.drawImage(image, index * (width + GAP), 0);
    pen.restore();
  }
  writeFileSync(new URL('../../docs/screens.webp', import.meta.url), canvas.encodeSync('webp', 85));
});
