import { type Drill, drillSchema, lastSeenAt, mergeDrill } from '../../core/drill.ts';
import { changeDatabase, readAllDatabase } from './database.ts';
import { type Listing, listing, reportFailedRead } from './listing.ts';

export const DRILL = 'drill:';

/** For each game, of the player's own and of fresh ones that were missed. Past it, those that were met longest ago go. */
const KEPT_DRILLS = 150;

/** Drills that the database refused last until the page closes. */
const unsaved = new Map<string, Drill>();

export async function listDrills(): Promise<Listing<Drill>> {
  const { items, isWhole } = await listing([...unsaved.values()], readAllDatabase(DRILL, drillSchema));
  const drills = new Map<string, Drill>();
  for (const drill of items) drills.set(drill.id, mergeDrill(drills.get(drill.id), drill));
  return { items: [...drills.values()], isWhole };
}

/** Stores one game's drills, each with the tries that it has here and any that are stored already. */
export async function keepDrills(drills: readonly Drill[]): Promise<void> {
  if (drills.length === 0) return;
  const { items, isWhole } = await listDrills();
  const known = new Map(items.filter(({ game }) => game === drills[0].game).map((drill) => [drill.id, drill]));
  const merged = drills.map((drill) => mergeDrill(known.get(drill.id), drill));
  for (const drill of merged) known.set(drill.id, drill);
  const latestFirst = [...known.values()].sort((a, b) => lastSeenAt(b) - lastSeenAt(a));
  const surplus = [true, false].flatMap((kind) => latestFirst.filter(({ isOwn }) => isOwn === kind).slice(KEPT_DRILLS));
  const changes = [
    ...merged.map((drill) => [DRILL + drill.id, drill] as const),
    ...surplus.map(({ id }) => [DRILL + id, undefined] as const),
  ];
  if (!isWhole) reportFailedRead();
  // Without a read, a write could replace tries that are stored.
  if (!isWhole || !(await changeDatabase(changes))) for (const drill of merged) unsaved.set(drill.id, drill);
}
