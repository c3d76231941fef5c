import { DAILY_LEVEL, isRanked, type Result } from '../../../core/result.ts';
import type { Runner } from '../../../core/runner.ts';
import { formatMinutes, formatNumber } from '../../../platform/format.ts';
import { CUP } from '../../../ui/controls/icons.ts';
import type { Counter } from '../../../ui/game/play.ts';
import type { State } from '../rules/rules.ts';
import { levelKey, type Setup } from '../rules/setup.ts';
import { t } from '../texts/index.ts';
import { bestResult } from './levels.ts';

/** The record that a run plays against. The daily boards share one, and a run with a par has none. */
export class BestScore {
  private readonly best?: Result;

  constructor(private readonly runner: Runner<Setup, State>) {
    const { id, setup, daily, par, warmUp } = runner.run;
    if (!par && !warmUp) this.best = bestResult(daily ? DAILY_LEVEL : levelKey(setup), id);
  }

  /** Never where the level has no record yet, the run can set none, or it is measured by time. */
  isBeatenBy(score: number): boolean {
    const toBeat = this.best?.score;
    return toBeat !== undefined && score > toBeat && isRanked(this.runner.resultAt(0));
  }

  counters(): Counter[] {
    const { best } = this;
    const { score } = this.runner.state;
    if (!best) return [];
    const value =
      best.score === undefined ? formatMinutes(best.time) : formatNumber(this.isBeatenBy(score) ? score : best.score);
    return [{ icon: CUP, label: t.best, value }];
  }
}
