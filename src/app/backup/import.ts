import { type Drill, mergeDrill } from '../../core/drill.ts';
import { FORMAT } from '../../core/fields.ts';
import { BYTE_LIMITS } from '../../core/limits.ts';
import { isLaterChange } from '../../core/order.ts';
import { accept, type Outcome, refuse } from '../../core/outcome.ts';
import { mergeResults, type Result, supersedes } from '../../core/result.ts';
import { DRILL, listDrills } from '../../platform/storage/drills.ts';
import { ASIDE, readLocal } from '../../platform/storage/local.ts';
import { listPhotos, PHOTO } from '../../platform/storage/photos.ts';
import { fitWaitingRoom, listReplays, REPLAY } from '../../platform/storage/replays.ts';
import { newBatch, RECENT_RESULTS, RESULT, shelveResults } from '../../platform/storage/results.ts';
import {
  DROPPED,
  droppedSaves,
  isAhead,
  isClosedBy,
  readSave,
  removeClosedSave,
  saveKey,
} from '../../platform/storage/saves.ts';
import { SETTING, settingSchema } from '../../platform/storage/settings.ts';
import { type Changes, changeBothOrThrow } from '../../platform/storage/transaction.ts';
import { isQuotaError } from '../../platform/storage/trouble.ts';
import { t } from '../../ui/locales/index.ts';
import { readHistory } from '../records/history.ts';
import { listAside } from './export.ts';
import { type Backup, type RulesByGame, readBackup } from './format.ts';

export interface Merged {
  newResults: number;
  isChanged: boolean;
}

/** What this device has already. */
interface Holdings {
  results: Map<string, Result>;
  replayIds: Set<string>;
  photoIds: Set<string>;
  drills: Map<string, Drill>;
  asideNames: Set<string>;
  /** False where the database cannot be read, so that the above are only what localStorage has. */
  hasDatabase: boolean;
}

async function readHoldings(): Promise<Holdings> {
  const [results, replays, photos, drills, aside] = [
    await readHistory(),
    await listReplays(),
    await listPhotos(),
    await listDrills(),
    await listAside(),
  ];
  return {
    hasDatabase: [results, replays, photos, drills, aside].every(({ isWhole }) => isWhole),
    results: new Map(results.items.map((result) => [result.id, result])),
    replayIds: new Set(replays.items.map(({ id }) => id)),
    photoIds: new Set(photos.items.map(({ id }) => id)),
    drills: new Map(drills.items.map((drill) => [drill.id, drill])),
    asideNames: new Set(aside.items.map(({ name }) => name)),
  };
}

/** What a browser without a database could keep itself, localStorage can take again. */
const needsDatabase = ({ replays, photos, aside }: Backup, held: Holdings): boolean =>
  !fitWaitingRoom(replays) || photos.length > 0 || aside.some(({ name }) => !held.asideNames.has(name));

/** Adds what this device lacks or has an older form of. Rejects, with nothing changed, where it cannot be stored. */
async function mergeBackup(backup: Backup, held: Holdings): Promise<Merged> {
  const local = new Map<string, object>();
  const database: Changes = new Map();
  // With its copy, so that a kill straight after the import costs nothing.
  const setInBoth = (key: string, value: object): void => {
    local.set(key, value);
    if (held.hasDatabase) database.set(key, value);
  };

  const results = mergeResults(backup.results).filter((result) => {
    const ours = held.results.get(result.id);
    return !ours || supersedes(result, ours);
  });
  if (results.length > RECENT_RESULTS && held.hasDatabase) database.set(...newBatch(results));
  else for (const result of results) setInBoth(RESULT + result.id, result);
  const ended = new Map(results.map((result) => [result.id, result]));

  const replayStore = held.hasDatabase ? database : local;
  for (const run of backup.replays)
    if (!held.replayIds.has(run.id) || ended.has(run.id)) replayStore.set(REPLAY + run.id, run);
  for (const photo of backup.photos) if (!held.photoIds.has(photo.id)) database.set(PHOTO + photo.id, photo);
  // Without a database they are left out rather than refuse the rest: the replays give most of them again.
  for (const drill of held.hasDatabase ? backup.drills : []) {
    const ours = held.drills.get(drill.id);
    const merged = mergeDrill(ours, drill);
    if (JSON.stringify(merged.tries) !== JSON.stringify(ours?.tries)) database.set(DRILL + drill.id, merged);
  }
  for (const { name, text } of backup.aside) if (!held.asideNames.has(name)) database.set(ASIDE + name, text);

  for (const { name, ...setting } of backup.settings) {
    const ours = readLocal(SETTING + name, settingSchema(name));
    if (!ours || isLaterChange(setting, ours, Date.now())) local.set(SETTING + name, setting);
  }
  const saves = backup.saves.filter((save) => {
    const ours = readSave(save);
    return !isClosedBy(ended.get(save.id) ?? held.results.get(save.id), save) && (!ours || isAhead(save, ours));
  });
  for (const save of saves) setInBoth(saveKey(save), save);
  const stillDropped = droppedSaves().filter(({ id }) => !saves.some((save) => save.id === id));
  if (stillDropped.length < droppedSaves().length) setInBoth(DROPPED, { format: FORMAT, saves: stillDropped });

  await changeBothOrThrow(local, database);
  for (const result of results) {
    const save = readSave(result);
    if (save && isClosedBy(result, save)) removeClosedSave(save);
  }
  if (results.length > 0 && held.hasDatabase) await shelveResults();
  return { newResults: results.length, isChanged: local.size + database.size > 0 };
}

/** The problem is a sentence that names the cause. */
export async function importBackup(file: Blob, games: RulesByGame): Promise<Outcome<Merged, string>> {
  if (file.size > BYTE_LIMITS.backup) return refuse(t.backup.tooLarge);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse(t.backup.unopened);
  const read = readBackup(new Uint8Array(bytes), games);
  if (!read.ok)
    return refuse(
      read.problem.kind === 'damaged' ? t.backup.damaged({ place: read.problem.place }) : t.backup[read.problem.kind],
    );
  const held = await readHoldings();
  if (!held.hasDatabase && needsDatabase(read.value, held)) return refuse(t.backup.noDatabase);
  try {
    return accept(await mergeBackup(read.value, held));
  } catch (error) {
    return refuse(isQuotaError(error) ? t.backup.full : t.backup.blocked);
  }
}
