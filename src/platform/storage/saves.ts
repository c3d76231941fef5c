import * as v from 'valibot';
import { instantSchema, type Run, runSchema } from '../../core/run.ts';
import { keepAside, readAllLocal, readLocal, removeLocal, watchOtherTabs, writeLocal } from './local.ts';
import { recentResult } from './results.ts';

export const SAVE = 'save:';

export const saveSchema = v.object({ ...runSchema.entries, savedAt: instantSchema });
export type Save = Run & { savedAt: number };

type RunName = Pick<Run, 'game' | 'id'>;

/** A key for each run, so that a second tab or an import never costs a game in progress. */
export const saveKey = ({ game, id }: RunName): string => `${SAVE}${game}:${id}`;

export const isFinished = ({ id }: RunName): boolean => (recentResult(id)?.outcome ?? 'abandoned') !== 'abandoned';

export const isAhead = (one: Run, other: Run): boolean =>
  one.log.length === other.log.length ? one.time > other.time : one.log.length > other.log.length;

/** False for a dealt board that was only looked at. */
export const isBegun = ({ log, origin }: Run): boolean => log !== '' || origin !== 'dealt';

/** The game's unfinished runs: those that are begun first, and of those the latest. */
export const savesOf = (game: string): Save[] =>
  readAllLocal(`${SAVE}${game}:`, saveSchema)
    .filter((save) => !isFinished(save))
    .sort((a, b) => Number(isBegun(b)) - Number(isBegun(a)) || b.savedAt - a.savedAt);

export const readSave = (run: RunName): Save | undefined => readLocal(saveKey(run), saveSchema);

/** Leaves alone a run that another tab has taken further. */
export function writeSave(run: Run): void {
  const stored = readSave(run);
  if (!isFinished(run) && !(stored && isAhead(stored, run))) writeLocal(saveKey(run), { ...run, savedAt: Date.now() });
}

export const removeSave = (run: RunName): void => removeLocal(saveKey(run));

export const keepSaveAside = (run: RunName): void => keepAside(saveKey(run));

export function watchSave(run: RunName, listener: () => void, signal: AbortSignal): void {
  watchOtherTabs((key) => (key ?? saveKey(run)) === saveKey(run) && listener(), signal);
}
