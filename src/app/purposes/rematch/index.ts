import { accept, refuse } from '../../../core/outcome.ts';
import type { PurposeOf } from '../../../core/purpose.ts';
import { openRun } from '../../../core/replay.ts';
import { readReplay } from '../../../platform/storage/replays.ts';
import type { GameCard } from '../../../ui/game/card.ts';
import type { Game } from '../../../ui/game/game.ts';
import { t } from '../../../ui/locales/index.ts';
import { readFriend } from '../../friends/friends.ts';
import { nameOfFriend } from '../../friends/names.ts';
import { tallyToCome } from '../../friends/tally.ts';
import { dealContext } from '../../play/runs/runs.ts';
import { purpose as free } from '../free/index.ts';
import { captionOf, levelNameOf } from '../parts.ts';
import type { Linked, PurposeRules } from '../purpose.ts';

/** Like the board of the latest round at this game, where its replay is kept. */
async function dealRematch(id: string, card: GameCard, game: Game): Promise<Linked> {
  const friend = await readFriend(id);
  if (!friend) return refuse(t.friends.unknown);
  const latest = friend.rounds.findLast(({ result }) => result.game === card.id);
  const stored = latest && (await readReplay(latest.result.id).catch(() => undefined));
  const opened = stored && openRun(game.rules, stored);
  const { setup } = await game.deal(dealContext(card, game), opened?.ok ? opened.value.run : undefined);
  return accept({ setup, purpose: { kind: 'rematch', id, name: friend.name } });
}

/** A new board, played to be sent to a friend as the next round. */
export const purpose: PurposeRules<PurposeOf<'rematch'>> = {
  ...free,
  link: {
    parameter: 'rematch',
    deal: (parameters, card, game) => dealRematch(parameters.get('rematch') ?? '', card, game),
  },
  intro: (run, _, game) => ({
    caption: captionOf(levelNameOf(game, run), t.friends.boardFor({ name: nameOfFriend(run.purpose) })),
    briefing: t.friends.playThenSend,
  }),
  barKeys: () => [],
  costOf: () => t.cost.contest,
  again: async (run, game, context) => ({ ...(await game.deal(context, run)), purpose: run.purpose }),
  ending(facts) {
    const { purpose: friend } = facts.result;
    const { news, mainKey } = free.ending(facts);
    return {
      news: [tallyToCome(friend), ...news],
      mainKey,
      sendsFirst: t.friends.sendTo({ name: nameOfFriend(friend) }),
    };
  },
};
