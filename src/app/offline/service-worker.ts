// Keeps one whole release of the site, so that it plays offline.
// `npm run worker` in end2end/ compiles this to public/, so that building the site needs no Node.js.

/** scripts/build puts this before the compiled file, which makes each release's worker a new one. */
declare const RELEASE: { id: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const prefix = `leptos-doom ${worker.registration.scope} `;
const cacheName = prefix + RELEASE.id;

/** A file that is named after its content never changes, so any cache's copy will do. */
function isNamedByContent(url: string): boolean {
  return /[0-9a-f]{12,}(_bg)?\.(bin|js|wasm)$/.test(url);
}

/** Fails, and leaves the release before in charge, unless every file arrives. */
async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const file of RELEASE.files) {
    const kept = isNamedByContent(file) ? await caches.match(file) : undefined;
    await (kept ? cache.put(file, kept) : cache.add(new Request(file, { cache: "no-cache" })));
  }
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Pages and indexes come from the network first. They name the rest by content, so releases never mix. */
async function answer(request: Request, file: string): Promise<Response> {
  const kept = await caches.match(file, { cacheName });
  if (!kept) return fetch(request);
  return isNamedByContent(file) ? kept : fetch(request).catch(() => kept);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const path = (url.origin + url.pathname).replace(worker.registration.scope, "./");
  const file = [path, path.replace(/index\.html$/, "")].find((name) => RELEASE.files.includes(name));
  if (event.request.method !== "GET") return;
  if (file) {
    event.respondWith(answer(event.request, file));
  } else if (RELEASE.files.includes(`${path}/`)) {
    // As a file server does for a folder.
    event.respondWith(Response.redirect(`${url.origin}${url.pathname}/${url.search}`));
  }
});
