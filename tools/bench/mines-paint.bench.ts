import { Random } from '../../src/core/random.ts';
import { type Board, type BoardSpec, rowsOf } from '../../src/games/mines/rules/geometry.ts';
import { DIG, moveOf, OPEN, rules } from '../../src/games/mines/rules/rules.ts';
import { givenSetup } from '../../src/games/mines/rules/setup.ts';
import { dealClassic } from '../../src/games/mines/solver/dealing/classic.ts';
import { cellNumbered } from '../browser/play-mines.ts';
import type { Player } from '../browser/player.ts';
import { type App, withApp } from '../browser/with-app.ts';
import { report } from './report.ts';
import { onPhone, reportRatio, reportTaps, slowDown, spread, timeTap } from './timing.ts';

const TAPS = 100;
const TAPS_IN_A_TURN = 5;
const HEXAGON_RATIO = 1.15;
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

/** Safe cells in a random order, each of which is still covered when its turn comes. */
function digsOn(board: Board): number[] {
  let state = rules.start(givenSetup(board));
  return random.shuffle([...board.mines.keys()]).filter((cell) => {
    if (board.mines[cell] || state.cells[cell] === OPEN) return false;
    state = rules.apply(state, moveOf(DIG, cell)) ?? state;
    return true;
  });
}

function dealt(spec: BoardSpec): { board: Board; cells: number[]; digs: number[]; idle: number[] } {
  const board = dealClassic(spec, 0, random);
  return { board, cells: digsOn(board).slice(0, TAPS), digs: [], idle: [] };
}

/** On two phones, which take turns. */
async function measureTaps(app: App): Promise<void> {
  const squares = dealt({ width: 30, height: 16, mineCount: 99 });
  const hexagons = dealt({ grid: 'hex', width: 12, height: 23, mineCount: 62 });
  async function takeTurn(player: Player, { board, cells, digs, idle }: typeof squares): Promise<void> {
    await slowDown(player, 4);
    for (const cell of cells.splice(0, TAPS_IN_A_TURN)) {
      digs.push(await timeDig(player, board, cell));
      idle.push(await timeIdleTap(player));
    }
    // Slowing keeps a core busy, which the other phone needs.
    await slowDown(player, 1);
  }
  await onPhone(app, linkTo(squares.board), 1, (one) =>
    onPhone(app, linkTo(hexagons.board), 1, async (other) => {
      while (squares.cells.length + hexagons.cells.length > 0) {
        await takeTurn(one, squares);
        await takeTurn(other, hexagons);
      }
    }),
  );
  reportTaps('30×16/99', squares.digs, squares.idle);
  reportTaps('12×23/62 of hexagons', hexagons.digs, hexagons.idle);
  reportRatio({
    work: 'A dig on those hexagons',
    times: hexagons.digs,
    baseline: ['one on those squares', squares.digs],
    share: 0.5,
    target: HEXAGON_RATIO,
  });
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
  await measureTaps(app);
  await measureFloods(app);
});
