import { firstTries } from '../../core/daily.ts';
import { localDay } from '../../core/day.ts';
import { beats, bestOf, isRanked, isSuccess, ofLevel, type Result } from '../../core/result.ts';
import type { Performance, Rival } from '../../core/run.ts';
import { levelStats } from '../../core/stats.ts';
import { formatTime } from '../../platform/format.ts';
import type { Listing } from '../../platform/storage/listing.ts';
import { badge } from '../../ui/controls/figures.ts';
import { CHECK, CUP, FLAME } from '../../ui/controls/icons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { describeStreak } from '../daily/marks.ts';
import { formatFigure } from '../wording/figure.ts';
import { describeAids, describeOutcome, describePerformance, isPlainLoss, unrankedReason } from '../wording/results.ts';
import { contestOf } from './contest.ts';

export const remark = (text: string): JQuery => el('span.soft', text);

const wordsAbout = ({ who, isReplay }: Rival) => t.result.rival[isReplay ? 'replay' : who];

/** Why one of two equal scores is the better. */
function tieBreak(own: Performance, other: Performance | undefined): Child {
  if (own.score === undefined || own.score !== other?.score || own.time === other.time) return undefined;
  const explain = own.time < other.time ? t.result.tieWon : t.result.tieLost;
  return remark(explain({ own: formatTime(own.time), other: formatTime(other.time) }));
}

function againstRival(result: Result, rival: Rival): Child[] {
  if (isPlainLoss(rival)) return [remark(t.result.friendLost)];
  const figure = describePerformance(rival);
  const words = wordsAbout(rival);
  const contest = contestOf(result, rival);
  if (contest === 'lost') return [remark(words.ahead({ figure })), tieBreak(result, rival)];
  if (contest === 'draw') return [remark(words.draw({ figure }))];
  if (contest === 'won') return [badge(words.beaten({ figure }), CHECK).addClass('cheered'), tieBreak(result, rival)];
  return [remark(words.unfair({ aid: t.kind[result.helped ? 'helped' : 'practice'], figure }))];
}

function againstBest(result: Result, levelResults: readonly Result[]): Child[] {
  const reason = unrankedReason(result);
  if (reason) return [remark(t.result.noRecord({ reason }))];
  const best = bestOf(levelResults.filter(({ id }) => id !== result.id));
  return [
    best && !beats(result, best) && remark(t.result.best({ figure: formatFigure(best) })),
    tieBreak(result, best),
  ];
}

/** Who won, where there was someone to beat. */
export function headlineOf(result: Result, rival?: Rival): string {
  if (rival) {
    const { won, lost } = wordsAbout(rival);
    const draw = isPlainLoss(result) ? t.result.noWinner : t.result.draw;
    return { won, lost, draw, unfair: t.result.noWinner }[contestOf(result, rival)];
  }
  return result.outcome === 'won' || result.score === undefined ? describeOutcome(result) : t.game.result;
}

/** What is new about a result, among all that are known. */
export function newsOf(result: Result, { items: results, isWhole }: Listing<Result>, rival?: Rival): Child[] {
  const levelResults = ofLevel(results, result.game, result.level);
  const { best, streak } = levelStats(levelResults);
  const isDailySolved = result.origin === 'daily' && isSuccess(result);
  const days = isDailySolved && describeStreak(firstTries(results), localDay(new Date()), isWhole);
  const badges = [
    best?.id === result.id && badge(t.result.record, CUP).addClass('cheered'),
    days && badge(days, FLAME),
    !days && isRanked(result) && streak > 1 && badge(t.result.winStreak({ wins: streak }), FLAME),
  ];
  if (rival) {
    const aids = describeAids(rival);
    return [...badges, ...againstRival(result, rival), aids !== '' && remark(t.result.friendsAids({ aids }))];
  }
  return isSuccess(result) && !result.par && !result.match ? [...badges, ...againstBest(result, levelResults)] : badges;
}
