import { language } from './language.ts';

/** One text of several sentences. A Chinese or Japanese stop holds its own space. */
export const sentences = (...parts: (string | false | 0 | undefined)[]): string =>
  parts
    .filter(Boolean)
    .join(' ')
    .replaceAll(/(?<=[。！？]) /g, '');

/** `a, b and c` */
export const listAll = (items: readonly string[]): string => new Intl.ListFormat(language()).format(items);

/** `a, b or c` */
export const listChoices = (items: readonly string[]): string =>
  new Intl.ListFormat(language(), { type: 'disjunction' }).format(items);
