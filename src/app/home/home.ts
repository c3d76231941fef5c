import './home.css';
import { localDay } from '../../core/day.ts';
import { mergeResults } from '../../core/result.ts';
import { installed, isInstalled, promptToInstall } from '../../platform/install.ts';
import { withMessages } from '../../platform/messages.ts';
import { databaseKeys } from '../../platform/storage/database.ts';
import { recentResults } from '../../platform/storage/results.ts';
import { readExcerpt } from '../../platform/storage/shelving.ts';
import { type Excerpt, excerptAtHand } from '../../platform/storage/summary.ts';
import { pendingUpdate, updateArrived } from '../../platform/updates.ts';
import { barButton, button } from '../../ui/controls/buttons.ts';
import { CUP, DOWNLOAD, FORWARD, icon, SLIDERS, TARGET } from '../../ui/controls/icons.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import { listen } from '../../ui/dom/lifetimes.ts';
import { refill } from '../../ui/dom/refill.ts';
import { t } from '../../ui/locales/index.ts';
import { wordmark } from '../../ui/look/wordmark.ts';
import { watchDay } from '../daily/watch-day.ts';
import { GAMES } from '../games.ts';
import { nameScreen, type Route } from '../routing/route.ts';
import { gameCard } from './game-card.ts';
import { lessonToLeadWith, standingWith } from './standing.ts';
import { monthsShown, todayCard } from './today-card.ts';

const FOLDER = 'M3 7a2 2 0 0 1 2-2h4l2.5 3H19a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z';

function openButton(signal: AbortSignal): JQuery {
  const show = async (): Promise<void> => {
    const { showOpenSheet } = await withMessages('pages', import('../open/sheet.ts'));
    showOpenSheet(signal);
  };
  return barButton(t.foreign.open, show, FOLDER).attr('data-action', 'open');
}

function installButton(signal: AbortSignal): JQuery {
  const explain = async (): Promise<void> => {
    const { showInstallSteps } = await withMessages('pages', import('../install/steps.ts'));
    showInstallSteps(signal);
  };
  const key = barButton(t.home.install, () => promptToInstall() || explain(), DOWNLOAD).attr('data-item', 'install');
  installed.listen(() => key.remove(), signal);
  return key;
}

function updateBanner(signal: AbortSignal): JQuery {
  const banner = el('.update', { role: 'status' });
  const draw = (): void => {
    const update = pendingUpdate();
    if (update) fill(banner, el('p', t.home.updateReady), button(t.home.update, update).attr('data-action', 'update'));
  };
  draw();
  updateArrived.listen(draw, signal);
  return banner;
}

const drillsRow = (count: number): JQuery =>
  el(
    'a.drills-row',
    { href: '#/drills' },
    icon(TARGET),
    el('b', count ? t.drills.due({ count }) : t.menu.drills),
    icon(FORWARD),
  );

/** A newcomer meets the games and their lessons first. For everyone else, Today leads and has the main button. */
function waysToPlay(known: Excerpt, dueCount: number, signal: AbortSignal): JQuery[] {
  // The excerpt has the stars that localStorage has missed, and localStorage has each level's best.
  const recent = mergeResults([...recentResults(), ...known.items]);
  const standings = GAMES.map((card) => standingWith(card, recent));
  const lesson = lessonToLeadWith(standings, recent);
  const cards = el('.game-cards', ...standings.map((standing) => gameCard(standing, standing === lesson)));
  const today = todayCard(known, !lesson, signal);
  const drills = drillsRow(dueCount);
  return lesson ? [cards, today, drills.prop('hidden', true)] : [today, cards, drills];
}

/** A newcomer has none, and need not load the code that reads them. */
async function countDueDrills(): Promise<number> {
  const stored = await databaseKeys('drill:');
  return stored.length > 0 ? (await import('./due-drills.ts')).countDueDrills() : 0;
}

export async function showHome({ root, signal }: Route): Promise<void> {
  nameScreen();
  let known: Excerpt = excerptAtHand();
  let dueCount = 0;
  const ways = el('.ways', ...waysToPlay(known, dueCount, signal));
  const heading = el('h1', { tabindex: -1 }, wordmark());
  fill(
    root.addClass('home'),
    heading,
    updateBanner(signal),
    ways,
    el(
      'nav.key-row',
      el('a.key.bar-key', { href: '#/records' }, icon(CUP), el('span', t.home.records)),
      openButton(signal),
      el('a.key.bar-key', { href: '#/settings' }, icon(SLIDERS), el('span', t.home.settings)),
      !isInstalled() && installButton(signal),
    ),
  );
  heading[0].focus({ preventScroll: true });

  const redraw = (): void => refill(ways, waysToPlay(known, dueCount, signal));
  // A long streak reaches back into the database, and so do stars that localStorage has missed.
  const refresh = async (): Promise<void> => {
    const counting = countDueDrills().catch(() => 0);
    [known, dueCount] = await Promise.all([readExcerpt(monthsShown(localDay(new Date()))), counting]);
    if (!signal.aborted) redraw();
  };
  watchDay(signal, () => {
    redraw();
    void refresh();
  });
  listen(document, 'visibilitychange', signal, () => document.hidden || refresh());
  await refresh();
}
