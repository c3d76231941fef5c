import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import type { BrowserContextOptions } from 'playwright-core';
import { BEGINNER_BOARD } from './fixtures.ts';
import { askForHint, cellAt } from './play-mines.ts';
import { openSaved, pilotedRun } from './play-snake.ts';
import { type Player, SCREENS } from './player.ts';
import { type App, withApp } from './with-app.ts';

const SCALE = 1.25;
const GAP = 20;

interface View {
  name: string;
  isDark?: boolean;
  prepare(player: Player): Promise<void>;
}

const VIEWS: View[] = [
  { name: 'home', prepare: (player) => player.visit('#/') },
  { name: 'path', prepare: (player) => player.visit('#/path?game=mines') },
  {
    name: 'mines',
    async prepare(player) {
      await player.visit(BEGINNER_BOARD);
      await player.tap(cellAt('0,0'));
      await askForHint(player);
    },
  },
  {
    name: 'slide',
    async prepare(player) {
      await player.visit('#/slide?tiles=1,2,3,4,5,6,7,8,13,9,0,11,10,14,15,12');
      await player.act('hint');
    },
  },
  {
    name: 'snake',
    isDark: true,
    async prepare(player) {
      await openSaved(player, pilotedRun({ mode: 'classic', width: 14, height: 20, speed: 'classic', seed: 3 }, 34));
      await player.act('pause');
      await player.until('playing');
    },
  },
];

const inProject = (path: string): URL => new URL(`../../${path}`, import.meta.url);

async function shoot({ newPlayer }: App, { isDark, prepare }: View, options: BrowserContextOptions): Promise<Image> {
  const player = await newPlayer({ colorScheme: isDark ? 'dark' : 'light', ...options });
  await prepare(player);
  await player.page.waitForTimeout(700);
  const image = await loadImage(await player.page.screenshot());
  await player.page.context().close();
  return image;
}

async function drawForReadme(app: App): Promise<void> {
  const [width, height] = [SCREENS.upright.width * SCALE, SCREENS.upright.height * SCALE];
  const canvas = createCanvas(VIEWS.length * (width + GAP) - GAP, height);
  const pen = canvas.getContext('2d');
  for (const [index, view] of VIEWS.entries()) {
    const image = await shoot(app, view, { deviceScaleFactor: SCALE });
    pen.save();
    pen.beginPath();
    pen.roundRect(index * (width + GAP), 0, width, height, GAP);
    pen.clip();
    pen.drawImage(image, index * (width + GAP), 0);
    pen.restore();
  }
  writeFileSync(inProject('docs/screens.webp'), canvas.encodeSync('webp', 85));
}

/** The manifest lists them, as `screenshots/<view>-<form factor>.webp`. */
async function drawForInstallSheet(app: App): Promise<void> {
  type Listed = { src: string; sizes: string; form_factor: 'narrow' | 'wide' };
  const listed: Listed[] = JSON.parse(readFileSync(inProject('manifest.webmanifest'), 'utf8')).screenshots;
  mkdirSync(inProject('public/screenshots'), { recursive: true });
  for (const { src, sizes, form_factor: form } of listed) {
    const [width, height] = sizes.split('x').map(Number);
    const viewport = form === 'wide' ? { width, height } : SCREENS.upright;
    const view = VIEWS.find(({ name }) => src.includes(`/${name}-`)) as View;
    const canvas = createCanvas(width, height);
    canvas
      .getContext('2d')
      .drawImage(await shoot(app, view, { viewport, deviceScaleFactor: width / viewport.width }), 0, 0);
    writeFileSync(inProject(`public/${src}`), canvas.encodeSync('webp', 75));
  }
}

await withApp(async (app) => {
  await drawForReadme(app);
  await drawForInstallSheet(app);
});
