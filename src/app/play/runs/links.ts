import { BYTE_LIMITS } from '../../../core/limits.ts';
import { refuse } from '../../../core/outcome.ts';
import { FREE_PLAY, rivalOf, slotOf } from '../../../core/purpose.ts';
import type { OpenedRun } from '../../../core/replay.ts';
import { isLoadFailure } from '../../../platform/lazy-code.ts';
import type { Save } from '../../../platform/storage/saves.ts';
import { savesOf } from '../../../platform/storage/saves.ts';
import type { GameCard } from '../../../ui/game/card.ts';
import type { Awaitable } from '../../../ui/game/deal.ts';
import type { Game } from '../../../ui/game/game.ts';
import { t } from '../../../ui/locales/index.ts';
import { PURPOSES, rulesOf } from '../../purposes/list.ts';
import type { Linked, RunStart } from '../../purposes/purpose.ts';
import { dealContext, savedRun } from './runs.ts';

function readQuery(query: string, card: GameCard, game: Game): Awaitable<Linked> {
  if (query.length > BYTE_LIMITS.text) return refuse(t.link.tooLong);
  const parameters = new URLSearchParams(query);
  const link = PURPOSES.find((purpose) => purpose.link && parameters.has(purpose.link.parameter))?.link;
  return link ? link.deal(parameters, card, game) : game.readLink(parameters, dealContext(card, game));
}

/** An engine that fails is one more cause, so that the screen never waits for good. */
export async function readLink(query: string, card: GameCard, game: Game): Promise<Linked> {
  try {
    return await readQuery(query, card, game);
  } catch (error) {
    // The router tells of this one, and keeps the link for another try.
    if (isLoadFailure(error)) throw error;
    return refuse(t.link.failed);
  }
}

/** The unfinished run that a link leads back to, rather than begin another. It meets the link's rival, if that has one. */
export function begunRun({ setup, purpose = FREE_PLAY }: RunStart, card: GameCard, game: Game): OpenedRun | undefined {
  const slot = slotOf(purpose);
  if (slot === undefined || rulesOf(purpose).counts === 'none') return undefined;
  const isOwn = (save: Save): boolean =>
    slotOf(save.purpose) === slot ||
    (save.purpose.kind === purpose.kind && JSON.stringify(save.setup) === JSON.stringify(setup));
  const saved = savedRun(game, savesOf(card.id).filter(isOwn));
  if (!saved) return undefined;
  const own = { ...saved.run.purpose, ...(rivalOf(purpose) && purpose) };
  return { ...saved, run: { ...saved.run, purpose: own } };
}
