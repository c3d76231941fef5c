import './home.css';
import { localDay } from '../../core/day.ts';
import { FREE_PLAY } from '../../core/purpose.ts';
import type { Result } from '../../core/result.ts';
import { starsIn } from '../../core/stars.ts';
import { installed, isInstalled, promptToInstall } from '../../platform/install.ts';
import { isBegun, savesFor } from '../../platform/storage/saves.ts';
import { readExcerpt } from '../../platform/storage/shelving.ts';
import { type Excerpt, excerptAtHand } from '../../platform/storage/summary.ts';
import { pendingUpdate, updateArrived } from '../../platform/updates.ts';
import { barButton, button } from '../../ui/controls/buttons.ts';
import { CUP, DOWNLOAD, icon, PLAY, SLIDERS, STAR } from '../../ui/controls/icons.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import { listen } from '../../ui/dom/lifetimes.ts';
import { refill } from '../../ui/dom/refill.ts';
import type { GameCard } from '../../ui/game/card.ts';
import { t } from '../../ui/locales/index.ts';
import { watchDay } from '../daily/watch-day.ts';
import { GAMES, inAccentOf } from '../games.ts';
import { nameScreen, type Route } from '../routing/route.ts';
import { monthsShown, todayCard } from './today-card.ts';

/** How far along the game's path the player is. */
function pathGauge(card: GameCard, stageCount: number, results: readonly Result[]): JQuery {
  const won = Math.min(starsIn(card.id, results).size, stageCount);
  return el(
    'a.path-gauge',
    { href: `#/path?game=${card.id}`, 'aria-label': `${t.home.path}, ${card.name()}: ${won}/${stageCount}` },
    el('b', won > 0 ? String(won) : icon(STAR)).css('--share', won / stageCount),
    t.home.path,
  );
}

function gameCard(card: GameCard, results: readonly Result[]): JQuery {
  const canResume = savesFor(card.id, FREE_PLAY).some(isBegun);
  const link = el(
    'a.play-link',
    { href: `#/${card.id}` },
    el('.miniature', { 'aria-hidden': 'true' }, card.miniature()),
    el('h2', card.name()),
    el('span.go', icon(PLAY), canResume ? t.home.resume : t.home.play).toggleClass('begun', canResume),
  );
  const gauge = card.stageCount !== undefined && pathGauge(card, card.stageCount, results);
  return inAccentOf(card, el('.key.game-card', link, gauge));
}

function installButton(signal: AbortSignal): JQuery {
  const explain = async (): Promise<void> => {
    const { showInstallSteps } = await import('../install/steps.ts');
    showInstallSteps(signal);
  };
  const key = barButton(t.home.install, () => promptToInstall() || explain(), DOWNLOAD);
  installed.listen(() => key.remove(), signal);
  return key;
}

function updateBanner(signal: AbortSignal): JQuery {
  const banner = el('.update', { role: 'status' });
  const draw = (): void => {
    const update = pendingUpdate();
    if (update)
      fill(
        banner,
        el('p', t.home.updateReady),
        button(t.home.update, update).addClass('primary').attr('data-action', 'update'),
      );
  };
  draw();
  updateArrived.listen(draw, signal);
  return banner;
}

export async function showHome({ root, signal }: Route): Promise<void> {
  nameScreen();
  let known: Excerpt = excerptAtHand();
  const gameCards = (): JQuery[] => GAMES.map((card) => gameCard(card, known.items));
  const cards = el('.game-cards', ...gameCards());
  const today = el('section.today', ...todayCard(() => known, signal));
  const heading = el('h1', { tabindex: -1 }, 'Pocket Classics');
  fill(
    root.addClass('home'),
    el('header', heading, el('p.soft', t.home.tagline)),
    updateBanner(signal),
    today,
    cards,
    el(
      'nav.key-row',
      el('a.key.bar-key', { href: '#/records' }, icon(CUP), el('span', t.home.records)),
      el('a.key.bar-key', { href: '#/settings' }, icon(SLIDERS), el('span', t.home.settings)),
      !isInstalled() && installButton(signal),
    ),
  );
  heading[0].focus({ preventScroll: true });

  const redraw = (): void => {
    refill(cards, gameCards());
    refill(
      today,
      todayCard(() => known, signal),
    );
  };
  // A long streak reaches back into the database, and so do stars that localStorage has missed.
  const refresh = async (): Promise<void> => {
    known = await readExcerpt(monthsShown(localDay(new Date())));
    if (!signal.aborted) redraw();
  };
  watchDay(signal, () => {
    redraw();
    void refresh();
  });
  listen(document, 'visibilitychange', signal, () => document.hidden || refresh());
  await refresh();
}
