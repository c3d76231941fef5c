import { writeChallenge } from '../../../core/challenge.ts';
import type { Rival } from '../../../core/performance.ts';
import type { Result } from '../../../core/result.ts';
import type { Run } from '../../../core/run.ts';
import { offerShare } from '../../../platform/hand-over.ts';
import type { GameCard } from '../../../ui/game/card.ts';
import type { Game } from '../../../ui/game/game.ts';
import { t } from '../../../ui/locales/index.ts';
import { copyText } from '../../../ui/sheets/copy.ts';
import { nameOf, rulesOf } from '../../purposes/list.ts';
import { describeWithAids, isPlainLoss } from '../../wording/results.ts';

/**
 * Returns the action that sends a result, where it is one that can be. The link is made beforehand, as Safari shares
 * only straight after a tap.
 */
export function prepareChallenge(
  card: GameCard,
  game: Game,
  run: Run,
  result: Result,
  signal: AbortSignal,
): (() => Promise<void>) | undefined {
  const { isSpeltOut } = rulesOf(result.purpose);
  if (result.match || result.byApp) return undefined;
  const sent: Rival = { ...result, known: !result.counts ? 'practice' : isSpeltOut ? 'given' : undefined };
  const link = writeChallenge(`${location.origin}${location.pathname}#/${card.id}?challenge=`, run, sent);
  // A day's board and a stage are filed under no level of their own, and go by their names.
  const level = result.level === game.rules.level(run.setup) ? game.levelName(result.level) : nameOf(game, result);
  const names = { game: card.name(), level: level };
  const text = isPlainLoss(result)
    ? t.challenge.invitationAfterLoss(names)
    : t.challenge.invitation({ ...names, figure: describeWithAids(sent) });
  return async () => {
    if (!(await offerShare(text, await link))) await copyText(`${text}\n${await link}`, signal);
  };
}
