import { Random } from '../../src/core/random.ts';
import { pushMoves, squareShape } from '../../src/games/slide/rules/geometry.ts';
import { shuffledBoard } from '../../src/games/slide/solver/deal.ts';
import { cellCentres, tilesOnScreen } from '../browser/play-slide.ts';
import { withApp } from '../browser/with-app.ts';
import { report } from './report.ts';
import { ms, onPhone, reportTaps, timeTap } from './timing.ts';

const TAPS = 60;
const COLD_HINTS = 2;
const SLOWDOWN = 4;

const random = new Random(1);

const linkTo = (size: number): string => `#/slide?tiles=${shuffledBoard(squareShape(size), random).tiles}`;

await withApp(async (app) => {
  const { pushes, idle } = await onPhone(app, linkTo(5), SLOWDOWN, async (player) => {
    const centres = await cellCentres(player);
    const clock = await player.centreOf('[role=timer]');
    const times = { pushes: [] as number[], idle: [] as number[] };
    for (let tap = 0; tap < TAPS; tap++) {
      const tiles = await tilesOnScreen(player);
      const gap = tiles.indexOf(0);
      const [cell] = random.shuffle([...tiles.keys()].filter((other) => pushMoves(5, gap, other)));
      const moved = `[data-tile="${tiles[cell]}"]:not([data-cell="${cell % 5},${Math.floor(cell / 5)}"])`;
      times.pushes.push(await timeTap(player, centres[cell], moved));
      times.idle.push(await timeTap(player, clock, 'main'));
    }
    return times;
  });
  reportTaps('5×5', pushes, idle);

  for (const size of [4, 10]) {
    const byMethod: number[] = [];
    const shortest: number[] = [];
    for (let round = 0; round < COLD_HINTS; round++) {
      await onPhone(app, linkTo(size), 1, async (player) => {
        const key = await player.centreOf('[data-action=hint]');
        byMethod.push(await timeTap(player, key, '[data-hinted]'));
        const shortestKey = await player.centreOf('.hint button');
        shortest.push(await timeTap(player, shortestKey, '.slide-grid:not(:has(.slide-way)) [data-hinted]'));
      });
    }
    report({
      work: `First hint on ${size}×${size}, slowest of ${COLD_HINTS}`,
      ours: ms(Math.max(...byMethod)),
      beside: `the shortest way, from a cold worker: ${ms(Math.max(...shortest))}`,
      target: '300 ms',
      met: Math.max(...byMethod, ...shortest) <= 300,
    });
  }
});
