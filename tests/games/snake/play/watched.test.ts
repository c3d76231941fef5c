// @vitest-environment jsdom
import $ from 'jquery';
import { expect, test, vi } from 'vitest';
import { readLog } from '../../../../src/core/log.ts';
import { Replay } from '../../../../src/core/replay.ts';
import { perfectField } from '../../../../src/games/snake/play/deals.ts';
import { review } from '../../../../src/games/snake/play/review.ts';
import { PILOTED, rules } from '../../../../src/games/snake/rules/rules.ts';
import { perfectGame } from '../../../../src/games/snake/solver/autopilot/perfect-game.ts';
import { pilotedRun } from '../../../../tools/browser/play-snake.ts';
import { status } from '../../../app/mount.ts';
import { setupOf, shortOf, takenOver } from '../games.ts';
import { cue, ending, haveResult, open, pass, resume, type, withFakeTime } from './field.ts';

vi.mock('../../../../src/games/snake/play/engine.ts', () => ({
  async askEngine(_name, from, _signal, onMeal) {
    await 0;
    for (const meal of perfectGame(from)) onMeal(meal);
  },
}));

withFakeTime();

const perfect = pilotedRun(setupOf({ width: 8, height: 8 }), 64);

test('the log gives the autopilot’s turns to the app, and those after a take-over to the player', async () => {
  const { screen } = await open();
  await screen.start(perfectField({ width: 12, height: 12 }));
  await pass(8000);
  type('ArrowUp');
  type('ArrowLeft');
  // The first move is the deal's.
  const [, ...moves] = readLog(screen.shown.runner.run.log).filter(({ action }) => action >= 0);
  const authors = moves.map(({ action, byApp }) => `${action >= PILOTED ? 'autopilot' : 'player'} ${byApp}`);
  expect([...new Set(authors)]).toEqual(['autopilot true', 'player undefined']);
});

test.each([
  ['watched', perfect, 'The autopilot played this game.', false],
  ['taken over', takenOver(perfect, 12), 'The autopilot ate the first 12 apples, and then you took over.', true],
])('a field that was %s names the autopilot, and sets no best', async (_, run, share, isCelebrated) => {
  $.fx.off = false;
  haveResult('classic-8x8-classic', 59);
  const { screen } = await resume(shortOf(run, 100));
  await pass(150);
  const { controls } = screen.shown;
  expect(status()).toBe('won');
  expect(ending(screen)).toBe(`The snake fills the whole field. ${share}`);
  expect([$('.tray').hasClass('gilded'), $('.snake-effects .star').length > 0]).toEqual([isCelebrated, isCelebrated]);
  expect([cue(), controls.counters()[0].value]).toEqual(['', '59']);
});

test('the review gives the autopilot its meals, and praises only the player’s', async () => {
  const run = takenOver(pilotedRun(setupOf(), 9), 2);
  const moments = await review(Replay.of(rules, run), new AbortController().signal);
  expect(moments.map(({ tone, text }) => `${tone}: ${text.replace(/ (in|took) .*/, '')}`)).toEqual([
    'neutral: The autopilot reached apple 1',
    'neutral: The autopilot reached apple 2',
    'neutral: Apple 3',
    'good: Apple 4',
    'good: Apple 5',
  ]);
});
