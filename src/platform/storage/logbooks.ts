// A page is never changed and has a key of its own, so tabs need no lock. A try may be on several.
import {
  type Logbook,
  mergeByGame,
  PAGE_TRIES,
  type Page,
  pageSchema,
  readPage,
  writePages,
} from '../../core/logbook.ts';
import { type Rating, ratingAfter, settledAt } from '../../core/rating.ts';
import { newId } from '../chance.ts';
import { changeDatabase, changeDatabaseOrThrow, readAllDatabase } from './database.ts';
import { type Listing, listing } from './listing.ts';
import { localKeys, readLocal, removeLocal, writeLocalQuietly } from './local.ts';
import { lastRating, noteRating } from './ratings.ts';
import { storageTrouble } from './trouble.ts';

export const TRIES = 'tries:';

/** With more pages than this that are not full, they are bound into full ones. */
const MOST_LOOSE_PAGES = 40;

export const newPages = (book: Logbook): [string, Page][] => writePages(book).map((page) => [TRIES + newId(), page]);

export function noteRatingOf({ game, tries }: Logbook): void {
  if (tries.length > 0) noteRating(game, ratingAfter(tries).points);
}

/** Where only a part of the tries could be read, and they do not come to it, the last known rating stands. */
export function ratingOf({ game, tries }: Logbook, isWhole: boolean): Rating {
  const rating = ratingAfter(tries);
  const last = isWhole ? undefined : lastRating(game);
  return last === undefined || last === rating.points ? rating : settledAt(last);
}

async function bind(loose: readonly [string, Logbook][], hasDatabase: boolean): Promise<void> {
  const pages = mergeByGame(loose.map(([, book]) => book)).flatMap(newPages);
  const isKept = hasDatabase
    ? await changeDatabase([...pages, ...loose.map(([key]) => [key, undefined] as const)])
    : pages.every(([key, page]) => !writeLocalQuietly(key, page));
  if (isKept) for (const [key] of loose) removeLocal(key);
}

/** One for each game that has any. */
export async function listLogbooks(): Promise<Listing<Logbook>> {
  const atHand = localKeys(TRIES).flatMap((key): [string, Page][] => {
    const page = readLocal(key, pageSchema);
    return page ? [[key, page]] : [];
  });
  const { items, isWhole } = await listing(
    atHand,
    readAllDatabase(TRIES, pageSchema).then((stored) => [...stored]),
  );
  const parts = items.map(([key, page]): [string, Logbook] => [key, readPage(page)]);
  const loose = parts.filter(([, { tries }]) => tries.length < PAGE_TRIES);
  if (loose.length > MOST_LOOSE_PAGES) void bind(loose, isWhole);
  const books = mergeByGame(parts.map(([, book]) => book));
  if (isWhole) books.forEach(noteRatingOf);
  return { items: books, isWhole };
}

/** localStorage takes it at once, so that no reload is quick enough to lose it, and holds it until the database does. */
export async function addToLogbook(additions: Logbook): Promise<void> {
  const pages = newPages(additions);
  const [trouble] = pages.map(([key, page]) => writeLocalQuietly(key, page));
  try {
    await changeDatabaseOrThrow(pages, { mayBeLeaving: true });
    for (const [key] of pages) removeLocal(key);
  } catch {
    if (trouble) storageTrouble.emit(trouble);
  }
}
