// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unstudied } from '../../../../src/app/drills/studying.ts';
import { readChallenge, writeChallenge } from '../../../../src/core/challenge.ts';
import { Replay } from '../../../../src/core/replay.ts';
import { rankedAmong, recordsAmong } from '../../../../src/core/result.ts';
import { game } from '../../../../src/games/snake/game.ts';
import { DOWN, LEFT, UP } from '../../../../src/games/snake/rules/geometry.ts';
import { snakesOf } from '../../../../src/games/snake/rules/state.ts';
import { mixSetting } from '../../../../src/games/snake/settings.ts';
import { BOT_NAMED } from '../../../../src/games/snake/solver/bots/bots.ts';
import { recentResults } from '../../../../src/platform/storage/results.ts';
import { letterKeysSetting } from '../../../../src/ui/input/keys.ts';
import { playDuel } from '../../../../tools/bench/snake-duels.ts';
import { act, choose, press, status } from '../../../app/mount.ts';
import { setupOf, shortOf } from '../games.ts';
import { head, open, pass, plugIn, resume, touch, type, withFakeTime } from './field.ts';

withFakeTime();

const SQUARE = 'width=16&height=16';
const COUNT = 1500;
const heads = () => [head(), $('canvas').attr('data-second-head')];
const until = (selector: string) => vi.waitUntil(() => $(selector).length > 0, { interval: 5 });
const straight = ({ heading }) => heading;
const circling = ({ heading }) => (heading + 1) % 4;

test('a link opens a waiting duel, in which WASD steers the first snake and the arrows the second', async () => {
  await open(`players=2&${SQUARE}`);
  await pass(1000);
  expect([status(), ...heads()]).toEqual(['ready', '11,12', '4,3']);
  type(' ');
  await pass(COUNT + 280);
  expect(heads()).toEqual(['10,12', '5,3']);
  type('w');
  type('ArrowDown');
  await pass(250);
  expect(heads()).toEqual(['10,11', '5,4']);
});

test('two gamepads steer a snake each, even the same way at once', async () => {
  const pads = plugIn(...[0, 1].map(() => ({ buttons: [], axes: [0, 0] })));
  await open(`players=2&${SQUARE}`);
  pads[0].axes = [0, -1];
  await pass(40);
  pads[1].axes = [0, -1];
  await pass(COUNT + 260);
  expect(heads()).toEqual(['11,11', '4,2']);
});

test('losing a gamepad pauses, the other keeps its seat, and the lost one gets its own back in any slot', async () => {
  const [first, second] = ['one', 'other'].map((id) => ({ id, buttons: [], axes: [0, 0] }));
  const pads = plugIn(first, second);
  const { screen } = await open(`players=2&${SQUARE}`);
  const turns = () => snakesOf(screen.shown.runner.state).map((snake) => snake.turns);
  type(' ');
  await pass(100);
  pads[0] = null;
  await pass(40);
  expect(screen.shown.runner.phase).toBe('paused');
  type('p');
  second.axes = [0, 1];
  await pass(40);
  expect(turns()).toEqual([[], [DOWN]]);
  pads[2] = first;
  first.axes = [0, -1];
  await pass(40);
  expect(turns()).toEqual([[UP], [DOWN]]);
});

test('the first seat steers with letter shortcuts off, which stay off', async () => {
  letterKeysSetting.set(false);
  await open(`players=2&${SQUARE}`);
  type('w', { code: 'KeyW' });
  type('p', { code: 'KeyP' });
  await pass(COUNT + 280);
  expect([status(), ...heads()]).toEqual(['playing', '11,11', '5,3']);
});

test.each(['players=2', 'bot=easy'])(
  'with %s the first round has a count, in which the last turn stands',
  async (link) => {
    await open(`${link}&${SQUARE}`);
    type('s');
    expect([$('.snake-count').prop('hidden'), $('.snake-count b').first().text()]).toEqual([false, '3']);
    await pass(COUNT - 100);
    type('w');
    expect(heads()).toEqual(['11,12', '4,3']);
    await pass(380);
    expect(head()).toBe('11,11');
  },
);

test('in the count after a pause, each seat’s last turn stands', async () => {
  const { screen } = await open(`players=2&${SQUARE}`);
  type(' ');
  await pass(COUNT + 50);
  for (const key of ['s', 'p', 'p', 'd', 'w', 'ArrowUp', 'ArrowLeft', 'ArrowDown']) type(key);
  await pass(1800 + 500);
  expect(heads()).toEqual(['11,10', '4,5']);
  const { state, run } = screen.shown.runner;
  expect(Replay.of(game.rules, run).end.head.state).toEqual(state);
});

