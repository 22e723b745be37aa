import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "@playwright/test";

/**
 * What goes wrong with a reply:
 * - `hang` never answers;
 * - `stall` sends half the body, and then nothing;
 * - `cut` sends half the body, and closes the socket;
 * - `html` answers 200 with a web page that may be cached, as a captive portal does;
 * - `slow` sends a part of the body each second;
 * - a number answers with that status.
 */
export type Fault = "hang" | "stall" | "cut" | "html" | "slow" | number;

export interface FaultyServer {
  /** The address of the site, which ends in a slash. */
  url: string;
  /** The path of each request so far, such as `/play/`, without its query. */
  requests: string[];
  /** How long a `slow` reply takes in all. */
  trickleSeconds: number;
  /** The wait between two parts of a `slow` reply. A test with a fake clock can move that instead. */
  passSecond(): Promise<void>;
  /** Fails the next `times` replies whose path matches. The newest rule that matches is used. */
  fail(pattern: RegExp, fault: Fault, times?: number): void;
  /** Forgets the faults, closes the connections that hang or stall, and lets slow replies finish at once. */
  clearFaults(): void;
  /** Adds or replaces a file. The path is relative to `url`, and its extension gives the usual media type. */
  put(path: string, bytes: Uint8Array | string, mediaType?: string): void;
  stop(): void;
}

interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

const PORTAL_PAGE = '<!doctype html><html lang="en"><title>Sign in</title><h1>Sign in to this network</h1>';
const FORWARDED_HEADERS = ["cache-control", "content-range", "content-type", "location"];
const MEDIA_TYPES: Record<string, string> = {
  "": "text/html",
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

/** Starts a server on a free port, which passes on the site under test until it is told to fail. */
export async function serveFaulty(site = test.info().project.use.baseURL ?? ""): Promise<FaultyServer> {
  const { origin, pathname: folder } = new URL(site);
  const files = new Map<string, Reply>();
  const held = new Set<ServerResponse>();
  let rules: { pattern: RegExp; fault: Fault; times: number }[] = [];
  let clearCount = 0;

  function takeFault(path: string): Fault | undefined {
    const rule = rules.findLast(({ pattern, times }) => times > 0 && path.search(pattern) >= 0);
    if (rule) rule.times--;
    return rule?.fault;
  }

  async function replyTo(request: IncomingMessage, path: string, fault?: Fault): Promise<Reply> {
    if (fault === "html") return replyOf(200, "text/html", PORTAL_PAGE, "public, max-age=31536000");
    if (typeof fault === "number") return replyOf(fault, "text/html", `<h1>Error ${fault}</h1>`, "no-store");
    const file = files.get(path);
    if (file) return file;

    const { range } = request.headers;
    const response = await fetch(origin + request.url, {
      redirect: "manual",
      headers: { "accept-encoding": "identity", ...(range && { range }) },
    });
    const headers = [...response.headers].filter(([name]) => FORWARDED_HEADERS.includes(name));
    const body = Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: Object.fromEntries(headers), body };
  }

  async function trickle(response: ServerResponse, body: Buffer): Promise<void> {
    const steps = server.trickleSeconds + 1;
    const clearCountBefore = clearCount;
    let sent = 0;
    for (let step = 1; step < steps && clearCount === clearCountBefore && !response.destroyed; step++) {
      const end = Math.floor((body.length * step) / steps);
      response.write(body.subarray(sent, end));
      sent = end;
      await server.passSecond();
    }
    response.end(body.subarray(sent));
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path] = (request.url ?? "").split("?");
    server.requests.push(path);
    const fault = takeFault(path);
    if (fault === "hang" || fault === "stall") held.add(response);
    if (fault === "hang") return;

    const { status, headers, body } = await replyTo(request, path, fault);
    // Any page may read it, so that it can also stand for the server of a `wad=` link.
    response.writeHead(status, {
      ...headers,
      "content-length": body.length,
      "access-control-allow-origin": "*",
    });
    const half = body.subarray(0, body.length >> 1);
    if (fault === "stall") response.write(half);
    else if (fault === "cut") response.write(half, () => response.socket?.end());
    else if (fault === "slow") await trickle(response, body);
    else response.end(body);
  }

  const listener = createServer((request, response) =>
    answer(request, response).catch(() => response.destroy()),
  );
  await once(listener.listen(0, "127.0.0.1"), "listening");

  const server: FaultyServer = {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}${folder}`,
    requests: [],
    trickleSeconds: 20,
    passSecond: () => sleep(1000),
    fail(pattern, fault, times = Infinity) {
      rules.push({ pattern, fault, times });
    },
    clearFaults() {
      rules = [];
      clearCount++;
      for (const response of held) response.destroy();
      held.clear();
    },
    put(path, bytes, mediaType = MEDIA_TYPES[extname(path)] ?? "application/octet-stream") {
      files.set(new URL(path, server.url).pathname, replyOf(200, mediaType, bytes, "no-cache"));
    },
    stop() {
      listener.close();
      listener.closeAllConnections();
    },
  };
  return server;
}

function replyOf(status: number, type: string, body: Uint8Array | string, caching: string): Reply {
  return { status, headers: { "content-type": type, "cache-control": caching }, body: Buffer.from(body) };
}
