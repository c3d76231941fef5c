import * as v from 'valibot';
import { decodeText, fromBase64 } from '../../core/bytes.ts';
import { drillSchema } from '../../core/drill.ts';
import { RUN_FORMAT } from '../../core/fields.ts';
import { readLog } from '../../core/log.ts';
import { accept, type Outcome, refuse } from '../../core/outcome.ts';
import { openRun } from '../../core/replay.ts';
import { resultSchema } from '../../core/result.ts';
import type { Rules } from '../../core/rules.ts';
import { type Run, runSchema } from '../../core/run.ts';
import { isNewer, parseJson, type Unreadable } from '../../core/stored.ts';
import { upgrade } from '../../core/upgrade.ts';
import { photoSchema } from '../../platform/storage/photos.ts';
import { saveSchema } from '../../platform/storage/saves.ts';
import { settingSchema, storedSettingSchema } from '../../platform/storage/settings.ts';

export const APP_NAME = 'pocket-classics';
/** Playing a save through takes time, so any beyond these are checked as replays are, and played when continued. */
const SAVES_PLAYED_THROUGH = 100;
export const LONGEST_NAME = 300;

const nameSchema = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
const base64Schema = v.pipe(
  v.string(),
  v.transform((text) => fromBase64(text)?.buffer as ArrayBuffer),
  photoSchema.entries.bytes,
);

const backupSchema = v.object({
  app: v.literal(APP_NAME),
  format: v.literal(RUN_FORMAT),
  settings: v.array(v.object({ name: nameSchema, ...storedSettingSchema.entries })),
  results: v.array(resultSchema),
  saves: v.array(saveSchema),
  replays: v.array(runSchema),
  photos: v.array(v.object({ ...photoSchema.entries, bytes: base64Schema })),
  drills: v.optional(v.array(drillSchema), []),
  aside: v.array(v.object({ name: nameSchema, text: v.string() })),
});

/** As it is written, with the photos in base64. */
export type BackupContent = Omit<v.InferInput<typeof backupSchema>, 'app' | 'format'>;
export type Backup = v.InferOutput<typeof backupSchema>;

export type BackupProblem = { kind: 'empty' | 'foreign' | 'cutOff' | 'newer' } | { kind: 'damaged'; place: string };

export type RulesByGame = ReadonlyMap<string, Rules<unknown, unknown>>;

/** A replay is played through only when it is watched: there may be thousands. Unknown games are carried along. */
export function runProblem(run: Run, games: RulesByGame, playThrough: boolean): Unreadable | undefined {
  const rules = games.get(run.game);
  if (!rules) return undefined;
  if (run.rules > rules.version) return 'newer';
  const isSound = playThrough ? openRun(rules, run).ok : v.is(rules.setupSchema, run.setup) && readLog(run.log);
  return isSound ? undefined : 'damaged';
}

function contentProblem(backup: Backup, games: RulesByGame): BackupProblem | undefined {
  const wrongSetting = backup.settings.findIndex((setting) => !v.is(settingSchema(setting.name), setting));
  if (wrongSetting >= 0) return { kind: 'damaged', place: `settings.${wrongSetting}` };
  for (const list of ['replays', 'saves'] as const) {
    for (const [index, run] of backup[list].entries()) {
      const kind = runProblem(run, games, list === 'saves' && index < SAVES_PLAYED_THROUGH);
      if (kind) return { kind, place: `${list}.${index}` };
    }
  }
  return undefined;
}

export function readBackup(bytes: Uint8Array, games: RulesByGame): Outcome<Backup, BackupProblem> {
  const text = decodeText(bytes).trim();
  if (text === '') return refuse({ kind: 'empty' });
  const file = parseJson(text) as { app?: unknown } | null | undefined;
  if (file === undefined && text.includes(APP_NAME)) return refuse({ kind: 'cutOff' });
  if (file?.app !== APP_NAME) return refuse({ kind: 'foreign' });
  if (isNewer(file, RUN_FORMAT)) return refuse({ kind: 'newer' });
  const parsed = v.safeParse(backupSchema, upgrade(file), { abortEarly: true });
  if (!parsed.success) return refuse({ kind: 'damaged', place: v.getDotPath(parsed.issues[0]) ?? '' });
  const problem = contentProblem(parsed.output, games);
  return problem ? refuse(problem) : accept(parsed.output);
}
