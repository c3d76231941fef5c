import { BYTE_LIMITS } from '../../core/limits.ts';
import { accept, type Outcome, refuse } from '../../core/outcome.ts';
import { mergeResults, supersedes } from '../../core/result.ts';
import { ASIDE, readLocal } from '../../platform/storage/local.ts';
import { allPhotos, PHOTO } from '../../platform/storage/photos.ts';
import { allReplays, REPLAY } from '../../platform/storage/replays.ts';
import { allResults, newBatch, RECENT_RESULTS, RESULT, shelveResults } from '../../platform/storage/results.ts';
import { isAhead, readSave, removeSave, saveKey } from '../../platform/storage/saves.ts';
import { SETTING, settingSchema } from '../../platform/storage/settings.ts';
import { type Changes, changeBothOrThrow } from '../../platform/storage/transaction.ts';
import { isQuotaError } from '../../platform/storage/trouble.ts';
import { t } from '../texts/index.ts';
import { asideValues } from './export.ts';
import { type Backup, type RulesByGame, readBackup } from './format.ts';

export interface Merged {
  newResults: number;
  isChanged: boolean;
}

/** Adds what this device lacks or has an older form of. Rejects, with nothing changed, where it cannot be stored. */
async function mergeBackup(backup: Backup): Promise<Merged> {
  const local = new Map<string, object>();
  const database: Changes = new Map();

  const known = new Map((await allResults()).map((result) => [result.id, result]));
  const results = mergeResults(backup.results).filter((result) => {
    const ours = known.get(result.id);
    return !ours || supersedes(result, ours);
  });
  if (results.length > RECENT_RESULTS) database.set(...newBatch(results));
  else for (const result of results) local.set(RESULT + result.id, result);
  const ended = new Set(results.map(({ id }) => id));

  const replays = new Set((await allReplays()).map(({ id }) => id));
  for (const run of backup.replays) if (!replays.has(run.id) || ended.has(run.id)) database.set(REPLAY + run.id, run);
  const photos = new Set((await allPhotos()).map(({ id }) => id));
  for (const photo of backup.photos) if (!photos.has(photo.id)) database.set(PHOTO + photo.id, photo);
  const aside = new Set((await asideValues()).map(({ name }) => name));
  for (const { name, text } of backup.aside) if (!aside.has(name)) database.set(ASIDE + name, text);

  for (const { name, ...setting } of backup.settings) {
    const ours = readLocal(SETTING + name, settingSchema(name));
    if (!ours || ours.changedAt < setting.changedAt) local.set(SETTING + name, setting);
  }
  for (const save of backup.saves) {
    const ours = readSave(save);
    if (!known.has(save.id) && !ended.has(save.id) && (!ours || isAhead(save, ours))) local.set(saveKey(save), save);
  }

  await changeBothOrThrow(local, database);
  for (const result of results) if (result.outcome !== 'abandoned') removeSave(result);
  if (results.length > 0) await shelveResults();
  return { newResults: results.length, isChanged: local.size + database.size > 0 };
}

/** The problem is a sentence that names the cause. */
export async function importBackup(file: Blob, games: RulesByGame): Promise<Outcome<Merged, string>> {
  if (file.size > BYTE_LIMITS.backup) return refuse(t.backup.tooLarge);
  const read = readBackup(new Uint8Array(await file.arrayBuffer()), games);
  if (!read.ok)
    return refuse(read.problem.kind === 'damaged' ? t.backup.damaged(read.problem.place) : t.backup[read.problem.kind]);
  try {
    return accept(await mergeBackup(read.value));
  } catch (error) {
    return refuse(isQuotaError(error) ? t.backup.full : t.backup.blocked);
  }
}
