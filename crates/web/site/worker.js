// @ts-check
/// <reference lib="webworker" />
// The service worker, which keeps one whole build of the site so that it works with no network.
//
// The page itself is asked of the network first, so a visit always starts the newest build. The page
// names a folder whose files never change, and those come from the kept copy. A page that is open has
// loaded all that it will ever need, so a new worker can take over without disturbing a game. A
// page whose files do not all come asks for the kept build instead.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these two in.
const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");

/** How long a weak signal may hold the page up before the kept copy is used. */
const PATIENCE_MS = 3000;

const PAGE = worker.registration.scope;
const ADDRESSES = [PAGE, ...FILES.map((file) => PAGE + file)];
/** Sites under different paths of one host share their caches, so each names its own. */
const CACHE_PREFIX = `fangkuai ${PAGE} `;
const CACHE = CACHE_PREFIX + BUILD;

/** If any file cannot be had, this fails, and the old worker stays with its old copy. */
async function keepBuild() {
  const cache = await caches.open(CACHE);
  // What the page has just loaded is checked with the server, and is not sent a second time.
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: "no-cache" })));
  const page = await cache.match(PAGE);
  const html = await page?.text();
  if (!html?.includes(BUILD)) throw new Error("The site changed while it was being kept.");
  await worker.skipWaiting();
}

/** Caches are listed as they were made. A later one may be that of a build which is still coming. */
async function forgetEarlierBuilds() {
  for (const name of await caches.keys()) {
    if (name === CACHE) return;
    if (name.startsWith(CACHE_PREFIX)) await caches.delete(name);
  }
}

/** @type {(request: Request, address: string) => Promise<Response>} */
async function keptCopyFirst(request, address) {
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

/** @type {(request: Request, address: string) => Promise<Response>} */
async function networkFirst(request, address) {
  // A browser's own cache may hold a page whose build has since been taken off the server.
  const fresh = fetch(request, { cache: "no-cache" });
  const kept = await caches.match(address, { cacheName: CACHE });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const answer = await Promise.race([fresh.catch(() => kept), late]);
  return answer.status >= 500 ? kept : answer;
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetEarlierBuilds()));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !ADDRESSES.includes(address)) return;
  const neverChanges = address.startsWith(`${PAGE}${BUILD}/`);
  const answer = neverChanges || url.search === "?kept" ? keptCopyFirst : networkFirst;
  event.respondWith(answer(event.request, address));
});
