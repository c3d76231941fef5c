import { dailyStreak, type FirstTries, firstTries } from '../../core/daily.ts';
import { addDays, type Day, dayStart, localDay } from '../../core/day.ts';
import { isSuccess } from '../../core/result.ts';
import { formatNumber } from '../../platform/format.ts';
import { locale } from '../../platform/language.ts';
import { allResults } from '../../platform/storage/results.ts';
import { badge, iconButton } from '../../ui/controls.ts';
import { el, fill } from '../../ui/dom.ts';
import { BACK, CHECK, CLOSE, FLAME, FORWARD, icon, PLAY } from '../../ui/icons.ts';
import { GAMES, inAccentOf } from '../games.ts';
import { homeTexts } from '../home/texts/index.ts';
import { drawPage } from '../page.ts';
import type { Route } from '../router.ts';
import { t } from '../texts/index.ts';
import { describePerformance, formatDay } from '../wording.ts';
import './calendar.css';

const WEEK = 7;
const monthStart = (day: Day): Day => `${day.slice(0, 8)}01`;

/** 0 is Sunday. Monday where the browser does not know. */
function firstWeekday(): number {
  type Week = { firstDay: number };
  const region = new Intl.Locale(locale()) as { getWeekInfo?(): Week; weekInfo?: Week };
  // Safari 16 has only the property.
  return ((region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1) % WEEK;
}

function dayButton(day: Day, tries: FirstTries): JQuery {
  const played = GAMES.flatMap((card) => {
    const result = tries.get(day)?.get(card.id);
    return result ? { card, isSolved: isSuccess(result) } : [];
  });
  const summary = played.map(
    ({ card, isSolved }) => `${card.name()}: ${isSolved ? homeTexts.solved : homeTexts.tried}`,
  );
  return el(
    'button.day',
    { type: 'button', 'data-day': day, 'aria-label': [formatDay(day, { dateStyle: 'long' }), ...summary].join(', ') },
    formatNumber(Number(day.slice(8))),
    el('span.pips', ...played.map(({ card, isSolved }) => inAccentOf(card, el('i').toggleClass('solved', isSolved)))),
  );
}

function boardsOf(day: Day, tries: FirstTries): JQuery[] {
  const rows = GAMES.map((card) => {
    const result = tries.get(day)?.get(card.id);
    const label = el(
      'span.row-label',
      el('b', card.name()),
      el('small', result ? describePerformance(result) : t.daily.unplayed),
    );
    const mark = icon(result ? (isSuccess(result) ? CHECK : CLOSE) : PLAY);
    const miniature = el('.miniature', { 'aria-hidden': 'true' }, card.miniature());
    return inAccentOf(card, el('a.row', { href: `#/${card.id}?daily=${day}` }, miniature, label, mark));
  });
  return [el('h2', formatDay(day, { dateStyle: 'full' })), el('.rows', ...rows)];
}

export async function showCalendar({ root, signal }: Route): Promise<void> {
  const tries = firstTries(await allResults());
  if (signal.aborted) return;
  const today = localDay(new Date());
  const streak = dailyStreak(tries, today);
  const title = el('h2', { 'aria-live': 'polite' });
  const days = el('.days');
  const boards = el('section.boards');
  let chosen = today;

  function choose(day: Day): void {
    chosen = day;
    days.children('button').attr('aria-pressed', 'false').filter(`[data-day="${day}"]`).attr('aria-pressed', 'true');
    fill(boards, ...boardsOf(day, tries));
  }

  function showMonth(day: Day): void {
    const first = monthStart(day);
    const lead = (new Date(dayStart(first)).getUTCDay() - firstWeekday() + WEEK) % WEEK;
    const weekdays = Array.from({ length: WEEK }, (_, index) =>
      formatDay(addDays(first, index - lead), { weekday: 'narrow' }),
    );
    const month = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
      (each) => monthStart(each) === first,
    );
    const buttons = month.map((each) =>
      dayButton(each, tries)
        .prop('disabled', each > today && !tries.has(each))
        .attr('aria-current', each === today ? 'date' : null)
        .on('click', () => choose(each)),
    );
    buttons[0].css('grid-column', String(lead + 1));
    fill(days, ...weekdays.map((name) => el('small', { 'aria-hidden': 'true' }, name)), ...buttons);
    title.text(formatDay(first, { month: 'long', year: 'numeric' }));
    const isLatest = first >= monthStart(today);
    // A button that is disabled drops the focus.
    if (isLatest && next.is(':focus')) previous[0].focus();
    next.prop('disabled', isLatest);
    choose(first === monthStart(today) ? today : day);
  }

  const previous = iconButton(t.daily.previousMonth, () => showMonth(addDays(monthStart(chosen), -1)), BACK);
  const next = iconButton(t.daily.nextMonth, () => showMonth(monthStart(addDays(monthStart(chosen), 31))), FORWARD);
  showMonth(today);
  drawPage(
    root.addClass('calendar'),
    t.daily.title,
    streak > 0 && el('p', badge(homeTexts.dayStreak(streak), FLAME)),
    el('section.rows.month', el('header', previous, title, next), days),
    boards,
    el('p.note', t.daily.rule),
  );
}
