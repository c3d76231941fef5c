import { toBase64 } from '../../core/bytes.ts';
import { localDay } from '../../core/day.ts';
import { FORMAT, type Run } from '../../core/run.ts';
import { download } from '../../platform/hand-over.ts';
import { databaseEntries, watchReads } from '../../platform/storage/database.ts';
import { ASIDE, localKeys, readAllLocal, readLocal, readText } from '../../platform/storage/local.ts';
import { allPhotos } from '../../platform/storage/photos.ts';
import { allReplays } from '../../platform/storage/replays.ts';
import { allResults } from '../../platform/storage/results.ts';
import { SAVE, saveSchema } from '../../platform/storage/saves.ts';
import { SETTING, settingSchema } from '../../platform/storage/settings.ts';
import { showAlert } from '../../ui/toast.ts';
import { loadAllRules } from '../games.ts';
import { t } from '../texts/index.ts';
import { APP_NAME, type BackupFile, type RulesByGame, runProblem } from './format.ts';

const encode = (bytes: ArrayBuffer): string => toBase64(new Uint8Array(bytes));

const asText = (value: unknown): string =>
  typeof value === 'string'
    ? value
    : JSON.stringify(value ?? null, (_, part) => (part instanceof ArrayBuffer ? encode(part) : part));

/** The values that could not be read, by name. */
export async function asideValues(): Promise<BackupFile['aside']> {
  const local = localKeys(ASIDE).map((key): [string, unknown] => [key, readText(key)]);
  return [...local, ...(await databaseEntries(ASIDE))].map(([key, value]) => ({
    name: key.slice(ASIDE.length),
    text: asText(value),
  }));
}

async function collectBackup(games: RulesByGame): Promise<BackupFile> {
  // One run that its rules refuse would make the whole file refused, so it travels with the unreadable values.
  const refused: BackupFile['aside'] = [];
  const sound = <Kind extends Run>(runs: Kind[], isSave: boolean): Kind[] =>
    runs.filter((run) => {
      const isRefused = runProblem(run, games, isSave) !== undefined;
      if (isRefused) refused.push({ name: `run:${run.id}`, text: asText(run) });
      return !isRefused;
    });
  return {
    app: APP_NAME,
    format: FORMAT,
    settings: localKeys(SETTING)
      .sort()
      .flatMap((key) => {
        const name = key.slice(SETTING.length);
        const stored = readLocal(key, settingSchema(name));
        return stored ? { name, ...stored } : [];
      }),
    results: await allResults(),
    saves: sound(readAllLocal(SAVE, saveSchema), true),
    replays: sound(await allReplays(), false),
    photos: (await allPhotos()).map((photo) => ({ ...photo, bytes: encode(photo.bytes) })),
    aside: [...(await asideValues()), ...refused],
  };
}

export async function saveBackup(): Promise<void> {
  const hasReadFailed = watchReads();
  const backup = JSON.stringify(await collectBackup(await loadAllRules()));
  download(`${APP_NAME}-${localDay(new Date())}.json`, new Blob([backup], { type: 'application/json' }));
  if (hasReadFailed()) showAlert(t.backup.incomplete);
}
