// Keeps one whole release of the site, so that it plays offline. Nothing is stored or served from the store unless it
// has the digest that the build wrote, and a stored file never waits for the network.
// `npm run compile` in end2end/ compiles this to public/, so that building the site needs no Node.js.

/** Each file's SHA-256 by its path. The build puts this first, which makes each release's worker a new one. */
declare const RELEASE: { id: string; files: Record<string, string> };

/** What crates/site/src/offline/worker.rs sends. `program` is the path of the page's WebAssembly file. */
interface Question {
  action: "check" | "store";
  program: string;
}

type Answer = "incomplete" | "ready" | "outdated";

/** The caches of earlier releases, and the tabs that were open when this one took over and may still need them. */
interface Leftovers {
  caches: string[];
  clients: string[];
}

const STALL_MS = 15_000;
const LEFTOVERS = "./leftovers.json";

const worker = self as unknown as ServiceWorkerGlobalScope;
const prefix = `leptos-doom ${worker.registration.scope} `;
const cacheName = prefix + RELEASE.id;

/** The newest comes first. */
async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName).reverse();
}

/** Whether the body's SHA-256 starts with `digest`. It does not use the body up. */
async function hasDigest(response: Response, digest: string): Promise<boolean> {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(digest);
}

/** The first good copy in these caches. One that cannot be read counts as missing. */
async function findCopy(names: string[], file: string, digest: string): Promise<Response | undefined> {
  for (const name of names) {
    try {
      const copy = await caches.match(file, { cacheName: name, ignoreVary: true });
      if (copy && (await hasDigest(copy, digest))) return copy;
    } catch (error) {
      console.warn(`${file} cannot be read from ${name}`, error);
    }
  }
}

