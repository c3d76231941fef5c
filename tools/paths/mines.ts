// `npx tsx tools/paths/mines.ts propose [ID [COUNT]]` prints boards for the path's stages, as `boards.ts` holds them.
// `npx tsx tools/paths/mines.ts solve` writes the solutions of the chosen ones for the tests.
import { writeFileSync } from 'node:fs';
import { parOf } from '../../src/core/par.ts';
import { BOARDS, POSITIONS, setupOfBoard } from '../../src/games/mines/play/path/boards.ts';
import { setupOf } from '../../src/games/mines/solver/drills/problem.ts';
import { PLANS } from './mines/plans.ts';
import { candidatesFor } from './mines/propose.ts';
import { followHints } from './mines/solve.ts';

/** In milliseconds, what three stars allow for each. */
const PAR = { start: 5000, effort: 1200, mine: 400 };

function propose(id: string, count: number): void {
  const { width, height, grid, shape } = PLANS[id].field;
  const field = shape ? `'${shape}'` : `[${width}, ${height}${grid ? `, '${grid}'` : ''}]`;
  let left = count;
  for (const { setup, steps, effort } of candidatesFor(PLANS[id])) {
    const { gold } = parOf(PAR.start + PAR.effort * effort + PAR.mine * setup.mineCount, 100);
    console.log(
      `'${id}': [${field}, '${setup.mines}', ${setup.start}, ${gold / 1000}], // ${effort}: ${steps.join(' ')}`,
    );
    if (--left === 0) return;
  }
  console.log(`// No more boards were found for ${id}.`);
}

function solve(): void {
  const setups = [
    ...Object.entries(POSITIONS).map(([id, rows]) => [id, setupOf({ rows })] as const),
    ...Object.entries(BOARDS).map(([id, board]) => [id, setupOfBoard(board)] as const),
  ];
  const solutions = setups.map(([id, setup]) => {
    const solution = followHints(setup);
    if (!solution) throw new Error(`The stage ${id} needs a guess.`);
    return [id, { log: solution.log, time: solution.time }];
  });
  const file = new URL('../../tests/games/mines/path/solutions.json', import.meta.url);
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(solutions), null, 2)}\n`);
}

const [command, id, count = '1'] = process.argv.slice(2);
if (command === 'solve') solve();
else if (command !== 'propose') throw new Error('Give the command `propose` or `solve`.');
else if (id && !Object.hasOwn(PLANS, id)) throw new Error(`No stage has the id ${id}.`);
else for (const each of id ? [id] : Object.keys(PLANS)) propose(each, Number(count));
