import { MOST_STARS } from '../../core/stars.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { describePar, starRow } from '../path/stars.ts';
import { boardName, describePerformance, formatShortDay, isPlainLoss } from '../wording/results.ts';
import { offerOfLessons } from './offer.ts';
import type { RunOnScreen } from './run-on-screen.ts';

function aimOf({ runner }: RunOnScreen): Child[] {
  const { rival, par, stage } = runner.run;
  if (rival?.who === 'friend')
    return [isPlainLoss(rival) ? t.game.anyWin : t.game.toBeat({ figure: describePerformance(rival) })];
  if (!par) return [];
  return stage ? [starRow(MOST_STARS), describePar(par, 'gold')] : [t.today.aim({ time: describePar(par, 'gold') })];
}

function nameOf({ game, runner, stop }: RunOnScreen): string {
  const { setup, daily, par } = runner.run;
  const level = game.rules.level(setup);
  if (stop) return `${t.path.stage({ number: stop.number })} · ${stop.stage.name?.() ?? game.levelName(level)}`;
  return daily && par ? formatShortDay(daily) : boardName(game, { level, daily });
}

/** The line under the clock: what there is to beat, and which board this is. */
export function captionOf(shown: RunOnScreen): Child[] {
  const { card, runner } = shown;
  const offer = runner.run.origin === 'dealt' && runner.isUntouched && offerOfLessons(card);
  const aim = aimOf(shown);
  return offer ? [offer] : [aim.length > 0 && el('b.target', ...aim, ' '), nameOf(shown)];
}
