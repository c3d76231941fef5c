import { RUN_FORMAT } from '../../src/core/fields.ts';
import { writeLog } from '../../src/core/log.ts';
import { Random } from '../../src/core/random.ts';
import type { Run } from '../../src/core/run.ts';
import { squareShape } from '../../src/games/slide/rules/geometry.ts';
import { pushNumber, rules } from '../../src/games/slide/rules/rules.ts';
import { shuffledBoard } from '../../src/games/slide/solver/deal.ts';
import { withApp } from '../browser/with-app.ts';
import { report } from './report.ts';

const SIDE = 10;
const MEGABYTE = 2 ** 20;

/** A game of random pushes on the largest board. */
function wandering(pushes: number): Run {
  const random = new Random(pushes);
  const setup = { tiles: shuffledBoard(squareShape(SIDE), random).tiles };
  const actions: number[] = [];
  for (let state = rules.start(setup); actions.length < pushes; ) {
    const action = pushNumber('UDLR'[random.below(4)].repeat(random.between(1, SIDE - 1)));
    const next = rules.apply(state, action);
    if (next) actions.push(action);
    state = next ?? state;
  }
  const log = writeLog(actions.map((action, index) => ({ at: 300 * index, action })));
  return {
    format: RUN_FORMAT,
    id: 'long',
    game: 'slide',
    rules: 1,
    purpose: { kind: 'free' },
    counts: true,
    setup,
    log,
    time: 300 * pushes,
  };
}

await withApp(async ({ newPlayer }) => {
  async function heapWithReplay(pushes: number): Promise<number> {
    const player = await newPlayer();
    await player.visit('#/');
    await player.run(`localStorage.setItem('pocket-classics:replay:long', '${JSON.stringify(wandering(pushes))}')`);
    await player.visit('#/replay?run=long');
    await player.page.waitForSelector('.moment p:not(:has(.working))', { timeout: 120_000 });
    await player.page.getByRole('slider').press('End');
    await player.devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await player.devtools.send('Runtime.getHeapUsage');
    await player.page.close();
    return usedSize / MEGABYTE;
  }
  const [short, long] = [await heapWithReplay(2000), await heapWithReplay(20_000)];
  report({
    work: 'The heap with a reviewed 10×10 replay of 20,000 pushes',
    ours: `${long.toFixed(1)} MB`,
    beside: `of 2,000 pushes: ${short.toFixed(1)} MB`,
    target: 'under 40 MB',
    met: long < 40,
  });
});
