import $ from 'jquery';
import { onTestFinished, vi } from 'vitest';
import { loadGame } from '../../src/app/games.ts';
import { GameScreen } from '../../src/app/play/screen.ts';
import { el } from '../../src/ui/dom/elements.ts';
import type { GameCard } from '../../src/ui/game/card.ts';

/** A game's real screen in jsdom, opened by a link's query. `leave` is the player going elsewhere. */
export function mountGame(card: GameCard, query = '') {
  history.replaceState(null, '');
  return remountGame(card, query);
}

/** The same entry of the history again, as after Back or a reload. */
export async function remountGame(card: GameCard, query = '') {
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

/** Without the line that says what it costs. */
export const labelOf = (key: HTMLElement) =>
  key.getAttribute('aria-label') ?? $(key).clone().find('.cost').remove().end().text();

const buttonsNamed = (label: string) => $('button').filter((_, key) => labelOf(key) === label);

/** Presses the topmost button of each name in turn. */
export function press(...labels: string[]) {
  for (const label of labels) buttonsNamed(label).last()[0].click();
}

export const act = (action: string) => $(`[data-action=${action}]`).last()[0].click();

/** Opens the menu or the level sheet and presses each named line in turn. */
export async function choose(action: 'menu' | 'level', ...labels: string[]) {
  act(action);
  await vi.waitUntil(() => $('.sheet.modal[open]').length > 0, { interval: 5 });
  for (const label of labels) {
    await vi.waitUntil(() => buttonsNamed(label).length > 0, { interval: 5 });
    press(label);
  }
}
