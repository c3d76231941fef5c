import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Catalogue, catalogueFolders, messagesOf, placeholdersOf, readCatalogues } from './catalogues.ts';

/** `translations` are the message in every language, as one may count a value that another only shows. */
function typeOfMessage(english: string, translations: readonly string[]): string {
  const names = new Set(placeholdersOf(english).map(({ name }) => name));
  if (names.size === 0) return 'string';
  const placeholders = translations.flatMap(placeholdersOf);
  const fields = [...names].map((name) => {
    const uses = placeholders.filter((other) => other.name === name).map(({ use }) => use);
    if (uses.includes('counts')) return `${name}: number`;
    return `${name}: string | number${uses.includes('shows') ? '' : ' | boolean'}`;
  });
  return `(values: { ${fields.join('; ')} }) => string`;
}

function declarationOf(folder: string): string {
  const catalogues = readCatalogues(folder);
  const languages = [...catalogues.values()].map((catalogue) => messagesOf(catalogue));
  const typeOfGroup = (group: Catalogue, prefix: string): string => {
    const members = Object.entries(group).map(([key, value]) => {
      const translations = languages.flatMap((messages) => messages.get(prefix + key) ?? []);
      const type =
        typeof value === 'string' ? typeOfMessage(value, translations) : typeOfGroup(value, `${prefix}${key}.`);
      return `readonly ${JSON.stringify(key)}: ${type};`;
    });
    return ['{', ...members, '}'].join('\n');
  };
  return `declare const messages: ${typeOfGroup(catalogues.get('en') ?? {}, '')};\nexport default messages;\n`;
}

/** Writes each English catalogue's type beside it, so that a wrong key or placeholder does not compile. */
export function writeMessageTypes(): void {
  for (const folder of catalogueFolders()) {
    const [file, declaration] = [join(folder, 'en.d.json.ts'), declarationOf(folder)];
    if (!existsSync(file) || readFileSync(file, 'utf8') !== declaration) writeFileSync(file, declaration);
  }
}
