import type { Result } from '../../core/result.ts';
import { MOST_STARS, starsIn, starsOf } from '../../core/stars.ts';
import { formatTime } from '../../platform/format.ts';
import { button } from '../../ui/controls/buttons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import { isFinished } from '../../ui/game/path.ts';
import { t } from '../../ui/locales/index.ts';
import { giftRow } from '../path/gift-row.ts';
import { describePar, starRow } from '../path/stars.ts';
import { goToPath, type Stop } from '../path/stops.ts';
import { remark } from './result-news.ts';
import type { NextRun } from './run-on-screen.ts';

/** Why there are no more stars. */
function shortfall(result: Result, stars: number): Child {
  const { par, helped, origin } = result;
  if (!par || stars === MOST_STARS) return undefined;
  if (helped || origin === 'practice') return remark(t.path.oneStar({ aid: t.kind[helped ? 'helped' : 'practice'] }));
  return remark(
    t.path.within({
      stars: t.path.stars({ count: stars + 1 }),
      par: describePar(par, stars === 1 ? 'silver' : 'gold'),
    }),
  );
}

export function stageNews(result: Result): Child[] {
  const stars = starsOf(result);
  if (stars === 0) return [];
  const moves = result.par?.inMoves && el('b', t.path.moves({ count: result.moves }));
  // A match's own figure is its rounds.
  const time = result.match && el('b', formatTime(result.time));
  return [starRow(stars).toggleClass('cheered', stars === MOST_STARS), moves || time, shortfall(result, stars)];
}

/** The chapter's gifts, where this result is the one that finished it. */
export function newGifts({ chapter }: Stop, result: Result, results: readonly Result[]): Child {
  const others = results.filter(({ id }) => id !== result.id);
  const finishes = (known: readonly Result[]): boolean => isFinished(chapter, starsIn(result.game, known));
  if (finishes(others) || !finishes(results)) return undefined;
  return el(
    '.new-gifts',
    el('b', t.path.chapterDone({ name: chapter.name() })),
    ...chapter.gifts.map((gift) => giftRow(gift, true)),
  );
}

/** After a win, the key that leads on along the path. */
export function nextStepOfPath({ number, isLast }: Stop, next: NextRun, { game, outcome }: Result): JQuery | undefined {
  if (outcome !== 'won') return undefined;
  if (isLast) return button(t.path.see, () => goToPath(game));
  return button(t.path.next, () => next.follow(`stage=${number + 1}`));
}
