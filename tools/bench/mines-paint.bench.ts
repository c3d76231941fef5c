import { rmSync } from 'node:fs';
import { Random } from '../../src/core/random.ts';
import { type Board, rowsOf } from '../../src/games/mines/board.ts';
import { DIG, moveOf, OPEN, rules } from '../../src/games/mines/rules/play.ts';
import { givenSetup } from '../../src/games/mines/rules/setup.ts';
import { dealClassic } from '../../src/games/mines/solver/classic.ts';
import { cellAt } from '../browser/play-mines.ts';
import { newPhone, Player } from '../browser/player.ts';
import { buildApp, startSite } from '../browser/site.ts';
import { launchChromium } from '../setup/chromium.ts';
import { percentile, report } from './report.ts';

const SEED = Number(process.env.SEED ?? 1);
const TAPS = 100;
const FLOODS = 5;
/** A quick player's pace. */
const BETWEEN_TAPS = 120;
const FINGER_DOWN = 50;

/** From the finger's lifting to the end of the main thread's work on the next frame. */
const PROBE = `
  addEventListener('pointerup', ({ timeStamp }) => {
    window.painted = new Promise((resolve) => requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now() - timeStamp);
      channel.port2.postMessage(0);
    }));
  }, true);`;

const folder = buildApp();
const site = await startSite(folder);
const browser = await launchChromium();

async function withBoard<Value>(
  board: Board,
  slowdown: number,
  play: (player: Player) => Promise<Value>,
): Promise<Value> {
  const context = await newPhone(browser, { serviceWorkers: 'block' });
  const player = await Player.inNewTab(context, site.url);
  await player.page.addInitScript(PROBE);
  await player.visit(`#/mines?rows=${rowsOf(board).join()}`);
  await player.page.waitForTimeout(500);
  await player.devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const value = await play(player);
  await context.close();
  return value;
}

async function timeTap(player: Player, selector: string): Promise<number> {
  await player.page.evaluate(`document.querySelector('${selector}').scrollIntoView({ block: 'nearest' })`);
  const { x, y } = await player.centreOf(selector);
  await player.page.waitForTimeout(BETWEEN_TAPS);
  await player.touch('touchStart', { x, y });
  await player.page.waitForTimeout(FINGER_DOWN);
  await player.touch('touchEnd');
  return player.page.evaluate('painted');
}

async function timeDig(player: Player, { width }: Board, cell: number): Promise<number> {
  const selector = cellAt(`${cell % width},${Math.floor(cell / width)}`);
  const time = await timeTap(player, selector);
  await player.page.waitForSelector(`${selector}[data-state=open]`);
  return time;
}

const ms = (time: number): string => `${time.toFixed(0)} ms`;
const random = new Random(SEED);

const expert = dealClassic({ width: 30, height: 16, mineCount: 99 }, 0, random);
const { digs, idle } = await withBoard(expert, 4, async (player) => {
  const times = { digs: [] as number[], idle: [] as number[] };
  let state = rules.start(givenSetup(expert));
  for (const cell of random.shuffle([...expert.mines.keys()])) {
    if (expert.mines[cell] || state.cells[cell] === OPEN || times.digs.length === TAPS) continue;
    state = rules.apply(state, moveOf(DIG, cell)) ?? state;
    times.digs.push(await timeDig(player, expert, cell));
    if (times.digs.length % 4 === 0) times.idle.push(await timeTap(player, '.caption'));
  }
  return times;
});
report({
  work: 'Tap to paint on 30×16/99, CPU slowed four times, 95th percentile',
  ours: `${ms(percentile(digs, 0.95))} (median ${ms(percentile(digs, 0.5))})`,
  beside: `a tap that changes nothing: ${ms(percentile(idle, 0.95))}`,
  target: '50 ms',
  met: percentile(digs, 0.95) <= 50,
});

const floods: number[] = [];
const stills: number[] = [];
for (let round = 0; round < FLOODS; round++) {
  // One mine is won by the tap, which also bares the board and files the result.
  const board = dealClassic({ width: 100, height: 100, mineCount: 1 + round * 50 }, 0, random);
  await withBoard(board, 1, async (player) => {
    stills.push(await timeTap(player, '.caption'));
    floods.push(await timeDig(player, board, 0));
  });
}
report({
  work: `One tap that opens nearly all of 100×100, to paint, slowest of ${FLOODS}`,
  ours: `${ms(Math.max(...floods))} (median ${ms(percentile(floods, 0.5))})`,
  beside: `a tap that changes nothing: ${ms(Math.max(...stills))}`,
  target: '200 ms',
  met: Math.max(...floods) <= 200,
});

await browser.close();
await site.stop();
rmSync(folder, { recursive: true });
