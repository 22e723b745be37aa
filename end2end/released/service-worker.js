"use strict";
const worker = self;
const prefix = `leptos-doom ${worker.registration.scope} `;
const cacheName = prefix + RELEASE.id;
function isNamedByContent(url) {
    return /[0-9a-f]{12,}(_bg)?\.(bin|js|wasm)$/.test(url);
}
async function install() {
    const cache = await caches.open(cacheName);
    for (const file of RELEASE.files) {
        const kept = isNamedByContent(file) ? await caches.match(file) : undefined;
        await (kept ? cache.put(file, kept) : cache.add(new Request(file, { cache: "no-cache" })));
    }
    await worker.skipWaiting();
}
async function activate() {
    const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
    await Promise.all(old.map((name) => caches.delete(name)));
    await worker.clients.claim();
}
async function answer(request, file) {
    const kept = await caches.match(file, { cacheName });
    if (!kept)
        return fetch(request);
    return isNamedByContent(file) ? kept : fetch(request).catch(() => kept);
}
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
    const url = new URL(event.request.url);
    const path = (url.origin + url.pathname).replace(worker.registration.scope, "./");
    const file = [path, path.replace(/index\.html$/, "")].find((name) => RELEASE.files.includes(name));
    if (event.request.method !== "GET")
        return;
    if (file) {
        event.respondWith(answer(event.request, file));
    }
    else if (RELEASE.files.includes(`${path}/`)) {
        event.respondWith(Response.redirect(`${url.origin}${url.pathname}/${url.search}`));
    }
});
