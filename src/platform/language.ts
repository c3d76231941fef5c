import * as v from 'valibot';
import { defineSetting } from './storage/settings.ts';

export const LANGUAGE_NAMES = { en: 'English', pl: 'Polski', pt: 'Português', sk: 'Slovenčina' } as const;
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

export const languageSetting = defineSetting('language', v.picklist(['auto', ...LANGUAGES]), 'auto');

export const languageOf = (tag: string): string => tag.split('-')[0].toLowerCase();

const isKnown = (code: string): code is Language => Object.hasOwn(LANGUAGE_NAMES, code);

let present: Language | undefined;

/** Worked out once for each screen, as every number that is shown asks for it. */
export function language(): Language {
  const chosen = present ?? languageSetting.get();
  present = chosen === 'auto' ? (navigator.languages.map(languageOf).find(isKnown) ?? 'en') : chosen;
  return present;
}

const unloaded = new Set<Language>();

/** Whether the present language failed to load, so that English stands in for it. */
export const lacksTranslation = (): boolean => unloaded.has(language());

const loaders: (() => Promise<void>)[] = [];

/**
 * A part's texts in the present language. Read them when drawing, never when a module loads: the object is
 * refilled by `loadTexts`. A translation that lacks a text does not compile.
 */
export function defineTexts<Texts extends object>(
  en: Texts,
  others: Record<Exclude<Language, 'en'>, () => Promise<{ default: NoInfer<Texts> }>>,
): Readonly<Texts> {
  const texts = { ...en };
  loaders.push(async () => {
    const code = language();
    const loaded = code === 'en' ? undefined : await others[code]().catch(() => undefined);
    if (code !== 'en' && !loaded) unloaded.add(code);
    if (code === language()) Object.assign(texts, loaded?.default ?? en);
  });
  return texts;
}

export async function loadTexts(): Promise<void> {
  present = undefined;
  unloaded.clear();
  await Promise.all(loaders.map((load) => load()));
  document.documentElement.lang = lacksTranslation() ? 'en' : language();
}

/** For an `import()` of code that has texts of its own. */
export async function withTexts<Code>(loading: Code | Promise<Code>): Promise<Code> {
  const code = await loading;
  await loadTexts();
  return code;
}

/** For the few words that are needed before a part's texts are loaded. */
export const inLanguage = <Words>(words: Record<Language, Words>): Words => words[language()];
