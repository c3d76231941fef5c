import * as v from 'valibot';
import { countSchema, FORMAT, idSchema, instantSchema } from '../../core/fields.ts';
import { orderAfter, orderSchema } from '../../core/order.ts';
import { type Purpose, slotOf } from '../../core/purpose.ts';
import type { Result } from '../../core/result.ts';
import { type Run, runSchema } from '../../core/run.ts';
import { Emitter } from '../../core/signal.ts';
import { copySoon, copyToDatabase } from './copies.ts';
import {
  keepAside,
  readAllLocal,
  readLocal,
  readText,
  removeLocal,
  watchOtherTabs,
  writeLocal,
  writeLocalQuietly,
} from './local.ts';
import { recentResult } from './results.ts';

export const SAVE = 'save:';

export const saveSchema = v.object({ ...runSchema.entries, savedAt: instantSchema, order: orderSchema });
export type Save = Run & { savedAt: number; order?: number };

type RunName = Pick<Run, 'game' | 'id'>;

/** The latest saves that were removed with no result to show for it, and how far each had come. */
export const DROPPED = 'dropped';
const MOST_DROPPED = 100;

export const droppedSchema = v.object({
  format: v.literal(FORMAT),
  saves: v.array(v.object({ id: idSchema, logLength: countSchema, time: countSchema })),
});
export type DroppedSave = v.InferOutput<typeof droppedSchema>['saves'][number];

export const droppedSaves = (): DroppedSave[] => readLocal(DROPPED, droppedSchema)?.saves ?? [];

/** A key for each run, so that a second tab or an import never costs a game in progress. */
export const saveKey = ({ game, id }: RunName): string => `${SAVE}${game}:${id}`;

export const saveOrder = ({ order, savedAt }: Save): number => order ?? savedAt;

export const isFinished = ({ id }: RunName): boolean => (recentResult(id)?.outcome ?? 'abandoned') !== 'abandoned';

/** A run that was given up is open again only where another tab has played it further. */
export const isClosedBy = (result: Result | undefined, run: Run): boolean =>
  result !== undefined && (result.outcome !== 'abandoned' || run.time <= result.time);

export const isClosed = (run: Run): boolean => isClosedBy(recentResult(run.id), run);

export const isAhead = (one: Run, other: Run): boolean =>
  one.log.length === other.log.length ? one.time > other.time : one.log.length > other.log.length;

/** False for a board that was dealt for free play, and only looked at. */
export const isBegun = ({ log, purpose, counts }: Run): boolean =>
  log !== '' || !counts || (purpose.kind !== 'free' && purpose.kind !== 'race');

/** The game's unfinished runs: those that are begun first, and of those the latest. */
export const savesOf = (game: string): Save[] =>
  readAllLocal(`${SAVE}${game}:`, saveSchema)
    .filter((save) => !isClosed(save))
    .sort((a, b) => Number(isBegun(b)) - Number(isBegun(a)) || saveOrder(b) - saveOrder(a));

/** Those that take this purpose's place. */
export const savesFor = (game: string, purpose: Purpose): Save[] =>
  savesOf(game).filter((save) => slotOf(save.purpose) === slotOf(purpose));

/** The ids of a game's days or stages that have an unfinished run. */
export const begunIds = (game: string, kind: 'day' | 'stage'): Set<string> =>
  new Set(savesOf(game).flatMap(({ purpose, log }) => (purpose.kind === kind && log !== '' ? purpose.id : [])));

export const readSave = (run: RunName): Save | undefined => readLocal(saveKey(run), saveSchema);

/** The run that this tab saved last is the latest already, so its next move need not read the game's other saves. */
let lastSavedId: string | undefined;

/** Leaves alone a run that another tab has taken further. */
export function writeSave(run: Run, { isInMove = false } = {}): void {
  const stored = readSave(run);
  if (isClosed(run) || (stored && isAhead(stored, run))) return;
  const earlier = stored && run.id === lastSavedId ? [stored] : savesOf(run.game);
  const savedAt = Date.now();
  writeLocal(saveKey(run), { ...run, savedAt, order: orderAfter(earlier.map(saveOrder), savedAt) });
  lastSavedId = run.id;
  if (isInMove) copySoon(saveKey(run));
  else copyToDatabase(saveKey(run));
}

/** For a run whose result keeps any stale copy of its save from coming back. */
export function removeClosedSave(run: RunName): void {
  removeLocal(saveKey(run));
  copyToDatabase(saveKey(run));
}

function noteDropped({ id, log, time }: Save): void {
  const saves = [...droppedSaves(), { id, logLength: log.length, time }].slice(-MOST_DROPPED);
  writeLocalQuietly(DROPPED, { format: FORMAT, saves });
  copyToDatabase(DROPPED);
}

/** For a run that leaves no result. */
export function removeSave(run: RunName): void {
  const save = readSave(run);
  removeLocal(saveKey(run));
  if (save) noteDropped(save);
  copyToDatabase(saveKey(run));
}

export function keepSaveAside(run: RunName): void {
  keepAside(saveKey(run));
  if (readText(saveKey(run)) === undefined) copyToDatabase(saveKey(run));
}

/** After a launch has brought saves back from the database, or removed stale ones. */
export const savesRecovered = new Emitter();

export function watchSaves(game: string, listener: () => void, signal: AbortSignal): void {
  watchOtherTabs((key) => (key === undefined || key.startsWith(`${SAVE}${game}:`)) && listener(), signal);
  savesRecovered.listen(listener, signal);
}
