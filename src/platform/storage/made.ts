import { type Made, madeSchema } from '../../core/made.ts';
import { addOnce } from './add-once.ts';
import { changeDatabase, readAllDatabase } from './database.ts';
import { type Listing, listing } from './listing.ts';

export const MADE = 'made:';

/** Those that the database refused last until the page closes. */
const unsaved = new Map<string, Made>();

/** The latest first. */
export async function listMade(): Promise<Listing<Made>> {
  const { items, isWhole } = await listing([...unsaved.values()], readAllDatabase(MADE, madeSchema));
  const byId = new Map(items.map((made) => [made.id, made]));
  return { items: [...byId.values()].sort((a, b) => b.addedAt - a.addedAt), isWhole };
}

/** Adds one that is new, and changes none that is stored. */
export async function addMade(made: Made): Promise<void> {
  if (!unsaved.has(MADE + made.id)) unsaved.set(MADE + made.id, made);
  await addOnce(MADE, unsaved);
}

export async function removeMade(id: string): Promise<void> {
  unsaved.delete(MADE + id);
  await changeDatabase([[MADE + id, undefined]]);
}
