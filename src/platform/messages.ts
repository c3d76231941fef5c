import { forgetLanguage, language } from './language.ts';
import type { Language } from './languages.ts';

/** What `import.meta.glob` makes of a folder of catalogues. */
type Catalogues<Content> = Record<string, Content>;

const fileOf = <Content>(catalogues: Catalogues<Content>, code: Language): Content =>
  catalogues[Object.keys(catalogues).find((path) => path.endsWith(`/${code}.json`)) as string];

const unloaded = new Set<Language>();

/** Whether the present language failed to load, so that English stands in for it. */
export const lacksTranslation = (): boolean => unloaded.has(language());

const loaders: (() => Promise<void>)[] = [];

/** A catalogue in the present language. Read it when drawing, never when a module loads: `loadMessages` refills it. */
export function defineMessages<Messages extends object>(
  english: Messages,
  translations: () => Catalogues<() => Promise<unknown>>,
): Messages {
  const messages = { ...english };
  loaders.push(async () => {
    const code = language();
    const loaded = code === 'en' ? english : await fileOf(translations(), code)().catch(() => undefined);
    if (!loaded) unloaded.add(code);
    if (code === language()) Object.assign(messages, loaded ?? english);
  });
  return messages;
}

export async function loadMessages(): Promise<void> {
  forgetLanguage();
  unloaded.clear();
  await Promise.all(loaders.map((load) => load()));
  document.documentElement.lang = lacksTranslation() ? 'en' : language();
}

/** For the few words that are there in every language before any download: catalogues imported with `?only=`. */
export const inLanguage = <Words>(catalogues: Catalogues<Words>): Words => fileOf(catalogues, language());
