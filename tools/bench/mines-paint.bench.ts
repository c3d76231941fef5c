import { Random } from '../../src/core/random.ts';
import { type Board, type BoardSpec, rowsOf } from '../../src/games/mines/rules/geometry.ts';
import { DIG, moveOf, OPEN, rules } from '../../src/games/mines/rules/rules.ts';
import { givenSetup } from '../../src/games/mines/rules/setup.ts';
import { dealClassic } from '../../src/games/mines/solver/dealing/classic.ts';
import { cellNumbered } from '../browser/play-mines.ts';
import type { Player } from '../browser/player.ts';
import { type App, withApp } from '../browser/with-app.ts';
import { report } from './report.ts';
import { onPhone, reportTaps, spread, timeTap } from './timing.ts';

const TAPS = 100;
const FLOODS = 5;

const random = new Random(Number(process.env.SEED ?? 1));
const linkTo = (board: Board): string => `#/mines?grid=${board.grid ?? 'square'}&rows=${rowsOf(board).join()}`;

const timeIdleTap = async (player: Player): Promise<number> =>
  timeTap(player, await player.centreOf('.caption'), 'main');

async function timeDig(player: Player, board: Board, cell: number): Promise<number> {
  const selector = cellNumbered(cell, board);
  await player.page.evaluate(`document.querySelector('${selector}').scrollIntoView({ block: 'nearest' })`);
  return timeTap(player, await player.centreOf(selector), `${selector}[data-state=open]`);
}

async function measureTaps(app: App, name: string, spec: BoardSpec): Promise<void> {
  const board = dealClassic(spec, 0, random);
  const [digs, idle]: number[][] = [[], []];
  await onPhone(app, linkTo(board), 4, async (player) => {
    let state = rules.start(givenSetup(board));
    for (const cell of random.shuffle([...board.mines.keys()])) {
      if (board.mines[cell] || state.cells[cell] === OPEN || digs.length === TAPS) continue;
      state = rules.apply(state, moveOf(DIG, cell)) ?? state;
      digs.push(await timeDig(player, board, cell));
      idle.push(await timeIdleTap(player));
    }
  });
  reportTaps(name, digs, idle);
}

async function measureFloods(app: App): Promise<void> {
  const [floods, idle]: number[][] = [[], []];
  for (let round = 0; round < FLOODS; round++) {
    // One mine is won by the tap, which also bares the board and files the result.
    const board = dealClassic({ width: 100, height: 100, mineCount: 1 + round * 50 }, 0, random);
    await onPhone(app, linkTo(board), 1, async (player) => {
      idle.push(await timeIdleTap(player));
      floods.push(await timeDig(player, board, 0));
    });
  }
  report({
    work: `One tap that opens nearly all of 100×100, to paint, slowest of ${FLOODS}`,
    ours: spread(floods),
    beside: `a tap that changes nothing: ${spread(idle)}`,
    target: '200 ms',
    met: Math.max(...floods) <= 200,
  });
}

await withApp(async (app) => {
  await measureTaps(app, '30×16/99', { width: 30, height: 16, mineCount: 99 });
  await measureTaps(app, '12×23/62 of hexagons', { grid: 'hex', width: 12, height: 23, mineCount: 62 });
  await measureFloods(app);
});
