// Proposes a deal for each of Snake's stages, grades the chosen ones, and writes their solutions for the tests.
// Run it with `npx tsx tools/paths/snake.ts`, and add `propose` for the proposals.
import { writeFileSync } from 'node:fs';
import { parOf } from '../../src/core/par.ts';
import type { Par } from '../../src/core/run.ts';
import { headingsOf, LESSONS } from '../../src/games/snake/play/path/lessons.ts';
import { STAGES } from '../../src/games/snake/play/path/stages.ts';
import { ROUND_STEPS } from '../../src/games/snake/rules/duel/rules.ts';
import { type Setup, stepLength } from '../../src/games/snake/rules/setup.ts';
import { pace } from '../../src/games/snake/solver/pacer.ts';
import { type Played, playDuel, playHeadings } from './snake-play.ts';

const SOLUTIONS = 'tests/games/snake/play/path-solutions.json';
const CANDIDATES = 21;
const GOLD_SHARE = 1.2;
const SILVER_PERCENT = 135;
const DUEL_SILVER_PERCENT = 150;
const BETWEEN_ROUNDS = 1500;

type Proposal = Par & { seed: number };

function solve(setup: Setup): Played | undefined {
  if (setup.opponent) return playDuel(setup);
  const race = pace(setup);
  return race && playHeadings(setup, race.headings);
}

/** Of the seeds that are won, the one of middling demand, so that a stage is typical of its level. */
function proposeRace(setup: Setup): Proposal {
  const won: (Played & { seed: number })[] = [];
  for (let seed = 1; won.length < CANDIDATES; seed++) {
    const played = solve({ ...setup, seed });
    if (played?.isWon) won.push({ ...played, seed });
  }
  const { seed, time } = won.sort((one, other) => one.demand - other.demand)[won.length >> 1];
  return { seed, ...parOf(GOLD_SHARE * time, SILVER_PERCENT) };
}

/** Gold is the time of two rounds that run their full length. The seed is the first that is won within it. */
function proposeDuel(setup: Setup): Proposal {
  const par = parOf(2 * (ROUND_STEPS * stepLength(setup.speed, 0) + BETWEEN_ROUNDS), DUEL_SILVER_PERCENT);
  for (let seed = 1; ; seed++) {
    const { isWon, time } = playDuel({ ...setup, seed });
    if (isWon && time <= par.gold) return { seed, ...par };
  }
}

const stages = Object.values(STAGES).flat();
if (process.argv.includes('propose')) {
  for (const { id, setup } of stages) {
    const { seed, gold, silver } = setup.opponent ? proposeDuel(setup) : proposeRace(setup);
    console.log(id, JSON.stringify([seed, gold / 1000, silver / 1000]));
  }
} else {
  const solved = [
    ...LESSONS.map(({ id, setup, legs }) => [id, playHeadings(setup, headingsOf(legs))] as const),
    ...stages.map(({ id, setup }) => [id, solve(setup)] as const),
  ];
  console.table(solved.map(([id, played]) => ({ id, won: played?.isWon, ms: played?.time, demand: played?.demand })));
  const solutions = solved.map(([id, played]) => [
    id,
    { log: played?.log, time: played?.time, demand: played?.demand },
  ]);
  writeFileSync(SOLUTIONS, `${JSON.stringify(Object.fromEntries(solutions), null, 2)}\n`);
}
