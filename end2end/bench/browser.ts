// A browser with the site in it, and what its frames cost.

import { type Browser, chromium, type Page } from "@playwright/test";
import type { Files } from "../support/files.js";
import { median, quantile } from "./table.js";

export const site = process.env.SITE_URL ?? "";
/** The site as the last release built it. */
export const releasedSite = process.env.RELEASE_URL ?? "";
export const RELEASE = process.env.RELEASE ?? "";
export const shared = process.env.SHARED ?? "";
export const freedoom = process.env.FREEDOOM_DIR ?? "";
export const playing = '.doom[data-state="playing"]';

export interface Cost {
  /** Milliseconds a frame: of the renderer and GPU processes, of the main thread, and of the game's own code. */
  cpu: number;
  main: number;
  script: number;
  p95: number;
  /** The most faces that were mounted at once. */
  faces: number;
  /** The number of sampled frames in which a surface had no image yet. */
  framesLackingImages: number;
  frames: number;
  /** The detail of the last frame. */
  detail: string;
}

export interface PageOptions {
  /** Served beside the site. */
  files?: Files;
  prepare?: (page: Page) => Promise<unknown>;
  ready?: string;
  site?: string;
}

export class BenchBrowser {
  private constructor(readonly chromium: Browser) {}

  static async launch(): Promise<BenchBrowser> {
    const args = ["--disable-quic", "--mute-audio"];
    return new BenchBrowser(await chromium.launch({ executablePath: process.env.CHROMIUM, args }));
  }

  /** Opens `/play` in a fresh profile, for as long as `use` takes. */
  async play<T>(query: string, options: PageOptions, use: (page: Page) => Promise<T>): Promise<T> {
    const page = await this.chromium.newPage({
      viewport: { width: 960, height: 720 },
      serviceWorkers: "block",
    });
    const origin = options.site ?? site;
    try {
      for (const [name, body] of Object.entries(options.files ?? {})) {
        await page.route(origin + name, (route) => route.fulfill({ body }));
      }
      await options.prepare?.(page);
      await page.goto(`${origin}play/?${query}`);
      await page.waitForSelector(options.ready ?? playing, { timeout: 120_000 });
      return await use(page);
    } finally {
      await page.close();
    }
  }

  /** What frames cost at full detail. */
  async cost(page: Page, seconds: number): Promise<Cost> {
    const cost = await this.costAtAnyDetail(page, seconds);
    if (cost.detail !== "full") throw new Error(`The machine is too slow or too busy for ${page.url()}`);
    return cost;
  }

  async costAtAnyDetail(page: Page, seconds: number): Promise<Cost> {
    const [system, renderer] = [
      await this.chromium.newBrowserCDPSession(),
      await page.context().newCDPSession(page),
    ];
    await renderer.send("Performance.enable");
    const used = async (): Promise<number[]> => {
      const { processInfo } = await system.send("SystemInfo.getProcessInfo");
      const { metrics } = await renderer.send("Performance.getMetrics");
      const metric = (wanted: string) => metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
      const gpu = processInfo.find(({ type }) => type === "GPU")?.cpuTime ?? 0;
      return [metric("ProcessTime") + gpu, metric("ThreadTime")];
    };
    const before = await used();
    const { intervals, scripts, faces, framesLackingImages } = await page.evaluate(
      watchFrames,
      seconds * 1000,
    );
    const [cpu, main] = (await used()).map(
      (time, index) => ((time - before[index]) * 1000) / intervals.length,
    );
    await system.detach();
    const detail = (await page.locator("doom-level").getAttribute("data-detail")) ?? "full";
    const [script, p95] = [median(scripts), quantile(intervals, 0.95)];
    return { cpu, main, script, p95, faces, framesLackingImages, frames: intervals.length, detail };
  }
}

/** Runs in the page. Leptos's effects follow the game's callback, so the time is taken in the next one. */
async function watchFrames(milliseconds: number) {
  const seen = { intervals: [] as number[], scripts: [] as number[], faces: 0, framesLackingImages: 0 };
  const request = window.requestAnimationFrame;
  let last = 0;
  const note = (time: number, start: number) => {
    seen.scripts.push(performance.now() - start);
    if (last) seen.intervals.push(time - last);
    last = time;
    if (seen.scripts.length % 8) return;
    const textured =
      ":is(doom-wall, doom-door) > doom-face:not(:has(doom-skin)), :is(doom-thing, doom-projectile) > doom-face, doom-skin:not(.doom-strokes)";
    const painted = [...document.querySelectorAll<HTMLElement>(textured)];
    seen.faces = Math.max(seen.faces, document.getElementsByTagName("doom-face").length);
    seen.framesLackingImages += Number(painted.some(({ style }) => !style.backgroundImage));
  };
  window.requestAnimationFrame = (callback) => {
    let start = 0;
    const id = request((time) => {
      start = performance.now();
      callback(time);
    });
    request((time) => note(time, start));
    return id;
  };
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  window.requestAnimationFrame = request;
  return seen;
}
