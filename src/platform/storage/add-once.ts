import { changeDatabase, databaseKeys } from './database.ts';
import { reportFailedRead } from './listing.ts';

/**
 * Stores the values in `waiting`, by their keys, and changes none that is stored. Where the database fails, the player
 * is told and they go on waiting.
 */
export async function addOnce(prefix: string, waiting: Map<string, unknown>): Promise<void> {
  const stored = await databaseKeys(prefix).catch(reportFailedRead);
  const entries = [...waiting];
  if (stored && (await changeDatabase(entries.filter(([key]) => !stored.includes(key)))))
    for (const [key] of entries) waiting.delete(key);
}
