import * as v from 'valibot';
import { FORMAT, instantSchema } from '../../core/fields.ts';
import { changeOrder, orderAfter, orderSchema } from '../../core/order.ts';
import { Emitter } from '../../core/signal.ts';
import { parseJson, type StoredSchema } from '../../core/stored.ts';
import { UPGRADED_SETTINGS, upgradeSettings } from '../../core/upgrade.ts';
import { copyToDatabase } from './copies.ts';
import { readLocal, readText, removeLocal, watchOtherTabs, writeLocal, writeLocalQuietly } from './local.ts';

export const SETTING = 'setting:';

export interface Setting<Value> {
  get(): Value;
  set(value: Value): void;
  /** Calls back on each later change, from this tab or another. */
  watch(listener: (value: Value) => void, signal?: AbortSignal): void;
}

export const storedSettingSchema = v.object({
  format: v.literal(FORMAT),
  value: v.unknown(),
  changedAt: instantSchema,
  order: orderSchema,
});
export type StoredSetting = v.InferOutput<typeof storedSettingSchema>;

const schemas = new Map<string, v.GenericSchema>();
const changedElsewhere = new Emitter<string | undefined>();
watchOtherTabs((key) => changedElsewhere.emit(key));

/** A setting that no loaded code defines may hold anything, and is carried along. */
export const settingSchema = (name: string): StoredSchema<StoredSetting> =>
  v.object({ ...storedSettingSchema.entries, value: schemas.get(name) ?? v.unknown() });

/** For when storage was changed wholesale. */
export const rereadSettings = (): void => changedElsewhere.emit(undefined);

/** Puts the database's copy of a setting into localStorage. False where that has it, or a later change. */
export function restoreSetting(key: string, copy: StoredSetting): boolean {
  const local = readLocal(key, storedSettingSchema);
  // A value that is there and cannot be read is a newer version's.
  const isLater = local ? changeOrder(copy) > changeOrder(local) : readText(key) === undefined;
  if (isLater) writeLocalQuietly(key, copy);
  return isLater;
}

/** Call it before any setting is read. One that cannot be read is left for its reader to report. */
export function upgradeStoredSettings(): void {
  const stored = UPGRADED_SETTINGS.flatMap((name) => {
    const setting = parseJson(readText(SETTING + name));
    return v.is(storedSettingSchema, setting) ? { ...setting, name } : [];
  });
  const upgraded = upgradeSettings(stored);
  if (JSON.stringify(upgraded) === JSON.stringify(stored)) return;
  const isWritten = upgraded.every(({ name, ...setting }) => !writeLocalQuietly(SETTING + name, setting));
  const former = stored.filter(({ name }) => !upgraded.some((setting) => setting.name === name));
  if (isWritten) for (const { name } of former) removeLocal(SETTING + name);
}

function readSetting(name: string): StoredSetting | undefined {
  const key = SETTING + name;
  const wasWellFormed = v.is(storedSettingSchema, parseJson(readText(key)));
  const stored = readLocal(key, settingSchema(name));
  // A choice that this version lacks has been put aside. Its copy would bring it back at every launch.
  if (wasWellFormed && !stored) copyToDatabase(key);
  return stored;
}

/** A stored choice. Its name (a game's start with the game's id and a dot) and its values are part of the format. */
export function defineSetting<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: NoInfer<Value>,
): Setting<Value> {
  schemas.set(name, schema);
  const key = SETTING + name;
  const changed = new Emitter<Value>();
  let known: { value: Value } | undefined;
  const get = (): Value => {
    known ??= (readSetting(name) as { value: Value } | undefined) ?? { value: fallback };
    return known.value;
  };
  changedElsewhere.listen((changedKey) => {
    if (!known || (changedKey ?? key) !== key) return;
    const before = JSON.stringify(known.value);
    known = undefined;
    if (JSON.stringify(get()) !== before) changed.emit(get());
  });
  return {
    get,
    set(value) {
      const before = readSetting(name);
      const changedAt = Date.now();
      const order = before && orderAfter([changeOrder(before)], changedAt);
      known = { value };
      writeLocal(key, { format: FORMAT, value, changedAt, order });
      copyToDatabase(key);
      changed.emit(value);
    },
    watch(listener, signal) {
      get();
      changed.listen(listener, signal);
    },
  };
}
