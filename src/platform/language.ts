import * as v from 'valibot';
import { defineSetting } from './storage/settings.ts';

export const LANGUAGE_NAMES = { en: 'English', pl: 'Polski', pt: 'Português', sk: 'Slovenčina' } as const;
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

export const languageSetting = defineSetting('language', v.picklist(['auto', ...LANGUAGES]), 'auto');

const languageOf = (tag: string): string => tag.split('-')[0].toLowerCase();

export function language(): Language {
  const chosen = languageSetting.get();
  if (chosen !== 'auto') return chosen;
  return (
    navigator.languages.map(languageOf).find((code): code is Language => Object.hasOwn(LANGUAGE_NAMES, code)) ?? 'en'
  );
}

/** The language with the player's own region where they have one, for dates and numbers. */
export function locale(): string {
  const regional = navigator.languages.find((tag) => languageOf(tag) === language());
  // Some systems report tags such as en-US@posix, which Intl refuses.
  return regional?.match(/^[a-z]{2}-[a-z]{2}\b/i)?.[0] ?? language();
}

const loaders: (() => Promise<void>)[] = [];

/**
 * A part's texts in the present language. Read them when drawing, never when a module loads: the object is
 * refilled by `loadTexts`. A translation that lacks a text does not compile.
 */
export function defineTexts<Texts extends object>(
  en: Texts,
  others: Record<Exclude<Language, 'en'>, () => Promise<{ default: NoInfer<Texts> }>>,
): Readonly<Texts> {
  const present = { ...en };
  loaders.push(async () => {
    const code = language();
    const loaded = code === 'en' ? undefined : await others[code]().catch(() => undefined);
    if (code === language()) Object.assign(present, loaded?.default ?? en);
  });
  return present;
}

export async function loadTexts(): Promise<void> {
  await Promise.all(loaders.map((load) => load()));
  document.documentElement.lang = language();
}

/** For the few words that are needed before a part's texts are loaded. */
export const inLanguage = (words: Record<Language, string>): string => words[language()];
