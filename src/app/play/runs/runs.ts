import { RUN_FORMAT } from '../../../core/fields.ts';
import { FREE_PLAY } from '../../../core/purpose.ts';
import type { OpenedRun } from '../../../core/replay.ts';
import { openRun } from '../../../core/replay.ts';
import { bestOf, ofLevel } from '../../../core/result.ts';
import { isOver } from '../../../core/rules.ts';
import { newId, newSeed } from '../../../platform/chance.ts';
import { reportFailedRead } from '../../../platform/storage/listing.ts';
import { readReplay } from '../../../platform/storage/replays.ts';
import { recentResult, recentResults } from '../../../platform/storage/results.ts';
import type { Save } from '../../../platform/storage/saves.ts';
import { isBegun, keepSaveAside, savesFor } from '../../../platform/storage/saves.ts';
import { storageTrouble } from '../../../platform/storage/trouble.ts';
import type { GameCard } from '../../../ui/game/card.ts';
import type { DealContext } from '../../../ui/game/deal.ts';
import type { Game } from '../../../ui/game/game.ts';
import { rulesOf } from '../../purposes/list.ts';
import type { RunStart } from '../../purposes/purpose.ts';

export function newRun(card: GameCard, rules: Game['rules'], start: RunStart): OpenedRun {
  const { setup, purpose = FREE_PLAY, counts = true, log = '', time = 0, view } = start;
  const opened = openRun(rules, {
    format: RUN_FORMAT,
    id: newId(),
    game: card.id,
    rules: rules.version,
    setup,
    purpose,
    counts: counts && rulesOf(purpose).counts !== 'none',
    log,
    time,
    view,
  });
  if (!opened.ok) throw new Error(`${card.name()} dealt a board that its rules refuse.`);
  return opened.value;
}

/** The first of these saves that the rules can still play. */
export function savedRun(game: Game, saves: readonly Save[]): OpenedRun | undefined {
  for (const { savedAt: _savedAt, order: _order, ...save } of saves) {
    const opened = openRun(game.rules, save);
    if (opened.ok && !isOver(opened.value.replay.end.head.status)) return opened.value;
    const problem = opened.ok ? 'damaged' : opened.problem;
    if (problem === 'damaged') keepSaveAside(save);
    storageTrouble.emit(problem);
  }
  return undefined;
}

/** A run that has ended, unless its replay is gone or the player has been at another in its place since. */
export async function finishedRun(id: string, card: GameCard, game: Game): Promise<OpenedRun | undefined> {
  const result = recentResult(id);
  if (result?.game !== card.id) return undefined;
  if (savesFor(card.id, result.purpose).some((save) => isBegun(save) && save.savedAt > result.endedAt))
    return undefined;
  const stored = await readReplay(id).catch(reportFailedRead);
  const opened = stored && openRun(game.rules, stored);
  return opened?.ok && isOver(opened.value.replay.end.head.status) ? opened.value : undefined;
}

export function dealContext(card: GameCard, game: Game): DealContext<unknown> {
  return {
    seed: newSeed(),
    async bestRun(level) {
      const best = bestOf(ofLevel(recentResults(), card.id, level));
      const stored = best && (await readReplay(best.id).catch(reportFailedRead));
      const opened = stored && openRun(game.rules, stored);
      if (!best || !opened?.ok) return undefined;
      const { outcome, time, moves, score, helped } = best;
      const { setup, log } = opened.value.run;
      return { setup, rival: { outcome, time, moves, score, helped, log } };
    },
  };
}
