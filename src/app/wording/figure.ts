import type { Performance } from '../../core/run.ts';
import { formatNumber, formatTime } from '../../platform/format.ts';

/** A score or a time, whichever `like` is measured by. */
export const formatLike = (like: Performance, value: number): string =>
  like.score === undefined ? formatTime(value) : formatNumber(value);

export const formatFigure = (performance: Performance): string =>
  formatLike(performance, performance.score ?? performance.time);
