import './home.css';
import { dailyStreak, firstTries } from '../../core/daily.ts';
import { localDay } from '../../core/day.ts';
import { bestOf, DAILY_LEVEL, isSuccess, ofLevel, type Result, recordsAmong } from '../../core/result.ts';
import { installed, isInstalled, promptToInstall } from '../../platform/install.ts';
import { loadTexts } from '../../platform/language.ts';
import { allResults, recentResults } from '../../platform/storage/results.ts';
import { isBegun, savesOf } from '../../platform/storage/saves.ts';
import { pendingUpdate, updateArrived } from '../../platform/updates.ts';
import { barButton, button } from '../../ui/controls.ts';
import { el, fill, listen } from '../../ui/dom.ts';
import type { GameCard } from '../../ui/game.ts';
import { CALENDAR, CHECK, CLOSE, CUP, DOWNLOAD, FLAME, icon, PLAY, SLIDERS } from '../../ui/icons.ts';
import { formatFigure } from '../figure.ts';
import { GAMES, inAccentOf } from '../games.ts';
import { nameScreen, type Route } from '../router.ts';
import { homeTexts as t } from './texts/index.ts';

/** The best at the level that the player played last, of those that have one. */
function bestToShow(card: GameCard, results: readonly Result[]): Result | undefined {
  const own = results.filter(({ game }) => game === card.id);
  const levels = new Set(recordsAmong(own).map(({ level }) => level));
  const latest = own.findLast(({ level }) => levels.has(level));
  return latest && bestOf(ofLevel(own, card.id, latest.level));
}

function gameCard(card: GameCard, results: readonly Result[]): JQuery {
  const best = bestToShow(card, results);
  const canResume = savesOf(card.id).some(isBegun);
  const level = best && (best.level === DAILY_LEVEL ? icon(CALENDAR) : card.levelBadge(best.level));
  const link = el(
    'a.key.game-card',
    { href: `#/${card.id}` },
    el('.miniature', { 'aria-hidden': 'true' }, card.miniature()),
    el('h2', card.name()),
    best ? el('p', `${t.best} `, el('b', formatFigure(best)), ' · ', level) : el('p', t.noBest),
    el('span.go', icon(PLAY), canResume ? t.resume : t.play).toggleClass('begun', canResume),
  );
  return inAccentOf(card, link);
}

function todaysBoards(results: readonly Result[]): JQuery[] {
  const today = localDay(new Date());
  const tries = firstTries(results);
  const streak = dailyStreak(tries, today);
  const boards = GAMES.map((card) => {
    const tried = tries.get(today)?.get(card.id);
    const mark = tried ? (isSuccess(tried) ? CHECK : CLOSE) : PLAY;
    const state = tried && el('span.unseen', `, ${isSuccess(tried) ? t.solved : t.tried}`);
    const link = el(
      'a.key.bar-key',
      { href: `#/${card.id}?daily=${today}` },
      icon(mark),
      el('span', card.name()),
      state,
    );
    // The date is read at the tap, as the page may have been open since yesterday.
    link.on('click', () => link.attr('href', `#/${card.id}?daily=${localDay(new Date())}`));
    return inAccentOf(card, link.toggleClass('primary', mark === CHECK));
  });
  const calendar = el(
    'a',
    { href: '#/daily' },
    icon(streak > 0 ? FLAME : CALENDAR),
    streak > 0 ? t.dayStreak(streak) : t.calendar,
  );
  return [el('.today-head', el('h2', t.today), calendar), el('.key-row', ...boards)];
}

function installButton(signal: AbortSignal): JQuery {
  const explain = async (): Promise<void> => {
    const { showInstallSteps } = await import('../install-steps.ts');
    await loadTexts();
    showInstallSteps(signal);
  };
  const key = barButton(t.install, () => promptToInstall() || explain(), DOWNLOAD);
  installed.listen(() => key.remove(), signal);
  return key;
}

function updateBanner(signal: AbortSignal): JQuery {
  const banner = el('.update', { role: 'status' });
  const draw = (): void => {
    const update = pendingUpdate();
    if (update) fill(banner, el('p', t.updateReady), button(t.update, update).addClass('primary'));
  };
  draw();
  updateArrived.listen(draw, signal);
  return banner;
}

export async function showHome({ root, signal }: Route): Promise<void> {
  nameScreen();
  const results = recentResults();
  const today = el('section.today', ...todaysBoards(results));
  const heading = el('h1', { tabindex: -1 }, 'Pocket Classics');
  fill(
    root.addClass('home'),
    el('header', heading, el('p.soft', t.tagline)),
    updateBanner(signal),
    el('.game-cards', ...GAMES.map((card) => gameCard(card, results))),
    today,
    el(
      'nav.key-row',
      el('a.key.bar-key', { href: '#/records' }, icon(CUP), el('span', t.records)),
      el('a.key.bar-key', { href: '#/settings' }, icon(SLIDERS), el('span', t.settings)),
      !isInstalled() && installButton(signal),
    ),
    el('a.curiosity', { href: 'nojs/' }, t.noScript),
  );
  heading[0].focus({ preventScroll: true });

  // A long streak reaches back into the database.
  const refreshToday = async (): Promise<void> => {
    const fresh = el('div', ...todaysBoards(await allResults()));
    if (fresh.html() !== today.html()) today.empty().append(fresh.children());
  };
  listen(document, 'visibilitychange', signal, refreshToday);
  await refreshToday();
}
