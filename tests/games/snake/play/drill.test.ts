// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playDrill } from '../../../../src/app/drills/play.ts';
import { showDrills } from '../../../../src/app/drills/screen.ts';
import { GameLayout } from '../../../../src/app/play/bars/layout.ts';
import { game } from '../../../../src/games/snake/game.ts';
import { card } from '../../../../src/games/snake/index.ts';
import { drillBoard } from '../../../../src/games/snake/play/drill.ts';
import { describeArrow } from '../../../../src/games/snake/play/drill-places.ts';
import type { Problem } from '../../../../src/games/snake/solver/drills/problem.ts';
import { SnakeRenderer } from '../../../../src/games/snake/view/renderer.ts';
import { head, pass, type, withFakeTime } from './field.ts';

vi.mock('../../../../src/games/snake/play/engine.ts', () => import('./engine.ts'));
withFakeTime();

/** The head, at 4,2, goes up towards the rim. Left of it are six cells that the body shuts in. */
const FORK: Problem = {
  ...{ skill: 'fork', mode: 'classic', width: 9, height: 9, speed: 'classic', portals: [], walls: [], food: -1 },
  ...{ chance: 1, head: 22, body: '2333000322222222111111', steps: 4, way: '00111' },
};

function mount(problem: Problem) {
  const life = new AbortController();
  const root = $(document.createElement('main')).appendTo('body');
  onTestFinished(() => {
    life.abort();
    root.remove();
  });
  const onEnd = vi.fn();
  const mark = vi.spyOn(SnakeRenderer.prototype, 'mark');
  const place = {
    card,
    game: game as never,
    layout: new GameLayout(root, card, '#/'),
    signal: life.signal,
    onEnd: (isSolved, text) => onEnd(isSolved, text),
  };
  return { onEnd, mark, controls: playDrill(place, drillBoard(problem) as never) };
}

async function steerAfter(steps: number, key: string) {
  type(' ');
  await pass(250 * steps + 100);
  type(key);
}

test('a screen reader is told where the snake lies, and how the arrow goes', () => {
  const { places, state } = drillBoard({ ...FORK, food: 8, walls: [17] });
  expect([places, describeArrow(state, [0, 0, 1, 1, 1])]).toEqual([
    'The head is in row 3 of 9, column 5 of 9. The body runs from it: 1 down, 3 left, 3 up, 1 left, 8 down, and 6 right. Apple in row 1, column 9. Wall in row 2, column 9.',
    'From row 3, column 5, the arrow goes: 2 up and 3 right.',
  ]);
});

test('a drill waits for the player, and starts in the way that the snake faces', async () => {
  const { onEnd } = mount(FORK);
  await pass(5000);
  expect(head()).toBe('4,2');
  type(' ');
  await pass(1000);
  expect([head(), onEnd.mock.calls]).toEqual(['4,0', [[false, 'The snake hit the edge. The arrow shows a safe way.']]]);
});

test.each([0, 1, 2])('a turn to the open side after %i steps is right', async (steps) => {
  const { onEnd } = mount(FORK);
  await steerAfter(steps, 'ArrowRight');
  await pass(250 * (4 - steps));
  if (steps === 0) {
    type('ArrowDown');
    await pass(250);
  }
  expect(onEnd.mock.calls).toEqual([[true, expect.stringContaining('free')]]);
});

test('the step into the dead end ends it at once, and the last chance is shown', async () => {
  const { onEnd, mark } = mount(FORK);
  await steerAfter(2, 'ArrowLeft');
  await pass(250);
  expect(onEnd.mock.calls).toEqual([[false, expect.stringContaining('cross')]]);
  await pass(1000);
  expect([head(), mark.mock.lastCall[0]]).toMatchObject(['4,0', { cross: 3, way: { from: 4 } }]);
});

test('a way to the food is too long as soon as it cannot be made in time', async () => {
  const { onEnd } = mount({ ...FORK, skill: 'food', food: 25, steps: 5, way: '111' });
  type(' ');
  await pass(600);
  expect([head(), onEnd.mock.calls]).toEqual(['4,2', [[false, expect.stringContaining('too many steps')]]]);
});

test('giving up shows the answer from the start', async () => {
  const { controls, mark } = mount(FORK);
  await steerAfter(1, 'ArrowRight');
  controls.showAnswer();
  await pass(1000);
  expect([head(), mark.mock.lastCall[0].way]).toEqual(['4,2', { from: 22, headings: [0, 0, 1, 1, 1] }]);
});

test.each([
  ['the window loses the focus', () => window.dispatchEvent(new Event('blur'))],
  [
    'the tab is hidden',
    () => {
      vi.spyOn(document, 'hidden', 'get').mockReturnValueOnce(true);
      document.dispatchEvent(new Event('visibilitychange'));
    },
  ],
])('when %s, a drill pauses where it stands, and goes on after a count', async (_, interrupt) => {
  vi.useRealTimers();
  const life = new AbortController();
  const root = $(document.createElement('main')).appendTo('body');
  onTestFinished(() => {
    life.abort();
    root.remove();
  });
  await showDrills({ root, name: 'drills', query: 'game=snake&skill=turn', signal: life.signal });
  vi.useFakeTimers();
  type(' ');
  await pass(250);
  const stood = head();
  interrupt();
  await pass(5000);
  expect([root.attr('data-status'), head()]).toEqual(['paused', stood]);
  $('.pause-cover')[0].click();
  await pass(1810);
  expect([root.attr('data-status'), head()]).toEqual(['playing', stood]);
});

test('a maze goes at half the speed', async () => {
  mount({ ...FORK, skill: 'maze' });
  type(' ');
  await pass(600);
  expect(head()).toBe('4,1');
});
