import { levelOf } from '../../src/games/snake/rules/mixes.ts';
import { type Level, SIZES } from '../../src/games/snake/rules/setup.ts';
import { BOT_NAMED } from '../../src/games/snake/solver/bots/bots.ts';
import type { Bot } from '../../src/games/snake/solver/bots/sight.ts';
import { percentile, report } from './report.ts';
import { childBot, playDuel, shortestWayBot } from './snake-duels.ts';
import { ms } from './timing.ts';

const ROUNDS = 500;
const FEWER_ROUNDS = 100;
const LEAST_SHARE = 0.9;
const MOST_MS = 2;

const SQUARE = levelOf([], { width: 16, height: 16 }, 'quick');

interface Score {
  won: number;
  drawn: number;
  lost: number;
}

/** The bot changes seats from duel to duel. */
function playRounds(level: Level, count: number, bot: Bot, rival: Bot): Score {
  const outcomes: (keyof Score)[] = [];
  for (let seed = 1; outcomes.length < count; seed++) {
    const seat = seed % 2;
    const { end } = playDuel({ ...level, seed, opponent: 'friend' }, seat === 0 ? [bot, rival] : [rival, bot]);
    for (const { winner } of end.duel.rounds)
      outcomes.push(winner === undefined ? 'drawn' : winner === seat ? 'won' : 'lost');
  }
  const total = (outcome: keyof Score): number => outcomes.slice(0, count).filter((own) => own === outcome).length;
  return { won: total('won'), drawn: total('drawn'), lost: total('lost') };
}

const describe = ({ won, drawn, lost }: Score): string => `${won} won, ${drawn} drawn, ${lost} lost`;

const timed =
  (bot: Bot, times: number[]): Bot =>
  (sight) => {
    const began = performance.now();
    const heading = bot(sight);
    times.push(performance.now() - began);
    return heading;
  };

for (const [name, level, count] of [
  ['16×16', SQUARE, ROUNDS],
  ['10×14', levelOf([], SIZES.small, 'quick'), FEWER_ROUNDS],
  ['14×20 with a maze and portals', levelOf(['garden', 'portals'], SIZES.medium, 'quick'), FEWER_ROUNDS],
  ['18×26 with no edges', levelOf(['wrap'], SIZES.large, 'quick'), FEWER_ROUNDS],
] as const) {
  const [ours, theirs]: number[][] = [[], []];
  const score = playRounds(level, count, timed(BOT_NAMED.hard, ours), timed(shortestWayBot, theirs));
  report({
    work: `The hard bot in ${count} rounds on ${name}`,
    ours: describe(score),
    beside: 'against the shortest safe way to the food',
    target: `at least ${100 * LEAST_SHARE}% won`,
    met: score.won >= LEAST_SHARE * count,
  });
  report({
    work: `Its decision there, 99th percentile of ${ours.length}`,
    ours: `${ms(percentile(ours, 0.99))} (median ${ms(percentile(ours, 0.5))})`,
    beside: `the shortest safe way: ${ms(percentile(theirs, 0.99))}`,
    target: `under ${MOST_MS} ms`,
    met: percentile(ours, 0.99) < MOST_MS,
  });
}

for (const [name, bot, rivalName, rival] of [
  ['A player who misses one turn in four', childBot, 'easy', BOT_NAMED.easy],
  ['The medium bot', BOT_NAMED.medium, 'easy', BOT_NAMED.easy],
  ['The hard bot', BOT_NAMED.hard, 'medium', BOT_NAMED.medium],
] as const) {
  const score = playRounds(SQUARE, FEWER_ROUNDS, bot, rival);
  report({
    work: `${name} in ${FEWER_ROUNDS} rounds on 16×16`,
    ours: describe(score),
    beside: `against the ${rivalName} bot`,
    target: 'twice as many won as lost',
    met: score.won >= 2 * score.lost,
  });
}
