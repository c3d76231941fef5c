import type { Child } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { openSheet } from '../../ui/sheets/sheet.ts';
import { inAccentOf } from '../games.ts';

interface Opening {
  /** What the place that it is opened from does not say already: the game's name, or that these are settings. */
  title: string;
  signal: AbortSignal;
  footer?: Child;
}

/** The one place of a game's own settings. Its menu and the settings screen both lead here. */
export function openGameSettings(card: GameCard, { sheets }: Game, { title, signal, footer }: Opening): void {
  const sheet = openSheet({ title, signal }, (own) => [...(sheets.settings?.(own.signal) ?? []), footer]);
  inAccentOf(card, sheet.element);
}
