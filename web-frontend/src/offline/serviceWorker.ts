/**
 * Keeps one release's files, so that device tools work with no server. Each file's name holds its
 * hash or version, so a page can only ever be given its own engine. A new release takes over when
 * the last tab of the old one closes.
 */
import type { Release } from './release';

declare const self: ServiceWorkerGlobalScope;
/** Put in by scripts/build-offline.ts. */
declare const BUILT_RELEASE: Release;

const RELEASE = BUILT_RELEASE;

const SHELL = '/';
const NOT_A_PAGE = /^\/(v1|internal|docs|swagger-ui|health|metrics)(\/|$)|\./;
const known = new Set([...RELEASE.essential, ...RELEASE.large]);

const kept = (path: string) => caches.match(path, { ignoreVary: true });

async function install(): Promise<void> {
  const shell = await fetch(SHELL, { cache: 'no-store' });
  if (!(await shell.clone().text()).includes(RELEASE.entry)) {
    throw new Error('The server has moved on to another release');
  }
  const cache = await caches.open(RELEASE.name);
  // One at a time, which leaves the connection to the page.
  for (const path of known) {
    const earlier = await kept(path);
    if (earlier) await cache.put(path, earlier);
    else if (RELEASE.essential.includes(path)) await cache.add(path);
  }
  await cache.put(SHELL, shell);
}

async function activate(): Promise<void> {
  // In the order that they were made. A later one is a release that is being installed.
  const names = await caches.keys();
  const earlier = names.slice(0, Math.max(names.indexOf(RELEASE.name), 0));
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function asset(path: string): Promise<Response> {
  const found = await kept(path);
  if (found) return found;
  const response = await fetch(path);
  if (response.ok) {
    const cache = await caches.open(RELEASE.name);
    // A full disk should cost only the copy.
    await cache.put(path, response.clone()).catch(() => undefined);
  }
  return response;
}

/** A proxy answers for a stopped server with 502, 503 or 504. */
async function page(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  if (response.type !== 'error' && response.status < 502) return response;
  return (await caches.match(SHELL, { cacheName: RELEASE.name, ignoreVary: true })) ?? response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin) return;
  if (known.has(pathname)) event.respondWith(asset(pathname));
  else if (request.mode === 'navigate' && !NOT_A_PAGE.test(pathname)) {
    event.respondWith(page(request));
  }
});
