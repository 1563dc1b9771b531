// Keeps one whole version of the site, and serves it without the network. A newer one waits until a player takes it.
import { base, build, files, prerendered, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

/** SvelteKit's list lacks the web workers and the viewer. svelte.config.js writes their paths over this word. */
const UNLISTED = '__UNLISTED__'.split(' ').map((path) => `${base}/${path}`);
/** Copies of the site under other paths of this origin have their own caches. */
const PREFIX = `rensa-lab ${base}/ `;
const CACHE = PREFIX + version;

async function store(): Promise<void> {
  // The browser's own cache may hold the pages of an older version.
  const fresh = [...files, ...prerendered].map((path) => new Request(path, { cache: 'reload' }));
  const cache = await caches.open(CACHE);
  await cache.addAll([...new Set([...build, ...UNLISTED]), ...fresh]);
  // A browser refuses a redirected response for a page, and some hosts redirect `/sandbox/`.
  for (const path of prerendered) {
    const page = await cache.match(path);
    if (page?.redirected) await cache.put(path, new Response(page.body, page));
  }
}

/** A page of this version has started. Any other open page may be running any earlier version, and need its files. */
async function dropOtherVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const { scope, installing, waiting } = self.registration;
  if (installing || waiting || pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const asked = new URL(request.url).pathname.replace(/index\.html$/, '');
  // A page adds its own closing slash. A redirect could go round in circles with a host that takes it off.
  const path = prerendered.includes(`${asked}/`) ? `${asked}/` : asked;
  const options = { ignoreVary: true };
  return (
    (await caches.match(path, { ...options, cacheName: CACHE })) ??
    (await caches.match(path, options)) ??
    fetch(request)
  );
}

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data === 'update') event.waitUntil(self.skipWaiting());
  if (event.data === 'started') event.waitUntil(dropOtherVersions());
});
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(self.registration.scope)) event.respondWith(answer(event.request));
});
