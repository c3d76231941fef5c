import { loadMessages } from '../platform/messages.ts';
import { el } from '../ui/dom/elements.ts';
import type { GameCard } from '../ui/game/card.ts';
import type { Game } from '../ui/game/game.ts';
import * as cards from './game-list.ts';
import { waitForRecovery } from './launch/recovery.ts';

export const GAMES: readonly GameCard[] = Object.values(cards);

export const cardOf = (id: string): GameCard | undefined => GAMES.find((card) => card.id === id);

export async function loadGame(card: GameCard): Promise<Game> {
  const [{ game }] = await Promise.all([card.load(), waitForRecovery()]);
  await loadMessages(card.id);
  return game;
}

export const loadAllGames = async (): Promise<Map<GameCard, Game>> =>
  new Map(await Promise.all(GAMES.map(async (card) => [card, await loadGame(card)] as const)));

export const inAccentOf = (card: GameCard, element: JQuery): JQuery => element.css('--accent', `var(${card.accent})`);

export const miniatureOf = (card: GameCard): JQuery => el('.miniature', { 'aria-hidden': 'true' }, card.miniature());

export const loadAllRules = async (): Promise<Map<string, Game['rules']>> =>
  new Map([...(await loadAllGames())].map(([card, game]) => [card.id, game.rules]));
