import * as v from 'valibot';
import { parseJson } from '../../core/stored.ts';
import { newId } from '../../platform/chance.ts';

const KEY = 'pocket-classics:places';
/** More than anyone goes Back through. */
const MOST_PLACES = 20;

const placesSchema = v.fallback(v.array(v.tuple([v.string(), v.unknown()])), []);

/** They are in the tab's `sessionStorage` too, for a reload. Where that is blocked, Back still finds them here. */
let places: Map<string, unknown> | undefined;

function readPlaces(): Map<string, unknown> {
  try {
    return new Map(v.parse(placesSchema, parseJson(sessionStorage.getItem(KEY))));
  } catch {
    return new Map();
  }
}

function keepPlace(visit: string, value: unknown): void {
  if (!places || (!places.delete(visit) && value === undefined)) return;
  if (value !== undefined) places.set(visit, value);
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...places].slice(-MOST_PLACES)));
  } catch {}
}

export interface Place<Value> {
  /** What was kept when the player was last here. Undefined on a new visit. */
  readonly kept: Value | undefined;
  keep(value: Value | undefined): void;
}

/** Where the player is on this screen. It belongs to this entry of the history, so only Back and a reload find it. */
export function placeHere<Value>(schema: v.GenericSchema<unknown, Value>): Place<Value> {
  places ??= readPlaces();
  const visit: string = history.state?.visit ?? newId();
  if (visit !== history.state?.visit) history.replaceState({ ...history.state, visit }, '');
  const kept = places.get(visit);
  return { kept: v.is(schema, kept) ? (kept as Value) : undefined, keep: (value) => keepPlace(visit, value) };
}
