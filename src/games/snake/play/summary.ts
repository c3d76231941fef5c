import type { Runner } from '../../../core/runner.ts';
import { formatMinutes, formatNumber } from '../../../platform/format.ts';
import { button } from '../../../ui/controls/buttons.ts';
import { figures } from '../../../ui/controls/figures.ts';
import type { Summary } from '../../../ui/game/play.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { t as fieldTexts } from '../texts/index.ts';
import { sheetTexts as t } from '../texts/sheets/index.ts';
import { GHOST } from '../view/icons.ts';

/** `startRace` is missing where there is no record to race. */
export function summaryOf({ state, time }: Runner<Setup, State>, startRace?: () => void): Summary {
  const { field, status, steps, score, meals } = state;
  if (score === 0) return {};
  return {
    // A race that is lost has no figure of its own.
    lead: field.goal && status === 'lost' ? [figures([t.apples, fieldTexts.outOf(score, field.goal)])] : undefined,
    details: [
      figures(
        [t.time, formatMinutes(time)],
        [t.steps, formatNumber(steps)],
        [t.stepsPerMeal, formatNumber(meals[0] / score, 1)],
      ),
      startRace && button(t.raceBest, startRace, GHOST),
    ],
  };
}
