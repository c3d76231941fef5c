import $ from 'jquery';
import { onTestFinished } from 'vitest';
import { GameScreen } from '../../src/app/game/screen.ts';
import { loadGame } from '../../src/app/games.ts';
import { el } from '../../src/ui/dom/elements.ts';
import type { GameCard } from '../../src/ui/game/card.ts';

/** A game's real screen in jsdom, opened by a link's query. `leave` is the player going elsewhere. */
export async function mountGame(card: GameCard, query = '') {
  const visit = new AbortController();
  const root = el('main').appendTo(document.body);
  const leave = () => {
    visit.abort();
    root.remove();
  };
  onTestFinished(() => {
    leave();
    localStorage.clear();
    $('.toast').remove();
  });
  const screen = new GameScreen(card, await loadGame(card), { root, name: card.id, query, signal: visit.signal });
  await screen.open(query);
  return { root, screen, leave };
}

export const status = () => $('[data-status]').attr('data-status');

/** Presses the topmost button of each name in turn. */
export function press(...labels: string[]) {
  for (const label of labels)
    $('button')
      .filter((_, key) => (key.getAttribute('aria-label') ?? key.textContent) === label)
      .last()[0]
      .click();
}

export const act = (action: string) => $(`[data-action=${action}]`).last()[0].click();
