import * as v from 'valibot';
import { readChallenge } from '../../../core/challenge.ts';
import type { Day } from '../../../core/day.ts';
import { accept, refuse } from '../../../core/outcome.ts';
import { type PurposeOf, slotOf } from '../../../core/purpose.ts';
import { dayOf } from '../../../core/result.ts';
import { boardHash } from '../../../core/rules.ts';
import { sentences } from '../../../platform/lists.ts';
import { listReplayIds, readReplay } from '../../../platform/storage/replays.ts';
import { allResults } from '../../../platform/storage/results.ts';
import { savesOf } from '../../../platform/storage/saves.ts';
import { button } from '../../../ui/controls/buttons.ts';
import type { GameCard } from '../../../ui/game/card.ts';
import type { Game } from '../../../ui/game/game.ts';
import { t } from '../../../ui/locales/index.ts';
import { friendLink } from '../../friends/friends.ts';
import { playerIdSetting } from '../../friends/names.ts';
import { receiveAnswers } from '../../friends/receive.ts';
import { stageWithSetup, titleOf } from '../../path/stages.ts';
import { isPlainLoss } from '../../wording/results.ts';
import { aimAgainst, contestNews, friendsGreeting, winnerOf, withTally } from '../contest.ts';
import { dealDay } from '../day/index.ts';
import { purpose as free } from '../free/index.ts';
import { againKey, captionOf, levelNameOf, sameBoardKey } from '../parts.ts';
import type { Linked, PurposeRules } from '../purpose.ts';

/** Results of earlier releases name no dealt board, but their replays hold it. */
async function isInOldReplays(setup: unknown, day: Day | undefined, card: GameCard, { rules }: Game): Promise<boolean> {
  const [level, board] = [rules.level(setup), boardHash(rules, setup)];
  const kept = new Set((await listReplayIds()).items);
  const unnamed = (await allResults()).filter(
    (result) =>
      result.board === undefined &&
      result.game === card.id &&
      (result.level === level || result.purpose.kind === 'old-daily' || (day && dayOf(result.purpose) === day)) &&
      kept.has(result.id),
  );
  const replays = await Promise.all(unnamed.map(({ id }) => readReplay(id).catch(() => undefined)));
  return replays.some((run) => run && v.is(rules.setupSchema, run.setup) && boardHash(rules, run.setup) === board);
}

async function dealChallenge(code: string, card: GameCard, game: Game): Promise<Linked> {
  // A friend's page leads back to their board by its save's id.
  const saved = savesOf(card.id).find(({ purpose }) => slotOf(purpose) === `challenge ${code}`);
  if (saved) return accept({ setup: saved.setup, purpose: saved.purpose });
  const read = await readChallenge(code, card.id, game.rules);
  if (!read.ok) return refuse(t.challenge[read.problem]);
  const { setup, daily, letter } = read.value;
  const from = letter.from?.id === playerIdSetting.get() ? undefined : letter.from;
  if (from && (await receiveAnswers(letter))) return accept({ elsewhere: friendLink(from.id) });
  const rival = { ...read.value.rival, ...(from && { from }) };
  const board = boardHash(game.rules, setup);
  // A link's word that it holds a day's board is checked, not believed.
  const day = daily && (await dealDay(daily, card, game).catch(() => undefined));
  if (day && boardHash(game.rules, day.setup) === board) return accept({ setup, purpose: { ...day.purpose, rival } });
  const counts = !(await isInOldReplays(setup, daily, card, game));
  return accept({ setup, purpose: { kind: 'challenge', id: String(board), rival }, counts });
}

/** A friend's board, with their result to beat. */
export const purpose: PurposeRules<PurposeOf<'challenge'>> = {
  ...free,
  link: {
    parameter: 'challenge',
    deal: (parameters, card, game) => dealChallenge(parameters.get('challenge') ?? '', card, game),
  },
  counts: 'first try',
  name: (_, game, level) => `${t.purpose.challenge} · ${game.levelName(level)}`,
  intro(run, _, game) {
    const { rival } = run.purpose;
    const stage = stageWithSetup(game, run.setup);
    const greeting = sentences(run.counts ? friendsGreeting(rival) : t.game.notFirstTry, stage?.note?.());
    const caption = captionOf(stage ? titleOf(game, stage) : levelNameOf(game, run), aimAgainst(rival));
    return { caption, briefing: withTally(greeting, rival), stage };
  },
  // The one try stays in sight until it is over.
  barKeys: () => [],
  costOf: () => t.cost.contest,
  ending({ next, result }) {
    const { rival } = result.purpose;
    const { from } = rival;
    return {
      headline: winnerOf(result, rival, 'friend'),
      news: contestNews(result, rival, 'friend'),
      shareLabel: from && t.friends.sendAnswer,
      otherKey: isPlainLoss(result) ? sameBoardKey(next) : undefined,
      mainKey: from
        ? button(t.friends.nextBoard, () => next.follow(`rematch=${from.id}`)).attr('data-action', 'new')
        : againKey(next, t.game.newGame),
    };
  },
  award: (result) => ({ text: winnerOf(result, result.purpose.rival, 'friend') }),
};
