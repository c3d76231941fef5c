import * as v from 'valibot';
import { readChallenge } from '../../../core/challenge.ts';
import { accept, refuse } from '../../../core/outcome.ts';
import type { PurposeOf } from '../../../core/purpose.ts';
import { boardHash } from '../../../core/rules.ts';
import { listReplayIds, readReplay } from '../../../platform/storage/replays.ts';
import { allResults } from '../../../platform/storage/results.ts';
import type { GameCard } from '../../../ui/game/card.ts';
import type { Game } from '../../../ui/game/game.ts';
import { t } from '../../../ui/locales/index.ts';
import { stageWithSetup, titleOf } from '../../path/stages.ts';
import { aimAgainst, contestNews, friendsGreeting, winnerOf } from '../contest.ts';
import { dealDay } from '../day/index.ts';
import { purpose as free } from '../free/index.ts';
import { againKey, captionOf, levelNameOf } from '../parts.ts';
import type { Linked, PurposeRules } from '../purpose.ts';

/** Results of earlier releases name no dealt board, but their replays hold it. */
async function isInOldReplays(setup: unknown, card: GameCard, { rules }: Game): Promise<boolean> {
  const [level, board] = [rules.level(setup), boardHash(rules, setup)];
  const kept = new Set((await listReplayIds()).items);
  const unnamed = (await allResults()).filter(
    (result) =>
      result.board === undefined &&
      result.game === card.id &&
      (result.level === level || result.purpose.kind === 'old-daily') &&
      kept.has(result.id),
  );
  const replays = await Promise.all(unnamed.map(({ id }) => readReplay(id).catch(() => undefined)));
  return replays.some((run) => run && v.is(rules.setupSchema, run.setup) && boardHash(rules, run.setup) === board);
}

async function dealChallenge(code: string, card: GameCard, game: Game): Promise<Linked> {
  const read = await readChallenge(code, card.id, game.rules);
  if (!read.ok) return refuse(t.challenge[read.problem]);
  const { setup, rival, daily } = read.value;
  const board = boardHash(game.rules, setup);
  // A link's word that it holds a day's board is checked, not believed.
  const day = daily && (await dealDay(daily, card, game).catch(() => undefined));
  if (day && boardHash(game.rules, day.setup) === board) return accept({ setup, purpose: { ...day.purpose, rival } });
  const counts = !(await isInOldReplays(setup, card, game));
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
    const sentences = [run.counts ? friendsGreeting(rival) : t.game.notFirstTry, stage?.note?.()];
    const caption = captionOf(stage ? titleOf(game, stage) : levelNameOf(game, run), aimAgainst(rival));
    return { caption, briefing: sentences.filter(Boolean).join(' '), stage };
  },
  // The one try stays in sight until it is over.
  barKeys: () => [],
  costOf: () => t.cost.contest,
  ending: ({ next, result }) => ({
    headline: winnerOf(result, result.purpose.rival, 'friend'),
    news: contestNews(result, result.purpose.rival, 'friend'),
    mainKey: againKey(next, t.game.newGame),
  }),
  award: (result) => ({ text: winnerOf(result, result.purpose.rival, 'friend') }),
};
