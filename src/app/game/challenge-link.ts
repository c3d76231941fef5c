import { readChallenge } from '../../core/challenge.ts';
import type { Day } from '../../core/day.ts';
import { accept, refuse } from '../../core/outcome.ts';
import { boardHash } from '../../core/rules.ts';
import type { Rival } from '../../core/run.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import { t } from '../../ui/locales/index.ts';
import { describeWithAids, isPlainLoss } from '../wording/results.ts';
import { SERIES } from './daily-boards.ts';
import { wasMetBefore } from './met-before.ts';
import type { Linked, RunStart } from './runs.ts';

function greetingFrom(rival: Rival): string {
  if (isPlainLoss(rival)) return t.challenge.lostHere;
  if (rival.origin === 'practice') return t.challenge.knownBoard({ figure: describeWithAids(rival) });
  return (rival.log === undefined ? t.challenge.unchecked : t.challenge.checked)({ figure: describeWithAids(rival) });
}

/** A link's word that it holds a day's board is checked, not believed. */
async function confirmedDaily(setup: unknown, day: Day, card: GameCard, game: Game): Promise<RunStart | undefined> {
  for (const deal of Object.values(SERIES)) {
    const dealt = await deal(day, card, game).catch(() => undefined);
    if (dealt && boardHash(game.rules, dealt.setup) === boardHash(game.rules, setup)) return dealt;
  }
  return undefined;
}

export async function openChallenge(code: string, card: GameCard, game: Game): Promise<Linked> {
  const read = await readChallenge(code, card.id, game.rules);
  if (!read.ok) return refuse(t.challenge[read.problem]);
  const { setup, rival } = read.value;
  const { daily, par } = (read.value.daily && (await confirmedDaily(setup, read.value.daily, card, game))) || {};
  // A board is met for the first time only once, by whichever link.
  const isRetry = await wasMetBefore({ setup, daily, par }, card, game);
  const rule = isRetry ? t.game.dailyRetry : daily && t.game.leaveDaily;
  const greeting = greetingFrom(rival) + (rule ? ` ${rule}` : '');
  return accept({ setup, rival, daily, par, greeting, origin: isRetry ? 'practice' : daily ? 'daily' : 'given' });
}
