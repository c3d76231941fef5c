import { hashText } from '../core/random.ts';

// Workbox's precaching deletes the old files as soon as an update takes over, which would break a tab that is
// still on the old version and has yet to load a game. Here each version has a cache until no tab can need it.

interface LastingEvent extends Event {
  data?: { type?: string };
  request: Request;
  clientId: string;
  resultingClientId: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The DOM's types and a service worker's cannot share one program, so the little that is used is spelt out.
declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<{ id: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: LastingEvent) => void): void;
};

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
const CACHE_PREFIX = `pocket-classics ${scope} `;
const CACHE = CACHE_PREFIX + hashText(JSON.stringify(files)).toString(36);

const ownCaches = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

async function cached(url: string): Promise<Response | undefined> {
  const from = (cacheName: string): Promise<Response | undefined> => caches.match(url, { cacheName, ignoreVary: true });
  return (await from(CACHE)) ?? (await Promise.all((await ownCaches()).map(from))).findLast(Boolean);
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // Some hosts redirect index.html to its folder, and a page may not be served from a redirected response.
  return new Response(await response.blob(), response);
}

async function precache(): Promise<void> {
  const responses = await Promise.all(
    files.map(async (file): Promise<[string, Response]> => {
      const url = new URL(file.url, scope).href;
      // A file without a revision has its hash in its name, so an older version's copy will do.
      return [url, (file.revision === null && (await cached(url))) || (await download(url))];
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([url, response]) => cache.put(url, response)));
}

async function dropOldVersions(newTab: string): Promise<void> {
  const hasOtherTabs = (await self.clients.matchAll()).filter(({ id }) => id !== newTab).length > 0;
  if (hasOtherTabs || self.registration.installing || self.registration.waiting) return;
  for (const name of await ownCaches()) if (name !== CACHE) await caches.delete(name);
}

async function respond(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  const response = await cached(url);
  if (response) return response;
  return (await cached(`${url}/index.html`)) ? Response.redirect(`${url}/`) : fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(precache()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

/** A page that this version has just served. By its first request, the page that it replaces is gone. */
let newestTab: string | undefined;

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  event.respondWith(respond(request));
  if (request.mode === 'navigate') newestTab = event.resultingClientId;
  else if (event.clientId === newestTab) {
    newestTab = undefined;
    event.waitUntil(dropOldVersions(event.clientId));
  }
});
