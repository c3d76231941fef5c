import { slotOf } from '../../../core/purpose.ts';
import { sentences } from '../../../platform/lists.ts';
import { pendingUpdate } from '../../../platform/updates.ts';
import { menuItem } from '../../../ui/controls/buttons.ts';
import { AGAIN, DOWNLOAD, icon, LEVELS, QUESTION, SLIDERS, TARGET, TOOLS, TRAIL } from '../../../ui/controls/icons.ts';
import { section } from '../../../ui/controls/rows.ts';
import { type Child, el } from '../../../ui/dom/elements.ts';
import { listenFirst } from '../../../ui/dom/lifetimes.ts';
import type { GameCard } from '../../../ui/game/card.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import type { Game } from '../../../ui/game/game.ts';
import { namesKeys } from '../../../ui/input/keys.ts';
import { t } from '../../../ui/locales/index.ts';
import { navigate } from '../../../ui/navigation/history.ts';
import { openSheet } from '../../../ui/sheets/sheet.ts';
import { pathLink } from '../../path/stages.ts';
import { openGameSettings } from '../../settings/game-settings.ts';
import type { NextRun, RunOnScreen } from '../wiring/run-on-screen.ts';

const PRESENT = 'M4 9h16v4H4zM6 13v7h12v-7M12 9v11M12 9C6 9 6 3.5 9 4s3 5 3 5 0-4.5 3-5 3 5-3 5';

export interface MenuContext {
  card: GameCard;
  game: Game;
  launcher: Launcher<unknown>;
  /** Missing while there is no run on screen. */
  shown?: RunOnScreen;
  next: NextRun;
}

function openList(title: string, items: Child[], signal: AbortSignal): void {
  openSheet({ title, signal }, ({ close }) => {
    const list = section(undefined, ...items);
    // On the way down, so that the game is no longer paused behind this sheet when the item acts.
    listenFirst(list[0], 'click', close);
    return [list];
  });
}

function showHowToPlay(card: GameCard, lines: string[], signal: AbortSignal): void {
  openSheet({ title: t.menu.howToPlay, signal }, () => [
    el('ul.steps', { tabindex: 0 }, ...lines.map((line) => el('li', line))),
    namesKeys() && el('p.note', t.menu.shortcuts),
    card.stageCount !== undefined && el('a.key.primary', { href: pathLink(card.id) }, icon(TRAIL), t.path.learn),
  ]);
}

export function openMenu({ card, game, launcher, shown, next }: MenuContext): void {
  const { signal } = launcher;
  const { sheets } = game;
  const tools = shown?.controls.toolItems?.() ?? [];
  const update = pendingUpdate();
  const showSettings = (): void => {
    const rest = section(
      undefined,
      menuItem(t.menu.appSettings, () => navigate('#/settings'), SLIDERS),
    );
    if (sheets.settings) openGameSettings(card, game, { title: t.home.settings, signal, footer: rest });
    else navigate('#/settings');
  };
  const items = [
    menuItem(t.menu.howToPlay, () => showHowToPlay(card, sheets.howToPlay(), signal), QUESTION).attr(
      'data-item',
      'help',
    ),
    game.path && menuItem(t.home.path, () => navigate(pathLink(card.id)), TRAIL).attr('data-item', 'path'),
    game.training && menuItem(t.menu.drills, () => navigate('#/drills'), TARGET).attr('data-item', 'drills'),
    game.makeLabel &&
      menuItem(game.makeLabel(), () => navigate(`#/make?game=${card.id}`), PRESENT).attr('data-item', 'make'),
    shown && menuItem(t.menu.restart, () => next.restart(), AGAIN).attr('data-item', 'restart'),
    // The way to free play from a run that has an address of its own.
    shown &&
      slotOf(shown.runner.run.purpose) !== undefined &&
      menuItem(t.game.newGame, () => next.chooseLevel(), LEVELS).attr('data-item', 'free-play'),
    ...(shown?.controls.menuItems?.() ?? []),
    tools.length > 0 &&
      menuItem(t.menu.tools, () => openList(t.menu.tools, tools, signal), TOOLS).attr('data-item', 'tools'),
    menuItem(t.home.settings, showSettings, SLIDERS).attr('data-item', 'settings'),
    update && menuItem(sentences(t.home.updateReady, t.home.update), update, DOWNLOAD),
  ];
  openList(card.name(), items, signal);
}
