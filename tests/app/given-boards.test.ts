// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { readRoute } from '../../src/app/game/links.ts';
import { cardOf, loadGame } from '../../src/app/games.ts';
import results from './frozen/given-boards.json';

vi.mock('../../src/games/mines/play/engine.ts', () => import('../games/mines/engine-in-thread.ts'));

// Each is the result of the board of 2026-03-09, which came by a link that did not name the day.
test.each(results)('a stored result of $game knows its board again', async (result) => {
  const card = cardOf(result.game);
  const game = await loadGame(card);
  const originOn = async (day: string) => (await readRoute(`daily=${day}`, card, game)).value.origin;
  localStorage.setItem(`pocket-classics:result:${result.id}`, JSON.stringify(result));
  expect([await originOn('2026-03-09'), await originOn('2026-03-10')]).toEqual(['practice', 'daily']);
});
