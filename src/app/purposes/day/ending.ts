import { dayTry, firstTries, verdictOf } from '../../../core/daily.ts';
import { rewardsReasoning } from '../../../core/par.ts';
import type { PurposeOf } from '../../../core/purpose.ts';
import { isSuccess } from '../../../core/result.ts';
import { formatTime } from '../../../platform/format.ts';
import { AGAIN } from '../../../ui/controls/icons.ts';
import type { Child } from '../../../ui/dom/elements.ts';
import { el } from '../../../ui/dom/elements.ts';
import { t } from '../../../ui/locales/index.ts';
import { navigate } from '../../../ui/navigation/history.ts';
import { openDayEnding } from '../../daily/ending.ts';
import { dayLink, medal } from '../../daily/marks.ts';
import { trophyNews } from '../../daily/trophies.ts';
import { GAMES } from '../../games.ts';
import { celebrate } from '../../play/ending/confetti.ts';
import { contestNews, winnerOf } from '../contest.ts';
import { streakNews } from '../news.ts';
import { againKey, onwardKey, remark } from '../parts.ts';
import type { Ending, EndingFacts } from '../purpose.ts';

type Facts = EndingFacts<PurposeOf<'day'>>;

/** The medal, and what the next one takes. */
function medalNews({ shown, result }: Facts): Child[] {
  const { par } = result.purpose;
  if (!isSuccess(result)) return [];
  if (!result.counts)
    return [remark(shown.isUnmeasured ? t.kind.practice : t.today.noMedal({ time: formatTime(par.gold) }))];
  const verdict = verdictOf(result);
  const won = el('b.medal-won', medal(verdict), t.home[verdict]).toggleClass('cheered', verdict === 'gold');
  if (verdict === 'gold' || shown.isUnmeasured) return [won];
  if (verdict === 'bronze' && !result.helped && rewardsReasoning(par)) return [won, remark(t.today.noMistake)];
  const better = verdict === 'silver' ? 'gold' : 'silver';
  return [won, remark(result.helped ? t.kind.helped : t.today.under({ medal: better, time: formatTime(par[better]) }))];
}

/** To the day's next board, or to its end. */
function keyThroughDay({ shown: { card, runner }, result, results }: Facts): JQuery {
  const day = result.purpose.id;
  const tries = firstTries(results.items);
  const onward = GAMES.indexOf(card) + 1;
  const untried = [...GAMES.slice(onward), ...GAMES.slice(0, onward - 1)].find(({ id }) => !dayTry(tries, day, id));
  if (untried)
    return onwardKey(t.today.next({ game: untried.name() }), () =>
      navigate(dayLink(untried.id, day), { isOnward: false }),
    );
  return onwardKey(t.today.finish, () => {
    const { element, signal } = openDayEnding(day, results, runner.signal);
    if (tries.get(day)?.some(isSuccess)) celebrate(element.find('.podium'), signal);
  });
}

export function dayEnding(facts: Facts): Ending {
  const { next, result, results } = facts;
  const { rival } = result.purpose;
  return {
    headline: rival && winnerOf(result, rival, 'friend'),
    news: [...medalNews(facts), streakNews(result, results), ...(rival ? contestNews(result, rival, 'friend') : [])],
    gifts: trophyNews(result, result.purpose.id, results),
    shareLabel: rival?.from && t.friends.sendAnswer,
    keys: [againKey(next, t.path.again, AGAIN)],
    mainKey: keyThroughDay(facts),
  };
}
