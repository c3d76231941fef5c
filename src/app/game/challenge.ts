import { knownOrigin, writeChallenge } from '../../core/challenge.ts';
import type { Performance, Run } from '../../core/run.ts';
import { offerShare } from '../../platform/hand-over.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from '../../ui/locales/index.ts';
import { copyText } from '../../ui/sheets/copy.ts';
import { boardName, describeWithAids, isPlainLoss } from '../wording/results.ts';

/** Returns the action that sends it. The link is made beforehand, as Safari shares only straight after a tap. */
export function prepareChallenge(
  card: GameCard,
  game: Game,
  run: Run,
  performance: Performance,
  signal: AbortSignal,
): () => Promise<void> {
  const link = writeChallenge(`${location.origin}${location.pathname}#/${card.id}?challenge=`, run, performance);
  const board = boardName(game, { level: game.rules.level(run.setup), daily: run.daily });
  const figure = describeWithAids({ ...performance, origin: knownOrigin(run) });
  const text = isPlainLoss(performance)
    ? t.challenge.invitationAfterLoss({ game: card.name(), level: board })
    : t.challenge.invitation({ game: card.name(), level: board, figure });
  return async () => {
    if (!(await offerShare(text, await link))) await copyText(`${text}\n${await link}`, signal);
  };
}
