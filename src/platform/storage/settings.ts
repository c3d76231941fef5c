import * as v from 'valibot';
import { changeOrder, orderAfter, orderSchema } from '../../core/order.ts';
import { FORMAT, instantSchema } from '../../core/run.ts';
import { Emitter } from '../../core/signal.ts';
import { readLocal, watchOtherTabs, writeLocal } from './local.ts';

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
export const settingSchema = (name: string): v.GenericSchema<unknown, StoredSetting> =>
  v.object({ ...storedSettingSchema.entries, value: schemas.get(name) ?? v.unknown() });

/** For when storage was changed wholesale. */
export const rereadSettings = (): void => changedElsewhere.emit(undefined);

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
    known ??= (readLocal(key, settingSchema(name)) as { value: Value } | undefined) ?? { value: fallback };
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
      const before = readLocal(key, settingSchema(name));
      const changedAt = Date.now();
      const order = before && orderAfter([changeOrder(before)], changedAt);
      known = { value };
      writeLocal(key, { format: FORMAT, value, changedAt, order });
      changed.emit(value);
    },
    watch(listener, signal) {
      get();
      changed.listen(listener, signal);
    },
  };
}
