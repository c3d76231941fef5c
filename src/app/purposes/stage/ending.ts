import { rewardsReasoning } from '../../../core/par.ts';
import type { PurposeOf } from '../../../core/purpose.ts';
import { MOST_STARS, type Stars, starsIn, starsOf } from '../../../core/stars.ts';
import { formatExactTime } from '../../../platform/format.ts';
import { AGAIN } from '../../../ui/controls/icons.ts';
import type { Child } from '../../../ui/dom/elements.ts';
import { el } from '../../../ui/dom/elements.ts';
import { isFinished } from '../../../ui/game/path.ts';
import { t } from '../../../ui/locales/index.ts';
import { finaleHeadline, trophyScene } from '../../path/finale.ts';
import { giftRow } from '../../path/gift-row.ts';
import { hasTrophy, hasWonAll } from '../../path/progress.ts';
import type { PlacedStage } from '../../path/stages.ts';
import { goToPath, stagesOf, stageWithId } from '../../path/stages.ts';
import { describePar, starRow } from '../../path/stars.ts';
import { isLesson } from '../../play/wiring/run-on-screen.ts';
import { againKey, aidOf, onwardKey, remark } from '../parts.ts';
import type { Ending, EndingFacts } from '../purpose.ts';
import { termsMet } from './terms.ts';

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
  if (rewardsReasoning(result.purpose.par)) return [termsMet(result).toggleClass('cheered', stars === MOST_STARS)];
  const moves = result.purpose.par.inMoves && el('b', t.path.moves({ count: result.moves }));
  // A match's own figure is its rounds.
  const time = result.match && el('b', formatExactTime(result.time));
  const row = starRow(stars).toggleClass('cheered', stars === MOST_STARS);
  return [row, !shown.isUnmeasured && (moves || time), shortfall(facts, stars)];
}

/** Whether this result is the one that made something true of the player's stars. */
function bringsAbout(holds: (stars: Stars) => boolean, { result, results }: Facts): boolean {
  const others = results.items.filter(({ id }) => id !== result.id);
  return holds(starsIn(result.game, results.items)) && !holds(starsIn(result.game, others));
}

function newGifts({ chapter }: PlacedStage, facts: Facts): Child {
  if (!bringsAbout((stars) => isFinished(chapter, stars), facts)) return undefined;
  return el(
    '.new-gifts',
    el('b', t.path.chapterDone({ name: chapter.name() })),
    ...chapter.gifts.map((gift) => giftRow(gift, true)),
  );
}

/** For the first win of the last stage, and for the win that leaves no stage unwon. */
function newFinale(facts: Facts): { headline: string; banner: JQuery } | undefined {
  const { shown, result, results } = facts;
  const stages = stagesOf(shown.game);
  const isNews = [hasTrophy, hasWonAll].some((holds) => bringsAbout((stars) => holds(stages, stars), facts));
  const finale = shown.game.path?.finale;
  if (!isNews || !finale) return undefined;
  return {
    headline: finaleHeadline(stages, starsIn(result.game, results.items)),
    banner: el(
      'span.finale.cheered',
      { 'data-land': 'finale' },
      trophyScene(finale, true),
      el('b', finale.trophyName()),
      el('span', finale.praise()),
    ),
  };
}

export function stageEnding(facts: Facts): Ending {
  const { shown, next, result } = facts;
  const placed = stageWithId(shown.game, result.purpose.id);
  const news = starNews(facts);
  if (!placed || result.outcome !== 'won') return { news, hidesShare: true, mainKey: againKey(next, t.path.tryAgain) };
  const finale = newFinale(facts);
  return {
    headline: finale?.headline,
    news: [finale?.banner, ...news],
    hidesShare: true,
    gifts: newGifts(placed, facts),
    // A lesson with all its stars has nothing more to give.
    keys: isLesson(shown) && starsOf(result) === MOST_STARS ? [] : [againKey(next, t.path.again, AGAIN)],
    mainKey:
      finale || placed.isLast
        ? onwardKey(t.path.see, () => goToPath(result.game))
        : onwardKey(t.path.next, () => next.follow(`stage=${placed.number + 1}`)),
  };
}
