import type { Runner } from '../../../core/runner.ts';
import { formatMinutes, formatNumber } from '../../../platform/format.ts';
import { button } from '../../../ui/controls/buttons.ts';
import { figures } from '../../../ui/controls/figures.ts';
import type { Summary } from '../../../ui/game/play.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { GHOST } from '../view/icons.ts';

/** `startRace` is missing where there is no record to race. */
export function summaryOf({ state, time }: Runner<Setup, State>, startRace?: () => void): Summary {
  const { field, status, steps, score, meals } = state;
  if (score === 0) return {};
  return {
    // A race that is lost has no figure of its own.
    lead:
      field.goal && status === 'lost'
        ? [figures([t.summary.apples, t.summary.outOf({ meals: formatNumber(score), goal: formatNumber(field.goal) })])]
        : undefined,
    details: [
      figures(
        [t.summary.time, formatMinutes(time)],
        [t.summary.steps, formatNumber(steps)],
        [t.summary.stepsPerMeal, formatNumber(meals[0] / score, 1)],
      ),
      startRace && button(t.ghost.raceBest, startRace, GHOST),
    ],
  };
}
