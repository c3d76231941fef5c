import { formatNumber, formatRounds } from '../../../platform/format.ts';
import { CUP } from '../../../ui/controls/icons.ts';
import type { Counter } from '../../../ui/game/play.ts';
import { t } from '../locales/index.ts';
import { winsIn } from '../rules/duel/rules.ts';
import type { State } from '../rules/state.ts';
import { APPLE } from '../view/icons.ts';

export function counterOf({ score, duel, field: { goal } }: State): Counter {
  if (duel) return { icon: CUP, label: t.counters.rounds, value: formatRounds(winsIn(duel.rounds)) };
  if (goal) return { icon: APPLE, label: t.counters.toGo, value: formatNumber(Math.max(0, goal - score)) };
  return { icon: APPLE, label: t.counters.score, value: formatNumber(score) };
}
