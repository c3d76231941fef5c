import { formatNumber, formatTime } from '../../../platform/format.ts';
import { sentences } from '../../../platform/lists.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { Summary } from '../../../ui/game/play.ts';
import { relaxedSetting } from '../../../ui/look/relaxed.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import { CRASH_COST } from '../rules/second-chances.ts';
import { mealsToFill } from '../rules/state.ts';
import { crashText } from '../view/message.ts';

/** How the game ended, and what the result's own figure leaves out. */
export function summaryOf(state: State): Summary {
  const { field, status, halt, score, isPiloted, takenOverAt } = state;
  const crashes = state.chances?.crashes ?? 0;
  const isBeetle = field.traits.includes('moving');
  const said = [
    halt === 'crashed' && crashText(state),
    crashes > 0 &&
      !relaxedSetting.get() &&
      t.summary.crashes({ count: crashes, time: formatTime(crashes * CRASH_COST) }),
    status === 'won' && mealsToFill(state) <= 0 && t.summary.full,
    // A race that is lost has no figure of its own.
    status === 'lost' && field.goal && t.summary.outOf({ meals: formatNumber(score), goal: field.goal, isBeetle }),
    isPiloted ? t.autopilot.played : takenOverAt && t.autopilot.ateFirst({ meals: takenOverAt }),
  ].filter(Boolean);
  return { lead: [said.length > 0 && el('p', sentences(...said))] };
}
