import { formatNumber } from '../../../platform/format.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { Summary } from '../../../ui/game/play.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import { mealsToFill } from '../rules/state.ts';
import { crashText } from '../view/message.ts';

/** How the game ended, and what the result's own figure leaves out. */
export function summaryOf(state: State): Summary {
  const { field, status, halt, score, isPiloted, takenOverAt } = state;
  const isBeetle = field.traits.includes('moving');
  const sentences = [
    halt === 'crashed' && crashText(state),
    status === 'won' && mealsToFill(state) <= 0 && t.summary.full,
    // A race that is lost has no figure of its own.
    status === 'lost' && field.goal && t.summary.outOf({ meals: formatNumber(score), goal: field.goal, isBeetle }),
    isPiloted ? t.autopilot.played : takenOverAt && t.autopilot.ateFirst({ meals: takenOverAt }),
  ].filter(Boolean);
  return { lead: [sentences.length > 0 && el('p', sentences.join(' '))] };
}
