import { dayTry, firstTries, verdictOf } from '../../core/daily.ts';
import { isSuccess, type Result } from '../../core/result.ts';
import { formatMinutes } from '../../platform/format.ts';
import type { Listing } from '../../platform/storage/listing.ts';
import { button } from '../../ui/controls/buttons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { navigate } from '../../ui/navigation/history.ts';
import { openDayEnding } from '../daily/ending.ts';
import { dayLink, medal } from '../daily/marks.ts';
import { GAMES } from '../games.ts';
import { celebrate } from './confetti.ts';
import { remark } from './result-news.ts';
import type { NextRun, RunOnScreen } from './run-on-screen.ts';

/** The medal, and what the next one takes. */
export function medalNews(result: Result): Child[] {
  const { par } = result;
  if (!par || !isSuccess(result)) return [];
  if (result.origin !== 'daily') return [remark(t.today.noMedal({ time: formatMinutes(par.gold) }))];
  const verdict = verdictOf(result);
  const won = el('b.medal-won', medal(verdict), t.home[verdict]).toggleClass('cheered', verdict === 'gold');
  if (verdict === 'gold') return [won];
  const better = verdict === 'silver' ? 'gold' : 'silver';
  return [
    won,
    remark(result.helped ? t.kind.helped : t.today.under({ medal: t.home[better], time: formatMinutes(par[better]) })),
  ];
}

/** After a weekly board or a warm-up, the key that leads on through the day. */
export function nextStepOfDay(
  { card, runner }: RunOnScreen,
  _next: NextRun,
  results: Listing<Result>,
): JQuery | undefined {
  const { daily, par } = runner.run;
  if (!daily || !par) return undefined;
  const tries = firstTries(results.items);
  const onward = GAMES.indexOf(card) + 1;
  const untried = [...GAMES.slice(onward), ...GAMES.slice(0, onward - 1)].find(({ id }) => !dayTry(tries, daily, id));
  if (untried)
    return button(t.today.next({ game: untried.name() }), () =>
      navigate(dayLink(untried.id, daily), { isOnward: false }),
    );
  return button(t.today.finish, () => {
    const { element } = openDayEnding(daily, results, runner.signal);
    if (tries.get(daily)?.some(isSuccess)) celebrate(element.find('.podium'));
  });
}
