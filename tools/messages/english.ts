import { join } from 'node:path';
import MessageFormat from '@messageformat/core';
import { type Catalogue, placeholdersOf, readCatalogue, SOURCE } from './catalogues.ts';

const format = new MessageFormat('en');

function compiled(value: string | Catalogue): unknown {
  if (typeof value !== 'string')
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, compiled(member)]));
  const message = format.compile(value);
  return placeholdersOf(value).length > 0 ? message : message();
}

/** A group of a game's English messages as the app has them, for a command that runs without the build. */
export const englishMessages = <Group>(game: string, group: string): Group =>
  compiled(readCatalogue(join(SOURCE, 'games', game, 'locales/en.json'))[group]) as Group;
