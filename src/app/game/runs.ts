import { firstTries, firstTryAt } from '../../core/daily.ts';
import { orderAfter } from '../../core/order.ts';
import type { Outcome } from '../../core/outcome.ts';
import { type OpenedRun, openRun } from '../../core/replay.ts';
import { bestOf, ofLevel, type Result, resultOrder } from '../../core/result.ts';
import { isOver } from '../../core/rules.ts';
import { FORMAT, type Run } from '../../core/run.ts';
import { newId, newSeed } from '../../platform/chance.ts';
import { reportFailedRead } from '../../platform/storage/listing.ts';
import { addReplay, readReplay, tidyReplays } from '../../platform/storage/replays.ts';
import {
  addResult,
  needsShelving,
  recentResult,
  recentResults,
  shelveResults,
} from '../../platform/storage/results.ts';
import {
  isBegun,
  isFinished,
  keepSaveAside,
  removeClosedSave,
  removeSave,
  savesOf,
} from '../../platform/storage/saves.ts';
import { storageTrouble } from '../../platform/storage/trouble.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Deal, DealContext } from '../../ui/game/deal.ts';
import type { Game } from '../../ui/game/game.ts';

/** A deal, with what only the app adds: a daily board's day or a stage's id, with its par, or the moves and the view that practice starts from. */
export type RunStart = Deal<unknown> &
  Partial<Pick<Run, 'daily' | 'stage' | 'par' | 'warmUp' | 'log' | 'time' | 'view'>>;

/** What a link opens, with a word for the player, or the sentence that says why it opens nothing. */
export type Linked = Outcome<RunStart & { greeting?: string }, string>;

/** What stays the same when a run's board is played again. */
export const boardOf = ({ setup, daily, stage, par, warmUp, rival }: Run): RunStart => ({
  setup,
  daily,
  stage,
  par,
  warmUp,
  rival,
});

export function newRun(card: GameCard, rules: Game['rules'], start: RunStart): OpenedRun {
  const { setup, origin = 'dealt', daily, stage, par, warmUp, rival, log = '', time = 0, view } = start;
  const run: Run = {
    format: FORMAT,
    id: newId(),
    game: card.id,
    rules: rules.version,
    setup,
    origin,
    daily,
    stage,
    par,
    warmUp,
    rival,
    log,
    time,
    view,
  };
  const opened = openRun(rules, run);
  if (!opened.ok) throw new Error(`${card.name()} dealt a board that its rules refuse.`);
  return opened.value;
}

/** The latest save that the rules can still play. */
export function savedRun(card: GameCard, game: Game, saves = savesOf(card.id)): OpenedRun | undefined {
  for (const { savedAt: _savedAt, order: _order, ...save } of saves) {
    const opened = openRun(game.rules, save);
    if (opened.ok && !isOver(opened.value.replay.end.head.status)) return opened.value;
    const problem = opened.ok ? 'damaged' : opened.problem;
    if (problem === 'damaged') keepSaveAside(save);
    storageTrouble.emit(problem);
  }
  return undefined;
}

/** A run that has ended, unless its replay is gone or the player has been at another game since. */
export async function finishedRun(id: string, card: GameCard, game: Game): Promise<OpenedRun | undefined> {
  const result = recentResult(id);
  if (result?.game !== card.id) return undefined;
  if (savesOf(card.id).some((save) => isBegun(save) && save.savedAt > result.endedAt)) return undefined;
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
      return { setup, rival: { who: 'self', outcome, time, moves, score, helped, log } };
    },
  };
}

/**
 * The result as it is filed: after all others, whatever the clock says. Another tab may meanwhile have ended this
 * run, or had the day's first try, and this one is then practice.
 */
export function asItCounts(result: Result): Result {
  const earlier = recentResults();
  const first = firstTryAt(firstTries(earlier), result);
  const isPractice = isFinished(result) || (first && first.id !== result.id);
  const order = orderAfter(earlier.map(resultOrder), result.endedAt);
  return { ...result, order, origin: isPractice ? 'practice' : result.origin };
}

/** Files a run that is finished or given up. Its result is stored before this returns. */
export async function closeRun(run: Run, result: Result): Promise<void> {
  // First, so that on a full disk the result gets the save's room. Where another tab's result stands, this leaves none.
  if (recentResult(run.id)) removeSave(run);
  else removeClosedSave(run);
  if (!addResult(result)) return;
  if (result.outcome !== 'abandoned') await addReplay(run);
  const results = needsShelving() && (await shelveResults());
  if (results) await tidyReplays(results);
}
