import type { Runner } from '../../../core/runner.ts';
import { formatNumber, formatTime } from '../../../platform/format.ts';
import { button } from '../../../ui/controls/buttons.ts';
import { figures } from '../../../ui/controls/figures.ts';
import { el } from '../../../ui/dom/elements.ts';
import type { Summary } from '../../../ui/game/play.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { GHOST } from '../view/icons.ts';

function leadOf({ field, status, score, isPiloted, takenOverAt }: State): Summary['lead'] {
  if (isPiloted) return [el('p', t.autopilot.played)];
  if (takenOverAt) return [el('p', t.autopilot.ateFirst({ meals: takenOverAt }))];
  if (!field.goal || status !== 'lost') return undefined;
  // A race that is lost has no figure of its own.
  return [figures([t.summary.apples, t.summary.outOf({ meals: formatNumber(score), goal: formatNumber(field.goal) })])];
}

/** `startRace` is missing where there is no record to race. */
export function summaryOf({ state, time }: Runner<Setup, State>, startRace?: () => void): Summary {
  const { steps, score, meals } = state;
  if (score === 0) return {};
  return {
    lead: leadOf(state),
    details: [
      figures(
        [t.summary.time, formatTime(time)],
        [t.summary.steps, formatNumber(steps)],
        [t.summary.stepsPerMeal, formatNumber(meals[0] / score, 1)],
      ),
      startRace && button(t.ghost.raceBest, startRace, GHOST),
    ],
  };
}
