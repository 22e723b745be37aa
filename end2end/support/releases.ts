import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { FaultyServer } from "./faulty-server";

/** A release as the build describes it to the service worker. */
export interface Release {
  /** Each file's SHA-256 by its path, which starts with `./`. */
  files: Record<string, string>;
  /** The worker's script without that description. */
  code: string;
}

export async function fetchFile(server: FaultyServer, path: string): Promise<Buffer> {
  return Buffer.from(await (await fetch(new URL(path, server.url))).arrayBuffer());
}

export async function readRelease(server: FaultyServer): Promise<Release> {
  const script = String(await fetchFile(server, "service-worker.js"));
  const [list, code] = script.split("\n} };\n");
  const files = [...list.matchAll(/^"(.*)": "(\w+)",$/gm)].map(([, path, digest]) => [path, digest]);
  return { files: Object.fromEntries(files), code };
}

export function publish(server: FaultyServer, id: string, { files, code }: Release): void {
  server.put("service-worker.js", `const RELEASE = ${JSON.stringify({ id, files })};\n${code}`);
}

/** Publishes a release whose program has another name, and whose pages' titles start with "Next". */
export async function publishNext(server: FaultyServer, { files, code }: Release): Promise<void> {
  const program = /site-\w+_bg\.wasm/;
  const renamed = "site-0123456789abcdef_bg.wasm";
  const next: Record<string, string> = {};
  const add = (path: string, bytes: Buffer | string) => {
    server.put(path, bytes);
    next[path] = createHash("sha256").update(bytes).digest("hex");
  };
  for (const [path, digest] of Object.entries(files)) {
    if (program.test(path)) {
      add(`./${renamed}`, await fetchFile(server, path));
    } else if (path.endsWith("/")) {
      const page = String(await fetchFile(server, path));
      add(path, page.replace(program, renamed).replace("<title>", "<title>Next "));
    } else {
      next[path] = digest;
    }
  }
  publish(server, "next", { files: next, code });
}

/** Publishes the site with the worker of release c7099b3, which stored whatever arrived. */
export function publishWithFirstWorker(server: FaultyServer, { files }: Release): void {
  const code = readFileSync(new URL("../released/service-worker.js", import.meta.url));
  const release = { id: "1-1", files: Object.keys(files) };
  server.put("service-worker.js", `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}

/** Installs the server's worker at once, and tells whether it took over. */
export function install(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    if (!registration.installing) await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((resume) => worker.addEventListener("statechange", resume, { once: true }));
    }
    return worker?.state === "activated";
  });
}

/** The SHA-256 of what the page gets when it fetches `path`. */
export function fetchDigest(page: Page, path: string, cache: RequestCache = "default"): Promise<string> {
  return page.evaluate(
    async ({ path, cache }) => {
      const hash = await crypto.subtle.digest("SHA-256", await (await fetch(path, { cache })).arrayBuffer());
      return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
    },
    { path, cache },
  );
}
