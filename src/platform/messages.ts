import { directionOf, forgetLanguage, language } from './language.ts';
import type { Language } from './languages.ts';

/** What `import.meta.glob` makes of a folder of catalogues. */
type Catalogues<Content> = Record<string, Content>;

const fileOf = <Content>(catalogues: Catalogues<Content>, code: Language): Content =>
  catalogues[Object.keys(catalogues).find((path) => path.endsWith(`/${code}.json`)) as string];

const unloaded = new Set<Language>();

/** Whether the present language failed to load, so that English stands in for it. */
export const lacksTranslation = (): boolean => unloaded.has(language());

/** By their owners: the app, and each game whose code has loaded. */
const loaders = new Map<string, () => Promise<void>>();

/** A catalogue in the present language. Read it when drawing, never when a module loads: `loadMessages` fills it. */
export function defineMessages<Messages extends object>(
  owner: string,
  catalogues: Catalogues<() => Promise<unknown>>,
): Messages {
  const messages = {} as Messages;
  loaders.set(owner, async () => {
    const code = language();
    const loaded = await fileOf(catalogues, code)().catch(async () => {
      const english = await fileOf(catalogues, 'en')();
      unloaded.add(code);
      return english;
    });
    if (code === language()) Object.assign(messages, loaded);
  });
  return messages;
}

/** Settles when the catalogues that were last asked for have come, or failed to. */
export let messagesSettled: Promise<unknown> = Promise.resolve();

/** Fills every catalogue. It fails only where the `needed` one has no words, so that one game cannot stop the rest. */
export async function loadMessages(needed = 'app'): Promise<void> {
  forgetLanguage();
  unloaded.clear();
  const loads = new Map([...loaders].map(([owner, load]) => [owner, load()]));
  messagesSettled = Promise.allSettled(loads.values());
  await messagesSettled;
  const shown = lacksTranslation() ? 'en' : language();
  // Without a region, Linux draws Chinese with Japanese glyph forms.
  document.documentElement.lang = shown === 'zh' ? 'zh-CN' : shown;
  document.documentElement.dir = directionOf(shown);
  await loads.get(needed);
}

/** For an `import()` of code that brings a catalogue, which is known only once that code has run. */
export async function withMessages<Module>(owner: string, code: Promise<Module>): Promise<Module> {
  const module = await code;
  await loadMessages(owner);
  return module;
}

/** For the few words that are there in every language before any download: catalogues imported with `?only=`. */
export const inLanguage = <Words>(catalogues: Catalogues<Words>): Words => fileOf(catalogues, language());
