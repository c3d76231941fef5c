import type { Result } from '../../core/result.ts';
import type { Progress } from '../../platform/slices.ts';
import type { Listing } from '../../platform/storage/listing.ts';
import { recover } from '../../platform/storage/recovery.ts';
import { listResults } from '../../platform/storage/results.ts';

/** How long a page waits for the database before it draws the recent results alone. */
export const DATABASE_PATIENCE = 500;

export async function readHistory(progress?: Progress): Promise<Listing<Result>> {
  await recover();
  return listResults(progress);
}
