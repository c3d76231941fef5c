import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse, type Token } from '@messageformat/parser';

/** Messages in ICU MessageFormat, in groups. */
export interface Catalogue {
  [key: string]: string | Catalogue;
}

export const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));

export const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));

/** The app's folder of catalogues, and each game's. */
export const catalogueFolders = (source = SOURCE): string[] =>
  filesUnder(source).filter((path) => basename(path) === 'locales');

export const readCatalogue = (file: string): Catalogue => JSON.parse(readFileSync(file, 'utf8'));

/** By language. */
export function readCatalogues(folder: string): Map<string, Catalogue> {
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  return new Map(files.map((file) => [basename(file, '.json'), readCatalogue(join(folder, file))]));
}

/** By their keys, such as `result.won`. */
export function messagesOf(catalogue: Catalogue, prefix = ''): Map<string, string> {
  return new Map(
    Object.entries(catalogue).flatMap(([key, value]) =>
      typeof value === 'string' ? [[prefix + key, value] as const] : [...messagesOf(value, `${prefix}${key}.`)],
    ),
  );
}

export interface Placeholder {
  name: string;
  /** What the message does with the value. */
  use: 'shows' | 'counts' | 'selects';
}

function placeholdersIn(tokens: readonly Token[]): Placeholder[] {
  return tokens.flatMap((token): Placeholder[] => {
    if (token.type === 'content' || token.type === 'octothorpe') return [];
    if (token.type === 'argument') return [{ name: token.arg, use: 'shows' }];
    if (token.type === 'function') return [{ name: token.arg, use: 'counts' }];
    const inner = token.cases.flatMap((each) => placeholdersIn(each.tokens));
    return [{ name: token.arg, use: token.type === 'select' ? 'selects' : 'counts' }, ...inner];
  });
}

/** Throws where the message is not valid. */
export const placeholdersOf = (message: string): Placeholder[] => placeholdersIn(parse(message));
