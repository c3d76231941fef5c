import * as v from 'valibot';
import { decodeText, fromBase64 } from '../../core/bytes.ts';
import { drillSchema } from '../../core/drill.ts';
import { RUN_FORMAT } from '../../core/fields.ts';
import type { Job } from '../../core/job.ts';
import { readLog } from '../../core/log.ts';
import { pageSchema } from '../../core/logbook.ts';
import { madeSchema } from '../../core/made.ts';
import { accept, type Outcome, refuse } from '../../core/outcome.ts';
import { openingRun } from '../../core/replay.ts';
import { resultSchema } from '../../core/result.ts';
import { friendResultSchema } from '../../core/rounds.ts';
import type { Rules } from '../../core/rules.ts';
import { type Run, runSchema } from '../../core/run.ts';
import { isNewer, parseJson, type Unreadable } from '../../core/stored.ts';
import { upgrade, upgradeBackup } from '../../core/upgrade.ts';
import { photoSchema } from '../../platform/storage/photos.ts';
import { saveSchema } from '../../platform/storage/saves.ts';
import { settingSchema, storedSettingSchema } from '../../platform/storage/settings.ts';
import { APP_NAME } from './app-name.ts';

/** Playing a save through takes time, so any beyond these are checked as replays are, and played when continued. */
const SAVES_PLAYED_THROUGH = 100;
export const LONGEST_NAME = 300;

const nameSchema = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
const base64Schema = v.pipe(
  v.string(),
  v.transform((text) => fromBase64(text)?.buffer as ArrayBuffer),
  photoSchema.entries.bytes,
);

/** Each list's entries. What matters most comes first, and so is in the first of several files. */
const ENTRIES = {
  settings: v.object({ name: nameSchema, ...storedSettingSchema.entries }),
  results: resultSchema,
  saves: saveSchema,
  friends: friendResultSchema,
  made: madeSchema,
  tries: pageSchema,
  drills: drillSchema,
  replays: runSchema,
  photos: v.object({ ...photoSchema.entries, bytes: base64Schema }),
  aside: v.object({ name: nameSchema, text: v.string() }),
};
export type List = keyof typeof ENTRIES;
export const LISTS = Object.keys(ENTRIES) as List[];

/** As it is written, with the photos in base64. */
export type BackupContent = { [Name in List]: v.InferInput<(typeof ENTRIES)[Name]>[] };
export type Backup = { [Name in List]: v.InferOutput<(typeof ENTRIES)[Name]>[] };

export type BackupProblem = { kind: 'empty' | 'foreign' | 'cutOff' | 'newer' } | { kind: 'damaged'; place: string };

export type RulesByGame = ReadonlyMap<string, Rules<unknown, unknown>>;

/** A replay is played through only when it is watched: there may be thousands. Unknown games are carried along. */
export function* runProblem(run: Run, games: RulesByGame, playThrough: boolean): Job<Unreadable | undefined> {
  const rules = games.get(run.game);
  if (!rules) return undefined;
  if (run.rules > rules.version) return 'newer';
  if (!playThrough) return v.is(rules.setupSchema, run.setup) && readLog(run.log) ? undefined : 'damaged';
  const opening = openingRun(rules, run);
  for (;;) {
    const step = opening.next();
    if (step.done) return step.value.ok ? undefined : 'damaged';
    yield;
  }
}

function* checkLists(file: Record<string, unknown>, games: RulesByGame): Job<Outcome<Backup, BackupProblem>, number> {
  if (file.format !== RUN_FORMAT) return refuse({ kind: 'damaged', place: 'format' });
  const missing = LISTS.find((list) => !Array.isArray(file[list]));
  if (missing) return refuse({ kind: 'damaged', place: missing });
  const lists = file as Record<List, unknown[]>;
  const total = LISTS.reduce((sum, list) => sum + lists[list].length, 0);
  let checked = 0;
  for (const list of LISTS) {
    for (const [index, entry] of lists[list].entries()) {
      const parsed = v.safeParse(ENTRIES[list], upgrade(entry), { abortEarly: true });
      if (!parsed.success)
        return refuse({ kind: 'damaged', place: [list, index, v.getDotPath(parsed.issues[0]) ?? []].flat().join('.') });
      const { output } = parsed;
      const isPlayed = list === 'saves' && index < SAVES_PLAYED_THROUGH;
      const isWrongSetting = 'changedAt' in output && !v.is(settingSchema(output.name), output);
      const kind = 'log' in output ? yield* runProblem(output, games, isPlayed) : isWrongSetting && 'damaged';
      if (kind) return refuse({ kind, place: `${list}.${index}` });
      lists[list][index] = output;
      yield ++checked / total;
    }
  }
  return accept(lists as Backup);
}

export function* readingBackup(bytes: Uint8Array, games: RulesByGame): Job<Outcome<Backup, BackupProblem>, number> {
  const text = decodeText(bytes).trim();
  if (text === '') return refuse({ kind: 'empty' });
  const file = parseJson(text) as Record<string, unknown> | null | undefined;
  if (file === undefined && text.includes(APP_NAME)) return refuse({ kind: 'cutOff' });
  if (file?.app !== APP_NAME) return refuse({ kind: 'foreign' });
  if (isNewer(file, RUN_FORMAT)) return refuse({ kind: 'newer' });
  return yield* checkLists(upgradeBackup(file), games);
}
