import { Replay } from '../../src/core/replay.ts';
import { levelOf } from '../../src/games/snake/rules/mixes.ts';
import { rules } from '../../src/games/snake/rules/rules.ts';
import { SIZES } from '../../src/games/snake/rules/setup.ts';
import { openSaved, pilotedRun } from '../browser/play-snake.ts';
import { withApp } from '../browser/with-app.ts';
import { percentile, report } from './report.ts';
import { botRun } from './snake-bots.ts';
import { slowDown, spread } from './timing.ts';

const LENGTH = 1000;
const SIDE = 40;
const FRAMES = 400;
const BASELINE_FRAMES = 60;
const TARGET = 8;
/** Milliseconds into the game. */
const BUSY_FROM = 15_000;

/**
 * Times every callback of the next frames. Reading a pixel back makes the canvas rasterise what it was told to draw,
 * there and then, on the slowed thread. It is text because the page cannot run what tsx makes of named functions.
 */
const timeFrames = (count: number): string => `new Promise((resolve) => {
  const context = [...document.querySelectorAll('canvas')].at(-1).getContext('2d');
  const request = window.requestAnimationFrame;
  const frames = new Map();
  window.requestAnimationFrame = (callback) => request((now) => {
    const began = performance.now();
    callback(now);
    context.getImageData(0, 0, 1, 1);
    frames.set(now, (frames.get(now) ?? 0) + performance.now() - began);
    if (frames.size < ${count}) return;
    window.requestAnimationFrame = request;
    resolve([...frames.values()]);
  });
})`;

/** The plain way to a round snake: clear a canvas of the same size, and stroke one line through every cell. */
const plainPainter = (body: Uint16Array): string => `{
  const canvas = document.querySelector('canvas').cloneNode();
  document.querySelector('.pause-cover').replaceChildren(canvas);
  const context = canvas.getContext('2d', { alpha: false });
  context.scale(canvas.width / ${SIDE}, canvas.width / ${SIDE});
  Object.assign(context, { lineWidth: 0.72, lineCap: 'round', lineJoin: 'round', strokeStyle: 'green' });
  const paint = () => {
    requestAnimationFrame(paint);
    context.fillRect(0, 0, ${SIDE}, ${SIDE});
    context.beginPath();
    for (const cell of [${body.join()}]) context.lineTo(0.5 + (cell % ${SIDE}), 0.5 + Math.floor(cell / ${SIDE}));
    context.stroke();
  };
  paint();
}`;

const run = pilotedRun({ mode: 'classic', width: SIDE, height: SIDE, speed: 'classic', seed: 1 }, LENGTH);
const body = Replay.of(rules, run)?.end.head.state.body;
if (body?.length !== LENGTH) throw new Error('The autopilot’s run does not replay.');

/** Everything at once on the largest level, from well into a bot's game. */
const BUSY = levelOf(
  ['rings', 'five', 'wrap', 'portals', 'keys', 'walls', 'crates', 'poison', 'moving'],
  SIZES.large,
  'fast',
);
const busyRun = botRun({ ...BUSY, seed: 1 }, { carefulUntil: 60 });
const busyReplay = Replay.of(rules, busyRun);
if (!busyReplay) throw new Error('The bot’s run does not replay.');
const busyStart = busyReplay.atTime(BUSY_FROM);
const busyWay = [...busyReplay.pairs()]
  .filter(([, { index, action }]) => index > busyStart.index && action === undefined)
  .map(([, { head }]) => head.state.heading);

/** After each step, presses the key for the next. The first is in the save already. */
const steerAlong = (way: readonly number[]): string => `{
  const keys = [${way.join()}].slice(1).map((heading) => ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'][heading]);
  const canvas = document.querySelector('canvas');
  let head = canvas.dataset.head;
  new MutationObserver(() => {
    if (head === canvas.dataset.head) return;
    head = canvas.dataset.head;
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: keys.shift(), bubbles: true }));
  }).observe(canvas, { attributeFilter: ['data-head'] });
}`;

await withApp(async ({ newPlayer }) => {
  const player = await newPlayer({ deviceScaleFactor: 3 });
  const { page } = player;
  await openSaved(player, run);
  // The worker plans the rest of the game meanwhile, and then leaves the cores alone.
  await page.waitForTimeout(5000);
  await player.act('pause');
  await player.until('playing');
  await slowDown(player, 4);

  const atPlay = await page.evaluate<number[]>(timeFrames(FRAMES));
  for (const pace of [1, 2, 4, 8]) await player.press(`Speed ${pace}×`);
  const spedUp = await page.evaluate<number[]>(timeFrames(FRAMES));
  if ((await player.status()) !== 'playing') throw new Error('The game stopped while it was measured.');
  await player.act('pause');
  await page.evaluate(plainPainter(body));
  const plain = await page.evaluate<number[]>(timeFrames(BASELINE_FRAMES));

  await page.context().close();

  const mixer = await newPlayer({ deviceScaleFactor: 3 });
  await openSaved(mixer, { ...busyRun, ...busyReplay.upTo(busyStart) });
  await mixer.page.evaluate(steerAlong(busyWay));
  await mixer.act('pause');
  await mixer.until('playing');
  await slowDown(mixer, 4);
  const busy = await mixer.page.evaluate<number[]>(timeFrames(FRAMES));
  if ((await mixer.status()) !== 'playing') throw new Error('The mix stopped while it was measured.');

  for (const [what, frames] of [
    ['a 1,000-cell snake at 1×', atPlay],
    ['a 1,000-cell snake at 16×', spedUp],
    ['a maze with eight traits on 18×26', busy],
  ] as const) {
    report({
      work: `One frame of ${what}, with raster, CPU slowed four times, 95th percentile`,
      ours: spread(frames),
      beside: `one plain stroke of the whole snake: ${spread(plain)}`,
      target: `under ${TARGET} ms`,
      met: percentile(frames, 0.95) < TARGET,
    });
  }
});
