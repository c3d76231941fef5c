import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import MessageFormat from '@messageformat/core';
import { catalogueFolders, filesUnder, messagesOf, placeholdersOf, readCatalogues } from './catalogues.ts';

const namesIn = (message: string): string =>
  [...new Set(placeholdersOf(message).map(({ name }) => name))].sort().join(', ');

function problemOfMessage(language: string, message: string | undefined, english: string | undefined): string {
  if (!message) return 'is missing';
  if (!english) return 'is not in English';
  try {
    new MessageFormat(language).compile(message);
    const [found, wanted] = [namesIn(message), namesIn(english)];
    return found === wanted ? '' : `has the placeholders {${found}}, and needs {${wanted}}`;
  } catch (error) {
    return `is not valid: ${(error as Error).message}`;
  }
}

/** The keys that the source reads, as in `t.result.won` or `?only=name`. A group stands for all of its messages. */
function keysRead(folder: string, source: string): string[] {
  const files = filesUnder(source).filter((file) => file.endsWith('.ts'));
  return files.flatMap((file) => {
    const code = readFileSync(file, 'utf8');
    const isOwn = (path: string): boolean => resolve(dirname(file), path) === folder;
    const imports = [...code.matchAll(/import \{ t(?: as (\w+))? \} from '(.*)\/index\.ts'/g)];
    const names = imports.filter(([, , path]) => isOwn(path)).map(([, name = 't']) => name);
    const chains = names.flatMap((name) => [
      ...code.matchAll(new RegExp(`(?<!\\w|\\w\\.)${name}((?:\\s*\\.\\w+)+)`, 'g')),
    ]);
    const eager = [...code.matchAll(/'(.*)\/\*\.json',[^)]*\?only=(\w+)/g)].filter(([, path]) => isOwn(path));
    return [...chains.map(([, chain]) => chain.replace(/\s/g, '').slice(1)), ...eager.map(([, , key]) => key)];
  });
}

function problemsOfFolder(folder: string, source: string, languages: readonly string[]): string[] {
  const catalogues = readCatalogues(folder);
  const english = messagesOf(catalogues.get('en') ?? {});
  const place = (language: string): string => relative(source, join(folder, `${language}.json`));
  const wrong = [...new Set([...languages, ...catalogues.keys()])].flatMap((language) => {
    const catalogue = catalogues.get(language);
    if (!catalogue) return [`${place(language)} is missing`];
    if (!languages.includes(language)) return [`${place(language)} is not in the list of languages`];
    const messages = messagesOf(catalogue);
    return [...new Set([...english.keys(), ...messages.keys()])].flatMap((key) => {
      const problem = problemOfMessage(language, messages.get(key), english.get(key));
      return problem ? [`${place(language)}: ${key} ${problem}`] : [];
    });
  });
  const read = keysRead(folder, source);
  const isRead = (key: string): boolean =>
    read.some((other) => `${key}.`.startsWith(`${other}.`) || other.startsWith(`${key}.`));
  const unused = [...english.keys()].filter((key) => !isRead(key));
  return [...wrong, ...unused.map((key) => `${place('en')}: ${key} is not used`)];
}

/** Each missing or unused message and each wrong placeholder under `source`, as a line. */
export const catalogueProblems = (source: string, languages: readonly string[]): string[] =>
  catalogueFolders(source).flatMap((folder) => problemsOfFolder(folder, source, languages));
