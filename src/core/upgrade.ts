// The one place that knows earlier stored forms. The rest of the code sees today's.
import * as v from 'valibot';
import { RUN_FORMAT } from './fields.ts';

/** The fields by which format 1 told what a run or a result was for. Today's schemas check their values. */
const firstFormSchema = v.looseObject({
  format: v.literal(1),
  id: v.string(),
  origin: v.string(),
  rival: v.optional(v.looseObject({})),
});
type FirstForm = v.InferOutput<typeof firstFormSchema>;

function purposeOf({ origin, daily, stage, par, rival: stored }: FirstForm): object | undefined {
  if (!['dealt', 'daily', 'given', 'practice'].includes(origin)) return undefined;
  const { who, isReplay, origin: known, ...figures }: Record<string, unknown> = stored ?? {};
  const rival = stored && { rival: { ...figures, ...(known !== undefined && { known }) } };
  if (stage !== undefined) return { kind: 'stage', id: stage, par };
  if (daily !== undefined)
    return par ? { kind: 'day', id: daily, par, ...rival } : { kind: 'old-daily', day: daily, ...rival };
  // With no `id`, an unfinished challenge stays where it was: in the free game's place.
  if (rival) return { kind: who === 'self' ? 'race' : isReplay ? 'against' : 'challenge', ...rival };
  return { kind: origin === 'given' ? 'given' : 'free' };
}

function upgradeRun(value: unknown): unknown {
  if (!v.is(firstFormSchema, value)) return value;
  const { origin, daily: _daily, stage: _stage, par: _par, warmUp: _warmUp, rival: _rival, ...rest } = value;
  return { ...rest, format: RUN_FORMAT, purpose: purposeOf(value), counts: origin !== 'practice' };
}

/** Choices that were spread over several settings: today's name, and the names that held it, of which the first set one stands. */
const JOINED_SETTINGS = {
  'mines.hold': ['mines.hold', 'mines.holdTime'],
  'mines.choice': ['mines.choice', 'mines.field', 'mines.level'],
  'slide.shape': ['slide.shape', 'slide.oblong', 'slide.size'],
};

export const UPGRADED_SETTINGS: readonly string[] = Object.values(JOINED_SETTINGS).flat();

const namedSettingSchema = v.looseObject({ format: v.literal(1), name: v.string(), value: v.unknown() });

/** Settings with their names, under today's names. */
export function upgradeSettings<Setting>(settings: readonly Setting[]): Setting[] {
  const known = settings.filter(
    (setting) => v.is(namedSettingSchema, setting) && UPGRADED_SETTINGS.includes(setting.name),
  ) as (Setting & { name: string; value: unknown })[];
  const joined = Object.entries(JOINED_SETTINGS).flatMap(([name, formerNames]) => {
    const [set] = formerNames.flatMap((former) =>
      known.filter((setting) => setting.name === former && setting.value !== null),
    );
    if (!set) return [];
    return { ...set, name, value: set.name === 'slide.size' ? { width: set.value, height: set.value } : set.value };
  });
  return [...settings.filter((setting) => !known.some((other) => other === setting)), ...joined];
}

const firstBatchSchema = v.looseObject({ format: v.literal(1), results: v.array(v.unknown()) });

/** A stored value in today's form. One that is not understood comes back as it is, for its schema to refuse. */
export function upgrade(value: unknown): unknown {
  if ((value as { format?: unknown } | null | undefined)?.format !== 1) return value;
  if (!v.is(firstBatchSchema, value)) return upgradeRun(value);
  return { ...value, results: value.results.map(upgradeRun), format: RUN_FORMAT };
}

/** A backup with today's lists. Their entries may be many, and are left for `upgrade` to take one at a time. */
export function upgradeBackup(file: Record<string, unknown>): Record<string, unknown> {
  const whole = { friends: [], made: [], tries: [], drills: [], ...file };
  const settings = Array.isArray(file.settings) && upgradeSettings(file.settings);
  return { ...whole, format: file.format === 1 ? RUN_FORMAT : file.format, settings };
}
