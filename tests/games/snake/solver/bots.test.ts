import { expect, test } from 'vitest';
import { Replay } from '../../../../src/core/replay.ts';
import { winsIn } from '../../../../src/games/snake/rules/duel/rules.ts';
import { DOWN } from '../../../../src/games/snake/rules/geometry.ts';
import { rules } from '../../../../src/games/snake/rules/rules.ts';
import { BOTS } from '../../../../src/games/snake/rules/setup.ts';
import { BOT_NAMED, botMove } from '../../../../src/games/snake/solver/bots/bots.ts';
import { childBot, playDuel, shortestWayBot } from '../../../../tools/bench/snake-duels.ts';
import { setupOf } from '../games.ts';

test.each([
  ['a child', 'the easy bot', childBot, BOT_NAMED.easy, 20],
  ['the medium bot', 'the easy bot', BOT_NAMED.medium, BOT_NAMED.easy, 6],
  ['the hard bot', 'the medium bot', BOT_NAMED.hard, BOT_NAMED.medium, 4],
  ['the hard bot', 'the shortest safe way', BOT_NAMED.hard, shortestWayBot, 4],
])('%s wins twice as many rounds as %s', (_, __, bot, rival, duels) => {
  const rounds = [...Array(duels).keys()].flatMap(
    (seed) => playDuel(setupOf({ seed, height: 14, opponent: 'friend' }), [bot, rival]).end.duel.rounds,
  );
  const [won, lost] = winsIn(rounds);
  expect(won).toBeGreaterThan(2 * lost);
});

test.each(BOTS)('the %s bot’s turns replay, and owe nothing to the seed or to queued turns', (opponent) => {
  const bot = BOT_NAMED[opponent];
  const { run, end } = playDuel(setupOf({ opponent, rounds: 2 }), [childBot, bot]);
  const replay = Replay.of(rules, run);
  expect(replay.end.head.state).toEqual(end);
  for (const [, { head }] of replay.pairs()) {
    const disguised = { ...head.state, turns: [DOWN], field: { ...head.state.field, seed: 77 } };
    expect(botMove(bot, disguised, 1)).toBe(botMove(bot, head.state, 1));
  }
});
