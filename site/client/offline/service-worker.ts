// Keeps visited pages for use offline. One cache holds one deployment, and a new deployment fills
// its own before it takes over, so old and new files are never mixed.

import { type KeepRequest, type Kept, requestLog, requestLogUrl, TAKE_OVER } from "./requests.ts";

interface Needs {
  reading: string[];
  running: string[];
}

/** `chalkcell.render.site` writes this file, and puts its name before this script. */
interface Inventory extends Needs {
  pages: Record<string, Needs & { stamp: string }>;
}
declare const INVENTORY: string;

// The page's and the service worker's type libraries cannot be loaded together.
type Extendable<E> = E & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall(event: Extendable<Event>): void;
  onactivate(event: Extendable<Event>): void;
  onmessage(event: Extendable<MessageEvent<KeepRequest | typeof TAKE_OVER>>): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
};

const ROOT = self.registration.scope;
const FAMILY = `chalkcell ${ROOT} `;
const CACHE = FAMILY + INVENTORY;
const REQUEST_LOG = requestLog(ROOT);
const SLOW_MILLISECONDS = 4_000;
const PARALLEL_FETCHES = 6;

const absolute = (path: string) => new URL(path, ROOT).href;

/** A page's path in the site, however its address was written. */
function pagePath(url: string): string {
  const path = url.slice(ROOT.length).replace(/[?#].*/, "");
  return decodeURIComponent(path.replace(/(^|\/)$/, "$1index.html"));
}

const encoded = (path: string) => path.split("/").map(encodeURIComponent).join("/");

async function store(cache: Cache, path: string, stamp?: string): Promise<void> {
  const url = absolute(encoded(path));
  if (await cache.match(url)) return;
  // Only a page can change under its name; every other file has its hash in it.
  const response = stamp
    ? await fetch(url, { cache: "no-cache" })
    : await caches.match(url) ?? await fetch(url);
  const content = await response.blob();
  if (!response.ok || (stamp && !(await content.text()).includes(stamp))) {
    throw new Error(`${path} is missing, or from another deployment`);
  }
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(url, new Response(content, { headers }));
}

async function keep(
  request: KeepRequest,
  progress: (kept: Kept) => void = () => {},
): Promise<void> {
  const cache = await caches.open(CACHE);
  await store(cache, INVENTORY);
  const inventory: Inventory = await (await cache.match(absolute(INVENTORY)))!.json();
  const pages = Object.entries(inventory.pages)
    .filter(([path]) => request.page === null || path === pagePath(request.page));
  const needs = [inventory, ...pages.map(([, page]) => page)]
    .flatMap((each) => [...each.reading, ...request.running ? each.running : []]);
  const files = [...new Set(needs)].map((path) => () => store(cache, path));
  const documents = pages.map(([path, page]) => () => store(cache, path, page.stamp));
  const total = files.length + documents.length;
  let done = 0;
  // Pages go last, so that none is kept without what it needs.
  for (const queue of [files, documents]) {
    await Promise.all(Array.from({ length: PARALLEL_FETCHES }, async () => {
      for (let task; (task = queue.pop());) {
        await task();
        progress({ done: ++done, total });
      }
    }));
  }
  await cache.put(requestLogUrl(ROOT, request), new Response());
}

async function olderCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

async function repeatOlderRequests(): Promise<void> {
  for (const name of await olderCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      if (url.startsWith(REQUEST_LOG)) {
        await keep(JSON.parse(decodeURIComponent(url.slice(REQUEST_LOG.length))));
      }
    }
  }
  await self.skipWaiting();
}

/** Hosts also take a folder's address without its final slash, and a page's without `.html`. */
async function keptPage(url: string): Promise<Response | undefined> {
  const at = (path: string) => caches.match(absolute(encoded(path)), { cacheName: CACHE });
  const path = pagePath(url);
  // A redirect, since the page's own links start from the folder.
  if (await at(`${path}/index.html`)) return Response.redirect(url.replace(/[?#]|$/, "/$&"));
  return await at(path) ?? at(`${path}.html`);
}

/** The network first, so that a visit after a deployment has the new version. */
async function page(request: Request): Promise<Response> {
  const network = fetch(request, { cache: "no-cache" });
  network.catch(() => {});
  const kept = await keptPage(request.url);
  if (!kept) return network;
  const slow = new Promise<Response>((resolve) => setTimeout(resolve, SLOW_MILLISECONDS, kept));
  const working = network.then((response) => response.status >= 500 ? kept : response, () => kept);
  return Promise.race([working, slow]);
}

async function file(request: Request): Promise<Response> {
  const kept = request.cache !== "reload" && await caches.match(request.url, { cacheName: CACHE });
  return kept || fetch(request);
}

self.oninstall = (event) => event.waitUntil(repeatOlderRequests());

self.onactivate = (event) => {
  const removal = olderCaches().then((names) => Promise.all(names.map((n) => caches.delete(n))));
  event.waitUntil(Promise.all([removal, self.clients.claim()]));
};

self.onmessage = (event) => {
  if (event.data === TAKE_OVER) return void self.skipWaiting();
  const reply = (kept: Kept) => event.ports[0]?.postMessage(kept);
  const outcome = keep(event.data, reply).then(() => true, () => false);
  event.waitUntil(outcome.then((finished) => reply({ finished })));
};

self.onfetch = (event) => {
  const { url, method, mode } = event.request;
  // The page keeps Python itself, since that may come from elsewhere.
  if (method !== "GET" || !url.startsWith(ROOT) || url.startsWith(`${ROOT}python/`)) return;
  const isPage = mode === "navigate" || pagePath(url).endsWith(".html");
  event.respondWith(isPage ? page(event.request) : file(event.request));
};
