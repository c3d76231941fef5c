import { firstTries, weeklyTry } from '../../core/daily.ts';
import { isSuccess, type Result } from '../../core/result.ts';
import type { Listing } from '../../platform/storage/listing.ts';
import { button } from '../../ui/controls/buttons.ts';
import { navigate } from '../../ui/navigation/history.ts';
import { openDayEnding } from '../daily/ending.ts';
import { weeklyLink } from '../daily/marks.ts';
import { GAMES } from '../games.ts';
import { celebrate } from './confetti.ts';
import type { NextRun, RunOnScreen } from './run-on-screen.ts';
import { gameTexts } from './texts/index.ts';
import { sheetTexts as t } from './texts/sheets/index.ts';

/** After a weekly board or a warm-up, the key that leads on through the day. */
export function nextStepOfDay(
  { card, runner }: RunOnScreen,
  next: NextRun,
  results: Listing<Result>,
): JQuery | undefined {
  const { daily, par, warmUp } = runner.run;
  if (warmUp) return button(gameTexts.today.forReal, () => next.playWeekly(warmUp));
  if (!daily || !par) return undefined;
  const tries = firstTries(results.items);
  const onward = GAMES.indexOf(card) + 1;
  const untried = [...GAMES.slice(onward), ...GAMES.slice(0, onward - 1)].find(
    ({ id }) => !weeklyTry(tries, daily, id),
  );
  if (untried)
    return button(t.today.next(untried.name()), () => navigate(weeklyLink(untried.id, daily), { isOnward: false }));
  return button(t.today.finish, () => {
    const { element } = openDayEnding(daily, results, runner.signal);
    if (tries.get(daily)?.some(isSuccess)) celebrate(element.find('.podium'));
  });
}
