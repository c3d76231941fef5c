import { factsOf } from '../../../core/purpose.ts';
import { isRanked, type Result } from '../../../core/result.ts';
import type { Runner } from '../../../core/runner.ts';
import { formatNumber, formatTime } from '../../../platform/format.ts';
import { CUP } from '../../../ui/controls/icons.ts';
import type { Counter } from '../../../ui/game/play.ts';
import { hidesFigure } from '../../../ui/look/relaxed.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import { levelKey, type Setup } from '../rules/setup.ts';
import { bestResult } from './levels.ts';

/** The record that a run plays against. One that is not filed under its field's level, such as a stage, has none. */
export class BestScore {
  private readonly best?: Result;

  constructor(private readonly runner: Runner<Setup, State>) {
    const { id, setup, purpose } = runner.run;
    if (!factsOf(purpose).level) this.best = bestResult(levelKey(setup), id);
  }

  /** Never where the level has no record yet, the run can set none, or it is measured by time. */
  isBeatenBy(score: number): boolean {
    const toBeat = this.best?.score;
    return toBeat !== undefined && score > toBeat && isRanked(this.runner.resultAt(0));
  }

  counters(): Counter[] {
    const { best } = this;
    const { score } = this.runner.state;
    if (!best || hidesFigure(best)) return [];
    const value =
      best.score === undefined ? formatTime(best.time) : formatNumber(this.isBeatenBy(score) ? score : best.score);
    return [{ icon: CUP, label: t.counters.best, value }];
  }
}
