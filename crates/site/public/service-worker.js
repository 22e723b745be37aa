"use strict";
const STALL_MS = 15_000;
const LEFTOVERS = "./leftovers.json";
const worker = self;
const prefix = `leptos-doom ${worker.registration.scope} `;
const cacheName = prefix + RELEASE.id;
async function otherCaches() {
    return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName).reverse();
}
async function hasDigest(response, digest) {
    const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
    const hex = Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0"));
    return hex.join("").startsWith(digest);
}
async function findCopy(names, file, digest) {
    for (const name of names) {
        try {
            const copy = await caches.match(file, { cacheName: name, ignoreVary: true });
            if (copy && (await hasDigest(copy, digest)))
                return copy;
        }
        catch (error) {
            console.warn(`${file} cannot be read from ${name}`, error);
        }
    }
}
async function download(file, cache) {
    const abort = new AbortController();
    let timer;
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
async function store(file, response) {
    if (!(await hasDigest(response, RELEASE.files[file])))
        throw new Error(`${file} is not this release's`);
    await (await caches.open(cacheName)).put(file, response);
}
async function storeRelease() {
    const others = await otherCaches();
    for (const [file, digest] of Object.entries(RELEASE.files)) {
        if (await findCopy([cacheName], file, digest))
            continue;
        try {
            await store(file, (await findCopy(others, file, digest)) ?? (await download(file, "default")));
        }
        catch {
            await store(file, await download(file, "reload"));
        }
    }
}
async function isReleaseStored() {
    const requests = await (await caches.open(cacheName)).keys();
    const stored = new Set(requests.map(({ url }) => pathOf(url)));
    return Object.keys(RELEASE.files).every((file) => stored.has(file));
}
async function install() {
    await storeRelease();
    await worker.skipWaiting();
}
async function openClients() {
    return (await worker.clients.matchAll()).map(({ id }) => id);
}
async function activate() {
    await worker.clients.claim();
    const leftovers = { caches: await otherCaches(), clients: await openClients() };
    await (await caches.open(cacheName)).put(LEFTOVERS, new Response(JSON.stringify(leftovers)));
}
async function deleteLeftovers() {
    const cache = await caches.open(cacheName);
    const leftovers = await (await cache.match(LEFTOVERS))?.json();
    if (!leftovers || worker.registration.installing || worker.registration.waiting)
        return;
    if ((await openClients()).some((id) => leftovers.clients.includes(id)))
        return;
    await Promise.all(leftovers.caches.map((name) => caches.delete(name)));
    await cache.delete(LEFTOVERS);
}
let refill;
async function answerQuestion({ action, program }, client) {
    await deleteLeftovers();
    if (action === "store" && !(await isReleaseStored())) {
        refill ??= storeRelease().catch(console.warn);
        await refill;
        refill = undefined;
    }
    let answer = "incomplete";
    if (await isReleaseStored())
        answer = program in RELEASE.files ? "ready" : "outdated";
    client.postMessage(answer);
}
async function serveFile(event, file) {
    const copy = await findCopy([cacheName], file, RELEASE.files[file]);
    if (copy && event.request.cache !== "reload")
        return copy;
    const fresh = download(file, "reload");
    event.waitUntil(fresh.then((response) => store(file, response.clone())).catch(console.warn));
    return copy ?? fresh;
}
async function serveLeftover(request, file) {
    const digest = file.match(/([0-9a-f]+)\.bin$/)?.[1] ?? "";
    if (request.cache === "reload" && digest === "")
        return fetch(request);
    return (await findCopy(await otherCaches(), file, digest)) ?? fetch(request);
}
async function isReplaced() {
    const script = await download(worker.location.href, "no-cache");
    if (script.status === 404)
        return (await download("./", "no-store")).ok;
    const isPage = script.ok && script.headers.get("content-type")?.startsWith("text/html");
    return Boolean(isPage) && (await script.text()).includes("_bg.wasm");
}
async function leaveIfReplaced({ resultingClientId }) {
    if (!(await isReplaced().catch(() => false)))
        return;
    await worker.registration.unregister();
    for (let tries = 0; tries < 10; tries++) {
        const client = await worker.clients.get(resultingClientId);
        if (!(client instanceof WindowClient))
            return;
        await client.navigate(client.url).catch(console.warn);
        await new Promise((resume) => setTimeout(resume, 500));
    }
}
function pathOf(url) {
    const { origin, pathname } = new URL(url);
    return (origin + pathname).replace(worker.registration.scope, "./").replace(/\/index\.html$/, "/");
}
function route(event) {
    const { request } = event;
    const path = pathOf(request.url);
    if (request.method !== "GET" || !path.startsWith("./"))
        return;
    if (path in RELEASE.files) {
        event.respondWith(serveFile(event, path));
        if (request.mode === "navigate")
            event.waitUntil(leaveIfReplaced(event));
    }
    else if (`${path}/` in RELEASE.files) {
        const { origin, pathname, search } = new URL(request.url);
        event.respondWith(Response.redirect(`${origin}${pathname}/${search}`));
    }
    else if (/[0-9a-f]{12,}(_bg)?\.(bin|js|wasm)$/.test(path)) {
        event.respondWith(serveLeftover(request, path));
    }
}
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(answerQuestion(event.data, event.source)));
worker.addEventListener("fetch", route);
