// Proposes a deal for each of Snake's stages, grades the chosen ones, and writes their solutions for the tests.
// Run it with `npx tsx tools/paths/snake.ts`, and add stages' ids for their proposals.
import { writeFileSync } from 'node:fs';
import type { Par } from '../../src/core/par.ts';
import { parOf } from '../../src/core/par.ts';
import { headingsOf, LESSONS } from '../../src/games/snake/play/path/lessons.ts';
import { STAGES } from '../../src/games/snake/play/path/stages.ts';
import { ROUND_STEPS } from '../../src/games/snake/rules/duel/rules.ts';
import { type BotName, type Setup, stepLength } from '../../src/games/snake/rules/setup.ts';
import { BOT_NAMED } from '../../src/games/snake/solver/bots/bots.ts';
import { racePar } from '../../src/games/snake/solver/day-board.ts';
import { pace } from '../../src/games/snake/solver/pacer.ts';
import { playDuel } from '../bench/snake-duels.ts';
import { playHeadings, type Solution } from './snake-play.ts';

const SOLUTIONS = 'tests/games/snake/play/path-solutions.json';
const CANDIDATES = 21;
const DUEL_SILVER_PERCENT = 150;
const BETWEEN_ROUNDS = 1500;

type Proposal = Par & { seed: number };

/** In a duel the Hard bot stands in for the player. Undefined where the game is not won. */
function solve(setup: Setup): Solution | undefined {
  if (setup.opponent) {
    const { run, end } = playDuel(setup, [BOT_NAMED.hard, BOT_NAMED[setup.opponent as BotName]]);
    return end.status === 'won' ? { log: run.log, time: run.time } : undefined;
  }
  const race = pace(setup);
  return race && playHeadings(setup, race.headings);
}

/** Of the seeds that are won, the one of middling demand, so that a stage is typical of its level. */
function proposeRace(setup: Setup): Proposal {
  const won: (Solution & { seed: number })[] = [];
  for (let seed = 1; won.length < CANDIDATES; seed++) {
    const played = solve({ ...setup, seed });
    if (played) won.push({ ...played, seed });
  }
  const { seed, time } = won.sort(({ demand: one = 0 }, { demand: other = 0 }) => one - other)[won.length >> 1];
  return { seed, ...racePar(time) };
}

/** Gold is the time of two rounds that run their full length. The seed is the first that is won within it. */
function proposeDuel(setup: Setup): Proposal {
  const par = parOf(2 * (ROUND_STEPS * stepLength(setup.speed, 0) + BETWEEN_ROUNDS), DUEL_SILVER_PERCENT);
  for (let seed = 1; ; seed++) {
    const played = solve({ ...setup, seed });
    if (played && played.time <= par.gold) return { seed, ...par };
  }
}

const stages = Object.values(STAGES).flat();
const named = stages.filter(({ id }) => process.argv.includes(id));
if (named.length > 0) {
  for (const { id, setup } of named) {
    const { seed, gold, silver } = setup.opponent ? proposeDuel(setup) : proposeRace(setup);
    console.log(id, JSON.stringify([seed, gold / 1000, silver / 1000]));
  }
} else {
  const solved = [
    ...LESSONS.map(({ id, setup, legs }) => [id, playHeadings(setup, headingsOf(legs))] as const),
    ...stages.map(({ id, setup }) => [id, solve(setup)] as const),
  ];
  console.table(solved.map(([id, played]) => ({ id, ms: played?.time, demand: played?.demand })));
  writeFileSync(SOLUTIONS, `${JSON.stringify(Object.fromEntries(solved), null, 2)}\n`);
}
