import { firstTries } from '../../core/daily.ts';
import type { Day } from '../../core/day.ts';
import { isSuccess, type Result } from '../../core/result.ts';
import { markReachedBy, SPANS, trophyFor } from '../../core/trophies.ts';
import { sentences } from '../../platform/lists.ts';
import type { Excerpt } from '../../platform/storage/summary.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { GAMES } from '../games.ts';
import { streakPicture, trophyPicture } from './trophy-art.ts';

/** The trophies that a try at a day's board has won or made finer, and the streak that it has reached. */
export function trophyNews(result: Result, day: Day, { items, summary }: Excerpt): Child {
  if (!result.counts || !isSuccess(result)) return undefined;
  const [before, now] = [items.filter(({ id }) => id !== result.id), items].map(firstTries);
  const won = SPANS.flatMap((span) => {
    const [earlier, trophy] = [before, now].map((tries) => trophyFor(span, day, tries, GAMES.length));
    return trophy && trophy.metal !== earlier?.metal ? trophy : [];
  });
  const days = markReachedBy(day, before, summary);
  const pictures = [...won.map(({ span, metal }) => trophyPicture(span, metal)), days && streakPicture(days)];
  const said = [...won.map(({ span, metal }) => t.trophies[span]({ metal })), days && t.trophies.streak({ days })];
  if (won.length === 0 && !days) return undefined;
  return el('p.trophy-news.cheered', ...pictures.map((each) => each || undefined), el('b', sentences(...said)));
}
