import { Replay } from '../../src/core/replay.ts';
import { levelOf } from '../../src/games/snake/rules/mixes.ts';
import { rules } from '../../src/games/snake/rules/rules.ts';
import { SIZES } from '../../src/games/snake/rules/setup.ts';
import { openSaved, pilotedRun } from '../browser/play-snake.ts';
import { withApp } from '../browser/with-app.ts';
import { botRun } from './snake-bots.ts';
import { reportRatio, slowDown } from './timing.ts';

const LENGTH = 1000;
const SIDE = 40;
const FRAMES = 400;
/** So many frames of the game are timed, and then so many with a stroke in each. */
const TURNS = { game: 40, stroke: 10 };
const TARGETS = { play: 0.35, maze: 0.45 };
/** Milliseconds into the game. */
const BUSY_FROM = 15_000;

interface Times {
  frames: number[];
  strokes: number[];
}

/**
 * Times every callback of the next frames, in turn with the plain way to a round snake: to clear a canvas of
 * `pixels` a side, and stroke one line through every cell. Reading a pixel back makes a canvas rasterise what it was told
 * to draw, there and then, on the slowed thread. It is text because the page cannot run what tsx makes of named functions.
 */
const timeFrames = (body: Uint16Array, pixels: number): string => `new Promise((resolve) => {
  const field = document.querySelector('canvas').getContext('2d');
  const canvas = Object.assign(document.createElement('canvas'), { width: ${pixels}, height: ${pixels} });
  const plain = canvas.getContext('2d', { alpha: false });
  plain.scale(${pixels / SIDE}, ${pixels / SIDE});
  Object.assign(plain, { lineWidth: 0.72, lineCap: 'round', lineJoin: 'round', strokeStyle: 'green' });
  const stroke = () => {
    plain.fillRect(0, 0, ${SIDE}, ${SIDE});
    plain.beginPath();
    for (const cell of [${body.join()}]) plain.lineTo(0.5 + (cell % ${SIDE}), 0.5 + Math.floor(cell / ${SIDE}));
    plain.stroke();
  };
  const time = (context, draw) => {
    const began = performance.now();
    draw();
    context.getImageData(0, 0, 1, 1);
    return performance.now() - began;
  };
  time(plain, stroke);
  const request = window.requestAnimationFrame;
  const [frames, strokes] = [new Map(), new Map()];
  window.requestAnimationFrame = (callback) => request((now) => {
    const taken = time(field, () => callback(now));
    const strokesDue = Math.floor(frames.size / ${TURNS.game}) * ${TURNS.stroke};
    if (frames.has(now) || (!strokes.has(now) && strokes.size === strokesDue)) frames.set(now, (frames.get(now) ?? 0) + taken);
    else if (!strokes.has(now)) strokes.set(now, time(plain, stroke));
    if (strokes.size < ${(FRAMES / TURNS.game) * TURNS.stroke}) return;
    window.requestAnimationFrame = request;
    resolve({ frames: [...frames.values()], strokes: [...strokes.values()] });
  });
})`;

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

  const timing = timeFrames(body, Number(await player.attribute('canvas', 'width')));
  const atPlay = await page.evaluate<Times>(timing);
  for (const pace of [1, 2, 4, 8]) await player.press(`Speed ${pace}×`);
  const spedUp = await page.evaluate<Times>(timing);
  if ((await player.status()) !== 'playing') throw new Error('The game stopped while it was measured.');
  await page.context().close();

  const mixer = await newPlayer({ deviceScaleFactor: 3 });
  await openSaved(mixer, { ...busyRun, ...busyReplay.upTo(busyStart) });
  await mixer.page.evaluate(steerAlong(busyWay));
  await mixer.act('pause');
  await mixer.until('playing');
  await slowDown(mixer, 4);
  const busy = await mixer.page.evaluate<Times>(timing);
  if ((await mixer.status()) !== 'playing') throw new Error('The mix stopped while it was measured.');

  for (const [what, { frames, strokes }, target] of [
    ['a 1,000-cell snake at 1×', atPlay, TARGETS.play],
    ['a 1,000-cell snake at 16×', spedUp, TARGETS.play],
    ['a maze with eight traits on 18×26', busy, TARGETS.maze],
  ] as const) {
    reportRatio({
      work: `One frame of ${what}, with raster`,
      times: frames,
      baseline: ['one plain stroke of 1,000 cells', strokes],
      share: 0.95,
      target,
    });
  }
});