test('nothing starts a new duel until there has been time to see who won', async () => {
  const { run } = playDuel(setupOf({ opponent: 'friend' }), [straight, circling]);
  await resume(shortOf(run, 100));
  while (status() !== 'won') await pass(10);
  for (let waited = 0; waited < 1900; waited += 100) {
    touch('down');
    touch('up');
    type(' ');
    act('new');
    await pass(100);
    expect(status()).toBe('won');
  }
  await until('.result');
  type(' ');
  await pass(100);
  expect(status()).toBe('ready');
});

test.each([
  ['players=3', /“players” cannot be “3”.*1 or 2/],
  ['bot=genius', /“bot” cannot be “genius”.*easy, medium, or hard/],
  ['players=2&mix=castle', /duel cannot have “keys”/],
  ['bot=easy&mix=race', /duel cannot have “race”/],
])('the link %s is refused with its cause', async (query, cause) => {
  await open(query);
  expect($('[role=alert]').text()).toMatch(cause);
});

test('against a bot either keys steer the player, and the bot goes on after a reload as it would have', async () => {
  const { screen, leave } = await open(`bot=hard&${SQUARE}`);
  type('ArrowUp');
  await pass(COUNT + 280);
  type('a');
  await pass(250);
  expect(head()).toBe('10,11');
  const { setup } = screen.shown.runner.run;
  leave();

  const reloaded = await open('');
  type('p');
  await pass(30_000);
  const { state, run } = reloaded.screen.shown.runner;
  const ways = [UP];
  const player = () => ways.pop() ?? LEFT;
  expect(state.duel.rounds).toEqual(playDuel(setup, [player, BOT_NAMED.hard]).end.duel.rounds);
  expect(Replay.of(game.rules, run).end.head.state).toEqual(state);
  expect(recentResults()).toMatchObject([{ level: 'vshard-16x16-classic', outcome: 'lost', helped: false }]);
});

test.each([
  ['friend', [straight, circling], 'Player 2 wins', '0–3', 0],
  ['friend', [circling, straight], 'Player 1 wins', '3–0', 0],
  ['friend', [straight, straight], 'Draw', '0–0', 0],
  ['easy', [circling, straight], 'You won!', '3–0', 1],
  ['easy', [straight, circling], 'Your rival wins', '0–3', 1],
] as const)('against %s, ending %$ is told truly, with no record, challenge or drill', async (...row) => {
  const [opponent, bots, headline, rounds, ranked] = row;
  const { run } = playDuel(setupOf({ opponent }), bots);
  // The real bot might turn on the last step.
  const scripted = vi.spyOn(BOT_NAMED, 'easy').mockImplementation(bots[1]);
  onTestFinished(() => scripted.mockRestore());
  const { screen } = await resume(shortOf(run, 10));
  await pass(3000);
  await until('.result');
  expect([$('.result h2').text(), $('.result h2 + strong').text()]).toEqual([headline, rounds]);
  expect($('.result').find('[data-item=share], .badge, a.advice')).toHaveLength(0);
  const results = recentResults();
  expect([rankedAmong(results).length, recordsAmong(results), unstudied('snake', results, [])]).toEqual([
    ranked,
    [],
    [],
  ]);
  press('Play again');
  await pass(100);
  expect([status(), screen.shown.runner.run.setup.opponent]).toEqual(['ready', opponent]);
});

test('a challenge that holds a duel is refused', async () => {
  vi.useRealTimers();
  const { run } = playDuel(setupOf({ opponent: 'easy' }), [straight, circling]);
  const { moves } = game.rules.tally(Replay.of(game.rules, run).end.head.state);
  const code = await writeChallenge('', run, { outcome: 'lost', time: run.time, moves, helped: false });
  expect(await readChallenge(code, 'snake', game.rules)).toMatchObject({ problem: 'damaged' });
});

test('the review says how each round ended', async () => {
  const { run } = playDuel(setupOf({ opponent: 'easy', rounds: 2 }), [straight, circling]);
  const moments = await game.review(Replay.of(game.rules, run), new AbortController().signal, run);
  expect(moments.map(({ tone, text }) => [tone, text])).toEqual([
    ['bad', 'Round 1. The spotted snake hit the edge. 0–1'],
    ['bad', 'Round 2. The spotted snake hit the edge. 0–2'],
  ]);
});

test('the level sheet starts a duel with the parts of the mix that suit one, and keeps the others for later', async () => {
  mixSetting.set(['rooms', 'keys']);
  const { screen } = await open();
  await choose('level');
  $('[data-item=terms]')[0].click();
  $('[value=medium][name=Opponent]')[0].click();
  expect(
    $('.snake-modes input:enabled')
      .get()
      .map((input) => input.getAttribute('value')),
  ).toEqual(['classic', 'wrap', 'portals', 'maze']);
  press('Play');
  await pass(0);
  expect(game.rules.level(screen.shown.runner.run.setup)).toBe('vsmedium+rooms-14x20-classic');
  expect(mixSetting.get()).toEqual(['rooms', 'keys']);
});
