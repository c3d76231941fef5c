import { checked, FILES, isNeededForPlay, RELEASE_ID, type ReleaseFile, scope } from './release.ts';

const CACHE_PREFIX = `pocket-classics ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE_ID;

/** The caches of this app's other versions, oldest first. */
export const otherCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);

export const stored = (url: string, cacheName = CACHE): Promise<Response | undefined> =>
  caches.match(url, { cacheName, ignoreVary: true });

/** From any version's cache, or else from the host. Throws where none of them has this release's file. */
async function obtain(file: ReleaseFile): Promise<Response> {
  for (const cacheName of [CACHE, ...(await otherCaches())]) {
    const copy = await checked(file, await stored(file.url, cacheName));
    if (copy) return copy;
  }
  // The browser's own cache may hold a bad copy that the host takes for a current one.
  for (const cache of ['no-cache', 'reload'] as const) {
    const download = await checked(file, await fetch(file.url, { cache }));
    if (download) return download;
  }
  throw new Error(`${file.url} is not the file of this release.`);
}

/** Stores nothing until it has every file that play needs. */
export async function storeRelease(): Promise<void> {
  const files = [...FILES.values()];
  const needed = files.filter(isNeededForPlay);
  const responses = await Promise.all(needed.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(needed.map(({ url }, index) => cache.put(url, responses[index])));
  await Promise.allSettled(files.filter((file) => !isNeededForPlay(file)).map(restore));
}

export async function restore(file: ReleaseFile): Promise<Response> {
  const response = await obtain(file);
  await (await caches.open(CACHE)).put(file.url, response.clone());
  return response;
}

/** What the host lacked, or the browser or another app of the same origin has taken out of the cache. */
export async function missingFiles(): Promise<ReleaseFile[]> {
  const present = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return [...FILES.values()].filter(({ url }) => !present.has(url));
}
