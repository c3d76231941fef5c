import { type Progress, stopSlices } from '../slices.ts';
import { copyToDatabase } from './copies.ts';
import { changeDatabaseOrThrow } from './database.ts';
import { eraseLocal } from './erasure.ts';
import { readText, removeLocal, writeLocalOrThrow, writeTextOrThrow } from './local.ts';
import { SETTING } from './settings.ts';

export type Changes = Map<string, object | string | undefined>;

/** Changes both stores or, rejecting with the browser's error, neither. */
export async function changeBothOrThrow(
  local: Map<string, object>,
  database: Changes,
  progress?: Progress,
): Promise<void> {
  const before: [string, string | undefined][] = [];
  try {
    for (const [key, value] of local) {
      const text = readText(key);
      writeLocalOrThrow(key, value);
      before.push([key, text]);
    }
    // Last, as it is the one that can take itself back.
    if (database.size > 0) await changeDatabaseOrThrow([...database], { progress });
  } catch (error) {
    for (const [key] of before) removeLocal(key);
    for (const [key, text] of before) if (text !== undefined) writeTextOrThrow(key, text);
    throw error;
  }
  for (const key of local.keys()) if (key.startsWith(SETTING)) copyToDatabase(key);
}

/** Rejects where the database could not be cleared yet. It then is at its next use. */
export async function eraseEverything(): Promise<void> {
  // Such work would write back what it has read.
  stopSlices();
  eraseLocal();
  await changeDatabaseOrThrow([]);
}
