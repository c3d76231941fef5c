// Version 1.0 could store a copy of the app that cannot start. Its player sees a blank page, with no Update to tap.
import { scope } from './release.ts';
import { isUnchecked, otherCaches, stored } from './store.ts';

declare const self: ServiceWorkerGlobalScope;

/** Its scripts end with their exports, which a page sent in a script's place, or a script cut short, does not. */
const isWholeScript = (code: string): boolean => /export\s*\{[^}]*\};?\s*$/.test(code);

/** It had one script for the home screen, and one for all other screens. */
async function isBroken(cacheName: string): Promise<boolean> {
  const read = async (file: string): Promise<string | undefined> => (await stored(scope + file, cacheName))?.text();
  const page = await read('index.html');
  // With no page in the cache, the player gets the host's.
  if (page === undefined) return false;
  const entry = /assets\/index-[\w-]+\.js/.exec(page)?.[0];
  const home = entry && (await read(entry));
  if (!home || !isWholeScript(home)) return true;
  const screens = /screens-[\w-]+\.js/.exec(home)?.[0];
  return screens !== undefined && !isWholeScript((await read(`assets/${screens}`)) ?? '');
}

export async function hasBrokenCopy(): Promise<boolean> {
  const verdicts = await Promise.all((await otherCaches()).filter(isUnchecked).map(isBroken));
  return verdicts.includes(true);
}

/**
 * A blank tab cannot be told from one in play by asking it. Where there is another tab or another version, either
 * may be in play, and the blank one is left for the player to reload.
 */
export async function reloadBlankTab(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  if (tabs.length !== 1 || (await otherCaches()).length !== 1 || !(await hasBrokenCopy())) return;
  // Not awaited: the page's request waits for the activation that this is a part of.
  tabs[0].navigate(scope).catch(() => undefined);
}
