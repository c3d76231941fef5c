import type { Rival } from '../../core/performance.ts';
import type { Player } from '../../core/player.ts';
import type { PurposeOf } from '../../core/purpose.ts';
import type { Result } from '../../core/result.ts';
import { beats, isSuccess } from '../../core/result.ts';
import { sideOf, winnerOfRound } from '../../core/rounds.ts';
import { badge } from '../../ui/controls/figures.ts';
import { CHECK } from '../../ui/controls/icons.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import { t } from '../../ui/locales/index.ts';
import { hidesFigure } from '../../ui/look/relaxed.ts';
import { bareNameOf, nameOfFriend } from '../friends/names.ts';
import { describeRound, tallyToCome } from '../friends/tally.ts';
import { describePerformance, describeWithAids, isPlainLoss } from '../wording/results.ts';
import { tieBreak } from './news.ts';
import { againBarKey, againKey, aidOf, remark, sameBoard } from './parts.ts';
import type { PurposeRules } from './purpose.ts';

// A run against an earlier game on its board: a friend's, a replay's or the player's own best.

type RivalKind = keyof typeof t.result.rival;

/** `unfair` is a result that would win or draw, had it not been helped or the board known. */
function contestOf(result: Result, rival: Rival): 'won' | 'lost' | 'draw' | 'unfair' {
  if (beats(rival, result)) return 'lost';
  if (isSuccess(result) && (result.helped || !result.counts)) return 'unfair';
  return beats(result, rival) ? 'won' : 'draw';
}

/** Where time does not count, nothing beats a game with no mistake. */
export const isFlawless = ({ isUntimed, mistakes }: Rival): boolean => isUntimed === true && mistakes === 0;

export function aimAgainst(rival: Rival): string {
  if (isPlainLoss(rival)) return t.game.anyWin;
  return (isFlawless(rival) ? t.game.toMatch : t.game.toBeat)({ figure: describePerformance(rival) });
}

/** Before a round with a friend, how it stands. */
export const withTally = (sentence: string, { from }: Rival): Child =>
  from ? el('span', tallyToCome(from), sentence) : sentence;

export function friendsGreeting(rival: Rival): string {
  if (hidesFigure(rival))
    return t.friends.wonHere({ name: rival.from ? nameOfFriend(rival.from) : t.friends.nameless });
  if (rival.from && bareNameOf(rival.from)) {
    const name = nameOfFriend(rival.from);
    return isPlainLoss(rival)
      ? t.friends.lostHere({ name })
      : t.friends.greeting({ name, figure: describeWithAids(rival) });
  }
  if (isPlainLoss(rival)) return t.challenge.lostHere;
  const figure = describeWithAids(rival);
  if (isFlawless(rival)) return t.challenge.flawless({ figure });
  if (rival.known === 'practice') return t.challenge.knownBoard({ figure });
  return rival.log === undefined ? t.challenge.unchecked({ figure }) : t.challenge.checked({ figure });
}

export function winnerOf(result: Result, rival: Rival, kind: RivalKind): string {
  // The round was decided at the first try, perhaps the other way.
  if (rival.from) return result.counts ? describeRound({ result, theirs: rival }, rival.from) : t.kind.practice;
  const { won, lost } = t.result.rival[kind];
  const draw = isPlainLoss(result) ? t.result.noWinner : t.result.draw;
  return { won, lost, draw, unfair: t.result.noWinner }[contestOf(result, rival)];
}

/** Each figure stands by its player's name: beside "Ana wins" the player's own would pass for hers. */
function roundNews(result: Result, rival: Rival, friend: Player): Child[] {
  const told = (name: string, side: Rival): JQuery =>
    remark(t.friends.figure({ name, figure: describeWithAids(side) }));
  const figures =
    hidesFigure(rival) || hidesFigure(result)
      ? [result.helped && remark(t.kind.helped)]
      : [el('span.sides', told(nameOfFriend(friend), rival), ' ', told(t.friends.you, sideOf(result)))];
  const hasWon = winnerOfRound({ result, theirs: rival }) === 'player';
  return [tallyToCome(friend).toggleClass('cheered', hasWon), ...figures, tieBreak(result, rival)];
}

export function contestNews(result: Result, rival: Rival, kind: RivalKind): Child[] {
  if (rival.from) return roundNews(result, rival, rival.from);
  if (isPlainLoss(rival)) return [remark(t.result.friendLost)];
  const contest = contestOf(result, rival);
  if (hidesFigure(rival)) return [contest === 'unfair' && remark(t.kind[aidOf(result)])];
  const figure = describeWithAids(rival);
  const words = t.result.rival[kind];
  if (rival.isUntimed && contest !== 'unfair')
    return [remark(t.result.friendsFigure({ figure })).toggleClass('cheered', contest === 'won')];
  if (contest === 'lost') return [remark(words.ahead({ figure })), tieBreak(result, rival)];
  if (contest === 'draw') return [remark(words.draw({ figure }))];
  if (contest === 'won') return [badge(words.beaten({ figure }), CHECK).addClass('cheered'), tieBreak(result, rival)];
  return [remark(words.unfair({ aid: aidOf(result), figure }))];
}

/** For a board that is tried again and again, against a figure where it has one. */
export function contestAgainst(
  kind: RivalKind,
): Pick<PurposeRules<PurposeOf<'against' | 'made'>>, 'barKeys' | 'again' | 'ending' | 'award'> {
  return {
    barKeys: (next) => [againBarKey(next)],
    again: sameBoard,
    ending({ next, result }) {
      const { rival } = result.purpose;
      return {
        headline: rival && winnerOf(result, rival, kind),
        news: rival ? contestNews(result, rival, kind) : [],
        mainKey: againKey(
          next,
          result.outcome === 'won' && !(rival && beats(rival, result)) ? t.result.playAgain : t.path.tryAgain,
        ),
      };
    },
    award: (result) => result.purpose.rival && { text: winnerOf(result, result.purpose.rival, kind) },
  };
}
