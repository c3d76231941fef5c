import { dayStart } from '../../core/day.ts';
import { DAILY_LEVEL, isWonAtOnce, PATH_LEVEL, type Result, WEEKLY_LEVEL } from '../../core/result.ts';
import type { Match } from '../../core/rules.ts';
import type { Performance, Rival } from '../../core/run.ts';
import { formatDate, formatRounds, formatTime } from '../../platform/format.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from '../../ui/locales/index.ts';

export const formatDay = (day: string, options: Intl.DateTimeFormatOptions): string =>
  formatDate(dayStart(day), { ...options, timeZone: 'UTC' });

export const formatShortDay = (day: string): string => formatDay(day, { day: 'numeric', month: 'short' });

export function levelName(game: Game, level: string): string {
  if (level === PATH_LEVEL) return t.home.path;
  if (level === WEEKLY_LEVEL) return t.today.level;
  return level === DAILY_LEVEL ? t.kind.daily : game.levelName(level);
}

export function boardName(game: Game, { level, daily }: Pick<Result, 'level' | 'daily'>): string {
  return daily ? `${t.kind.daily} · ${formatShortDay(daily)}` : levelName(game, level);
}

/** A loss that left no score to compare. */
export const isPlainLoss = ({ outcome, score, match }: Performance): boolean =>
  outcome === 'lost' && score === undefined && !match;

/** Who won a match that has ended. Between two people it speaks to neither. */
function describeWinner({ wins: [first, second], isShared }: Match): string {
  if (first === second) return t.result.drawn;
  if (isShared) return t.result.playerWins({ seat: first > second ? 1 : 2 });
  return first > second ? t.result.won : t.result.rivalWins;
}

export function describeOutcome({ outcome, match }: Performance): string {
  if (match) return describeWinner(match);
  return outcome === 'won' ? t.result.won : t.result.lost;
}

/** `24 points`, `12.34 s`, `3–1`, or `Lost`. */
export function describePerformance(performance: Performance): string {
  if (performance.match && performance.outcome !== 'abandoned') return formatRounds(performance.match.wins);
  if (performance.score !== undefined && performance.outcome !== 'abandoned')
    return t.result.points({ points: performance.score });
  return performance.outcome === 'won' ? formatTime(performance.time) : t.outcome[performance.outcome];
}

/** Why a result sets no record, where it does not. */
export function unrankedReason(result: Result): string | undefined {
  const { origin, helped } = result;
  if (origin === 'given' || origin === 'practice') return t.kind[origin];
  if (helped) return t.kind.helped;
  return isWonAtOnce(result) ? t.kind.atOnce : undefined;
}

type Aided = Performance & Pick<Rival, 'origin'>;

/** Whatever made a result easier to get, such as `practice, with help`. Empty for a fair one. */
export const describeAids = ({ origin, helped }: Aided): string =>
  [origin && t.kind[origin], helped && t.kind.helped].filter(Boolean).join(', ').toLowerCase();

export function describeWithAids(performance: Aided): string {
  const aids = describeAids(performance);
  return describePerformance(performance) + (aids && ` (${aids})`);
}
