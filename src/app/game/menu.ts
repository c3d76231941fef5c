import { pendingUpdate } from '../../platform/updates.ts';
import { menuItem } from '../../ui/controls/buttons.ts';
import { DOWNLOAD, QUESTION } from '../../ui/controls/icons.ts';
import { section } from '../../ui/controls/rows.ts';
import { el } from '../../ui/dom/elements.ts';
import { listenFirst } from '../../ui/dom/lifetimes.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { letterKeysSetting } from '../../ui/input/keys.ts';
import { openSheet } from '../../ui/sheets/sheet.ts';
import { homeTexts } from '../home/texts/index.ts';
import { feedbackRows } from '../settings/feedback-rows.ts';
import { gameTexts as t } from './texts/index.ts';

function showHowToPlay(game: Game, signal: AbortSignal): void {
  openSheet({ title: t.game.howToPlay, signal }, () => [
    el('ul.steps', { tabindex: 0 }, ...game.howToPlay().map((line) => el('li', line))),
    matchMedia('(hover: hover)').matches && letterKeysSetting.get() && el('p.note', t.game.shortcuts),
  ]);
}

/** `runItems` are the lines about the run in play, if there is one. */
export function openMenu(card: GameCard, game: Game, runItems: JQuery[], signal: AbortSignal): void {
  const update = pendingUpdate();
  openSheet({ title: card.name(), signal }, ({ close }) => {
    const actions = section(
      undefined,
      menuItem(t.game.howToPlay, () => showHowToPlay(game, signal), QUESTION),
      ...runItems,
      update && menuItem(`${homeTexts.updateReady} ${homeTexts.update}`, update, DOWNLOAD),
    );
    // On the way down, so that the game is no longer paused behind this sheet when the item acts.
    listenFirst(actions[0], 'click', close);
    return [actions, section(homeTexts.settings, ...(game.settings?.() ?? []), ...feedbackRows())];
  });
}
