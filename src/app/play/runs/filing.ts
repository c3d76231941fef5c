import { orderAfter } from '../../../core/order.ts';
import type { Result } from '../../../core/result.ts';
import { resultOrder } from '../../../core/result.ts';
import type { Run } from '../../../core/run.ts';
import { addReplay, tidyReplays } from '../../../platform/storage/replays.ts';
import { addResult, recentResult, recentResults } from '../../../platform/storage/results.ts';
import { isFinished, removeClosedSave, removeSave } from '../../../platform/storage/saves.ts';
import { needsShelving, shelveResults } from '../../../platform/storage/shelving.ts';
import { stillCounts } from './first-try.ts';

/**
 * A result as it is filed: after all others, whatever the clock says. Another tab may meanwhile have ended this run or
 * had the first try at its board, and then it does not count.
 */
export function judgeResult(result: Result): Result {
  const earlier = recentResults();
  const order = orderAfter(earlier.map(resultOrder), result.endedAt);
  return { ...result, order, counts: !isFinished(result) && stillCounts(result, earlier) };
}

/** Files a run that is finished or given up. Its result is stored before this returns. */
export async function fileRun(run: Run, result: Result): Promise<void> {
  // First, so that on a full disk the result gets the save's room. Where another tab's result stands, this leaves none.
  if (recentResult(run.id)) removeSave(run);
  else removeClosedSave(run);
  if (!addResult(result)) return;
  if (result.outcome !== 'abandoned') await addReplay({ ...run, counts: result.counts });
  const results = needsShelving() && (await shelveResults());
  if (results) await tidyReplays(results);
}
