import { pendingUpdate } from '../../platform/updates.ts';
import { menuItem, section } from '../../ui/controls.ts';
import { el } from '../../ui/dom.ts';
import { AGAIN, DOWNLOAD, QUESTION } from '../../ui/icons.ts';
import { letterKeysSetting } from '../../ui/keys.ts';
import { openSheet } from '../../ui/sheet.ts';
import { homeTexts } from '../home/texts/index.ts';
import { feedbackRows } from '../settings/feedback-rows.ts';
import type { GameScreen } from './screen.ts';
import { gameTexts as t } from './texts/index.ts';

function showHowToPlay({ game, sceneSignal: signal }: GameScreen): void {
  openSheet({ title: t.game.howToPlay, signal }, () => [
    el('ul.steps', { tabindex: 0 }, ...game.howToPlay().map((line) => el('li', line))),
    matchMedia('(hover: hover)').matches && letterKeysSetting.get() && el('p.note', t.game.shortcuts),
  ]);
}

export function openMenu(screen: GameScreen): void {
  const { card, game, table, sceneSignal: signal } = screen;
  const update = pendingUpdate();
  openSheet({ title: card.name(), signal }, ({ close }) => {
    const actions = section(
      undefined,
      menuItem(t.game.howToPlay, () => showHowToPlay(screen), QUESTION),
      table && menuItem(t.game.restart, () => screen.restart(), AGAIN),
      ...(table?.view.menuItems?.() ?? []),
      update && menuItem(`${homeTexts.updateReady} ${homeTexts.update}`, update, DOWNLOAD),
    );
    // On the way down, so that the game is no longer paused behind this sheet when the item acts.
    actions[0].addEventListener('click', close, { capture: true });
    return [actions, section(homeTexts.settings, ...(game.settings?.() ?? []), ...feedbackRows())];
  });
}
