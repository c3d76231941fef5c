import type { PurposeOf } from '../../../core/purpose.ts';
import { dayName } from '../../wording/results.ts';
import { contestNews, winnerOf } from '../contest.ts';
import { purpose as free } from '../free/index.ts';
import { streakNews } from '../news.ts';
import type { PurposeRules } from '../purpose.ts';

/** A daily board of the first release. None is dealt any more, but stored ones are finished, shown and replayed. */
export const purpose: PurposeRules<PurposeOf<'old-daily'>> = {
  ...free,
  counts: 'first try',
  name: ({ day }) => dayName(day),
  intro: (run) => ({ caption: [dayName(run.purpose.day)] }),
  ending(facts) {
    const { result, results } = facts;
    const { rival } = result.purpose;
    const own = free.ending(facts);
    return {
      ...own,
      headline: rival && winnerOf(result, rival, 'friend'),
      news: [streakNews(result, results), ...(rival ? contestNews(result, rival, 'friend') : own.news)],
    };
  },
};
