/** Keeps the page for use without a network. A new build takes over once the old tabs are closed. */
declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const VERSION: string;

// Caches belong to the whole host, where other folders may hold other copies.
const PREFIX = `total10 ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** Nothing is kept until all has come, so that the files are of one build. */
async function keepAll(): Promise<void> {
  const files = await Promise.all(
    FILES.map(async (name) => {
      const found = await fetch(name, { cache: "no-cache" });
      if (!found.ok) throw new Error(`${name}: status ${found.status}`);
      // Some hosts redirect index.html, and a browser will not navigate to a redirected answer.
      return [name, new Response(await found.blob(), found)] as const;
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, file]) => cache.put(name, file)));
}

/** A browser, or another page of the host, may delete a cache and leave its worker. */
async function refill(): Promise<void> {
  const kept = await Promise.all(FILES.map((name) => caches.match(name, { cacheName: CACHE })));
  if (kept.includes(undefined)) await keepAll();
}

async function dropOlder(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
  // Without a network, the next opening tries again.
  if (event.request.mode === "navigate") event.waitUntil(refill().catch(() => {}));
});

export {};
