import { resultSchema } from '../../core/result.ts';
import { beforeNextCopy } from './copies.ts';
import { databaseKeys, readAllDatabase, readDatabase } from './database.ts';
import { catchUpWithErasure, erasureSchema } from './erasure.ts';
import { ERASURE, localKeys, readAllLocal, readText, writeLocalQuietly } from './local.ts';
import { listResults, RESULT, restoreResult } from './results.ts';
import {
  DROPPED,
  type DroppedSave,
  droppedSaves,
  droppedSchema,
  isAhead,
  isClosed,
  isClosedBy,
  readSave,
  removeClosedSave,
  SAVE,
  type Save,
  saveKey,
  saveOrder,
  saveSchema,
  savesRecovered,
} from './saves.ts';
import { rereadSettings, restoreSetting, SETTING, storedSettingSchema } from './settings.ts';

/** Reads only those that localStorage lacks, or still holds a save of. True where any was new. */
async function recoverResults(copyKeys: readonly string[]): Promise<boolean> {
  const unsettled = new Set(localKeys(SAVE).map((key) => RESULT + key.split(':')[2]));
  const atHand = new Set(localKeys(RESULT));
  const wanted = copyKeys.filter((key) => !atHand.has(key) || unsettled.has(key));
  const results = await Promise.all(wanted.map((key) => readDatabase(key, resultSchema)));
  return results.filter((result) => result && restoreResult(result)).length > 0;
}

function isLaterThanLocal(copy: Save): boolean {
  const local = readSave(copy);
  // A value that is there and cannot be read is a newer version's.
  if (!local) return readText(saveKey(copy)) === undefined;
  return isAhead(copy, local) || (!isAhead(local, copy) && saveOrder(copy) > saveOrder(local));
}

/** Either store may have missed a save's last moves, or its end. True where localStorage had. */
async function recoverSaves(copies: readonly Save[], droppedInDatabase: readonly DroppedSave[]): Promise<boolean> {
  const isDropped = (save: Save): boolean =>
    [...droppedSaves(), ...droppedInDatabase].some(
      ({ id, logLength, time }) => id === save.id && save.log.length <= logLength && save.time <= time,
    );
  const isOver = (save: Save): boolean => isClosed(save) || isDropped(save);

  // A copy can outlive its game for so long that the result has been shelved.
  const results = copies.some(isLaterThanLocal) ? await listResults() : { items: [], isWhole: true };
  if (!results.isWhole) throw new Error('The older results cannot be read.');
  const resultsById = new Map(results.items.map((result) => [result.id, result]));

  let isChanged = false;
  for (const copy of copies.filter(isLaterThanLocal)) {
    if (isOver(copy) || isClosedBy(resultsById.get(copy.id), copy)) removeClosedSave(copy);
    else {
      writeLocalQuietly(saveKey(copy), copy);
      isChanged = true;
    }
  }
  const stale = readAllLocal(SAVE, saveSchema).filter(isOver);
  for (const save of stale) removeClosedSave(save);
  return isChanged || stale.length > 0;
}

async function reconcileStores(): Promise<boolean> {
  const [erasure, resultKeys, saves, dropped, settings] = await Promise.all([
    readDatabase(ERASURE, erasureSchema),
    databaseKeys(RESULT),
    readAllDatabase(SAVE, saveSchema),
    readDatabase(DROPPED, droppedSchema),
    readAllDatabase(SETTING, storedSettingSchema),
  ]);
  const isErased = erasure !== undefined && catchUpWithErasure(erasure);
  const hasNewSettings = [...settings].filter(([key, copy]) => restoreSetting(key, copy)).length > 0;
  if (isErased || hasNewSettings) rereadSettings();
  const hasNewResults = await recoverResults(resultKeys);
  const hasNewSaves = await recoverSaves([...saves.values()], dropped?.saves ?? []);
  if (isErased || hasNewSaves) savesRecovered.emit();
  return isErased || hasNewSettings || hasNewResults || hasNewSaves;
}

export type Recovery = 'changed' | 'unchanged' | 'failed';

let recovery: Promise<Recovery> | undefined;

/** Brings localStorage up to what the database knows, once in a visit. After a failure, the next call tries again. */
export function recover(): Promise<Recovery> {
  recovery ??= reconcileStores().then(
    (isChanged) => (isChanged ? 'changed' : 'unchanged'),
    () => {
      recovery = undefined;
      beforeNextCopy(recover);
      return 'failed';
    },
  );
  return recovery;
}