/** Like `fetch`, but the reply or its body fails when nothing has arrived for a while. */
async function download(file: string, cache: RequestCache): Promise<Response> {
  const abort = new AbortController();
  let timer: number | undefined;
  const noteProgress = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(new Error(`${file} has stalled`)), STALL_MS);
  };
  noteProgress();
  const response = await fetch(file, { cache, signal: abort.signal });
  const watch = new TransformStream({
    transform(chunk, output) {
      noteProgress();
      output.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(watch), response);
}

async function store(file: string, response: Response): Promise<void> {
  if (!(await hasDigest(response, RELEASE.files[file]))) throw new Error(`${file} is not this release's`);
  await (await caches.open(cacheName)).put(file, response);
}

/** Stores what is missing or damaged. What it has stored when it fails is kept, for the next try to go on from. */
async function storeRelease(): Promise<void> {
  const others = await otherCaches();
  for (const [file, digest] of Object.entries(RELEASE.files)) {
    if (await findCopy([cacheName], file, digest)) continue;
    try {
      // The browser's own cache has what the game has fetched, but may have a wrong reply too.
      await store(file, (await findCopy(others, file, digest)) ?? (await download(file, "default")));
    } catch {
      await store(file, await download(file, "reload"));
    }
  }
}

async function isReleaseStored(): Promise<boolean> {
  const requests = await (await caches.open(cacheName)).keys();
  const stored = new Set(requests.map(({ url }) => pathOf(url)));
  return Object.keys(RELEASE.files).every((file) => stored.has(file));
}

/** Fails, and leaves the release before in charge, unless every file arrives. */
async function install(): Promise<void> {
  await storeRelease();
  await worker.skipWaiting();
}

async function openClients(): Promise<string[]> {
  return (await worker.clients.matchAll()).map(({ id }) => id);
}

async function activate(): Promise<void> {
  await worker.clients.claim();
  const leftovers: Leftovers = { caches: await otherCaches(), clients: await openClients() };
  await (await caches.open(cacheName)).put(LEFTOVERS, new Response(JSON.stringify(leftovers)));
}

async function deleteLeftovers(): Promise<void> {
  const cache = await caches.open(cacheName);
  const leftovers: Leftovers | undefined = await (await cache.match(LEFTOVERS))?.json();
  // When a host goes back to an earlier release, the next worker is filling one of those caches.
  if (!leftovers || worker.registration.installing || worker.registration.waiting) return;
  if ((await openClients()).some((id) => leftovers.clients.includes(id))) return;
  await Promise.all(leftovers.caches.map((name) => caches.delete(name)));
  await cache.delete(LEFTOVERS);
}

/** Several tabs may ask, and each asks again, while the files are still arriving. */
let refill: Promise<void> | undefined;

async function answerQuestion({ action, program }: Question, client: Client): Promise<void> {
  await deleteLeftovers();
  if (action === "store" && !(await isReleaseStored())) {
    refill ??= storeRelease().catch(console.warn);
    await refill;
    refill = undefined;
  }
  let answer: Answer = "incomplete";
  if (await isReleaseStored()) answer = program in RELEASE.files ? "ready" : "outdated";
  client.postMessage(answer);
}

async function serveFile(event: FetchEvent, file: string): Promise<Response> {
  const copy = await findCopy([cacheName], file, RELEASE.files[file]);
  if (copy && event.request.cache !== "reload") return copy;
  // The page gets the bytes as they come, and checks them itself, so that it can tell a slow download from a stalled one.
  const fresh = download(file, "reload");
  event.waitUntil(fresh.then((response) => store(file, response.clone())).catch(console.warn));
  return copy ?? fresh;
}

/** Serves a piece or a program of an earlier release to a tab that has outlived it. */
async function serveLeftover(request: Request, file: string): Promise<Response> {
  // A piece is named by the start of its digest. A program has none to check, and its page reloads a damaged one.
  const digest = file.match(/([0-9a-f]+)\.bin$/)?.[1] ?? "";
  if (request.cache === "reload" && digest === "") return fetch(request);
  return (await findCopy(await otherCaches(), file, digest)) ?? fetch(request);
}

/**
 * Whether the address now serves something else, as a developer's port soon does. That server has a front page and no
 * such worker. Trunk's answers every path with its page, which unlike a captive portal's names a WebAssembly file.
 */
async function isReplaced(): Promise<boolean> {
  const script = await download(worker.location.href, "no-cache");
  if (script.status === 404) return (await download("./", "no-store")).ok;
  const isPage = script.ok && script.headers.get("content-type")?.startsWith("text/html");
  return Boolean(isPage) && (await script.text()).includes("_bg.wasm");
}

async function leaveIfReplaced({ resultingClientId }: FetchEvent): Promise<void> {
  if (!(await isReplaced().catch(() => false))) return;
  await worker.registration.unregister();
  // A browser refuses to reload a tab that it is still opening.
  for (let tries = 0; tries < 10; tries++) {
    const client = await worker.clients.get(resultingClientId);
    if (!(client instanceof WindowClient)) return;
    await client.navigate(client.url).catch(console.warn);
    await new Promise((resume) => setTimeout(resume, 500));
  }
}

/** A path as `RELEASE` writes it, if the address is inside the site. */
function pathOf(url: string): string {
  const { origin, pathname } = new URL(url);
  return (origin + pathname).replace(worker.registration.scope, "./").replace(/\/index\.html$/, "/");
}

function route(event: FetchEvent): void {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== "GET" || !path.startsWith("./")) return;
  if (path in RELEASE.files) {
    event.respondWith(serveFile(event, path));
    if (request.mode === "navigate") event.waitUntil(leaveIfReplaced(event));
  } else if (`${path}/` in RELEASE.files) {
    // As a file server does for a folder.
    const { origin, pathname, search } = new URL(request.url);
    event.respondWith(Response.redirect(`${origin}${pathname}/${search}`));
  } else if (/[0-9a-f]{12,}(_bg)?\.(bin|js|wasm)$/.test(path)) {
    event.respondWith(serveLeftover(request, path));
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(answerQuestion(event.data, event.source as Client)),
);
worker.addEventListener("fetch", route);
