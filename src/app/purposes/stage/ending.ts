import type { PurposeOf } from '../../../core/purpose.ts';
import type { Result } from '../../../core/result.ts';
import { MOST_STARS, starsIn, starsOf } from '../../../core/stars.ts';
import { formatExactTime } from '../../../platform/format.ts';
import { AGAIN } from '../../../ui/controls/icons.ts';
import type { Child } from '../../../ui/dom/elements.ts';
import { el } from '../../../ui/dom/elements.ts';
import { isFinished } from '../../../ui/game/path.ts';
import { t } from '../../../ui/locales/index.ts';
import { giftRow } from '../../path/gift-row.ts';
import type { PlacedStage } from '../../path/stages.ts';
import { goToPath, stageWithId } from '../../path/stages.ts';
import { describePar, starRow } from '../../path/stars.ts';
import { againKey, aidOf, onwardKey, remark } from '../parts.ts';
import type { Ending, EndingFacts } from '../purpose.ts';

type Facts = EndingFacts<PurposeOf<'stage'>>;

/** Why there are no more stars. */
function shortfall({ shown, result }: Facts, stars: number): Child {
  if (stars === MOST_STARS) return undefined;
  if (result.helped || !result.counts) return remark(t.path.oneStar({ aid: aidOf(result) }));
  if (shown.isUnmeasured) return undefined;
  return remark(
    t.path.within({ stars: stars + 1, par: describePar(result.purpose.par, stars === 1 ? 'silver' : 'gold') }),
  );
}

function starNews(facts: Facts): Child[] {
  const { shown, result } = facts;
  const stars = starsOf(result);
  if (stars === 0) return [];
  const moves = result.purpose.par.inMoves && el('b', t.path.moves({ count: result.moves }));
  // A match's own figure is its rounds.
  const time = result.match && el('b', formatExactTime(result.time));
  const row = starRow(stars).toggleClass('cheered', stars === MOST_STARS);
  return [row, !shown.isUnmeasured && (moves || time), shortfall(facts, stars)];
}

/** The chapter's gifts, where this result is the one that finished it. */
function newGifts({ chapter }: PlacedStage, { result, results }: Facts): Child {
  const finishes = (known: readonly Result[]): boolean => isFinished(chapter, starsIn(result.game, known));
  if (finishes(results.items.filter(({ id }) => id !== result.id)) || !finishes(results.items)) return undefined;
  return el(
    '.new-gifts',
    el('b', t.path.chapterDone({ name: chapter.name() })),
    ...chapter.gifts.map((gift) => giftRow(gift, true)),
  );
}

export function stageEnding(facts: Facts): Ending {
  const { shown, next, result } = facts;
  const placed = stageWithId(shown.game, result.purpose.id);
  const news = starNews(facts);
  if (!placed || result.outcome !== 'won') return { news, hidesShare: true, mainKey: againKey(next, t.path.tryAgain) };
  return {
    news,
    hidesShare: true,
    gifts: newGifts(placed, facts),
    keys: [againKey(next, t.path.again, AGAIN)],
    mainKey: placed.isLast
      ? onwardKey(t.path.see, () => goToPath(result.game))
      : onwardKey(t.path.next, () => next.follow(`stage=${placed.number + 1}`)),
  };
}
