import { intl } from './format.ts';
import type { Language } from './languages.ts';

/** One text of several sentences. A Chinese or Japanese stop holds its own space. */
export const sentences = (...parts: (string | false | 0 | undefined)[]): string =>
  parts
    .filter(Boolean)
    .join(' ')
    .replaceAll(/(?<=[。！？]) /g, '');

const inAnyRegion = (language: Language): string => language;

/** `a, b and c` */
export const listAll = (items: readonly string[]): string => intl(Intl.ListFormat, inAnyRegion).format(items);

/** `a, b or c` */
export const listChoices = (items: readonly string[]): string =>
  intl(Intl.ListFormat, inAnyRegion, { type: 'disjunction' } as const).format(items);
