// Demos, with the HUD and sound.

import { existsSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { demo } from "../support/files.js";
import { watchResources } from "../support/resources.js";
import { type BenchBrowser, type Cost, playing, RELEASE, releasedSite, shared } from "./browser.js";
import { crowd } from "./maps.js";
import { comparison, figure, type Row } from "./table.js";

const SECONDS = 10;
const SOAK = { minutes: 30, levels: 20, speed: 8 };

export async function* fights(browser: BenchBrowser): AsyncGenerator<Row> {
  const files = { "crowd.wad": crowd(200), "crowd.lmp": demo(35 * 60, () => [0, 0, 0, 1]) };
  const builtIn = [1, 2].flatMap((phase) =>
    [1, 2, 3].map((demo) => [`Phase ${phase}, DEMO${demo}`, `iwad=freedoom${phase}.wad&demo=DEMO${demo}`]),
  );
  const cases = [...builtIn, ["200 awake imps", "iwad=freedoom2.wad&wad=crowd.wad&demo=crowd.lmp"]];
  const [own, released]: number[][] = [[], []];
  for (const [index, [name, query]] of cases.entries()) {
    const cost = await browser.play(query, { files }, (page) => watchDemo(browser, page));
    yield figure(`Fight: ${name}`, "Tics a second", cost.rate, { least: 35 });
    yield figure("", "Script ms, median frame", cost.script, { most: 2 });
    yield figure("", "Frames seen to lack an image", cost.framesLackingImages, { most: 0 });
    if (index >= builtIn.length) continue;
    const peer = await browser.play(query, { site: releasedSite }, (page) => watchDemo(browser, page));
    yield comparison("", "Main thread, ms", cost.main, [RELEASE, peer.main]);
    own.push(cost.main);
    released.push(peer.main);
  }
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  yield comparison("Fights: the six demos", "Main thread, ms", mean(own), [RELEASE, mean(released)], {
    most: 0.75,
  });
}

/** What a playing demo's frames cost, with sound, and how many tics it plays in a second. */
export async function watchDemo(
  browser: BenchBrowser,
  page: Page,
  { seconds = SECONDS, slowdown = 1 } = {},
): Promise<Cost & { rate: number }> {
  // A key lets the sound begin.
  await page.keyboard.press("KeyW");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.waitForTimeout(3000);
  const from = await nextSecond(page);
  const cost = await (slowdown > 1 ? browser.costAtAnyDetail(page, seconds) : browser.cost(page, seconds));
  const to = await nextSecond(page);
  return { ...cost, rate: Math.round((to.tic - from.tic) / (to.seconds - from.seconds)) };
}

/** Waits for the timeline to move, which it does once in a second of the game. */
function nextSecond(page: Page): Promise<{ tic: number; seconds: number }> {
  return page.getByLabel("Timeline").evaluate(async (timeline: HTMLInputElement) => {
    const before = timeline.value;
    while (timeline.value === before && before !== timeline.max)
      await new Promise((resolve) => setTimeout(resolve, 5));
    return { tic: Number(timeline.value), seconds: performance.now() / 1000 };
  });
}

/** Jumps all over a megawad's speedrun, each timed until its picture is complete. */
export async function* seek(browser: BenchBrowser): AsyncGenerator<Row> {
  const names = ["mm_allup.zip", "30mm8356.lmp"];
  if (!existsSync(`${shared}/wads`))
    return yield ["Seeking", `Not measured: it needs ${names}`, "", "", "", "", ""];
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(`${shared}/wads/${name}`)]));
  const times = await browser.play(`wad=${names.join("&wad=")}`, { files }, async (page) => {
    await page.getByText(/^Indexing/).waitFor({ state: "hidden", timeout: 600_000 });
    const times: number[] = [];
    for (const share of [0.99, 0.1, 0.9, 0.2, 0.8, 0.3, 0.7, 0.4, 0.6, 0.5]) {
      times.push(await page.getByLabel("Timeline").evaluate(timeJump, { share, playing }));
      await page.waitForTimeout(1000);
    }
    return times;
  });
  yield comparison("Seeking in 84 minutes", "Slowest of 10, ms", Math.max(...times), ["budget", 1000], {
    most: 1,
  });
}

/** Runs in the page. Each jump leads to another level. */
async function timeJump(timeline: HTMLInputElement, { share, playing }: { share: number; playing: string }) {
  const start = performance.now();
  const before = document.querySelector<HTMLElement>(".doom")?.dataset.map;
  timeline.value = String(Math.round(Number(timeline.max) * share));
  for (const type of ["input", "change"]) timeline.dispatchEvent(new Event(type, { bubbles: true }));
  const arrived = `:is(${playing}, [data-state="intermission"]):not([data-map="${before}"])`;
  while (!document.querySelector(arrived)) await new Promise(requestAnimationFrame);
  return Math.round(performance.now() - start);
}

/** Plays the title's demos under a faster clock, and counts the resources that are held between them. */
export async function* soak(browser: BenchBrowser): AsyncGenerator<Row> {
  let held: Awaited<ReturnType<typeof watchResources>>;
  const prepare = async (page: Page) => {
    await page.setViewportSize({ width: 480, height: 360 });
    await page.addInitScript(speedUpClock, SOAK.speed);
    held = await watchResources(page);
  };
  yield* await browser.play(
    "iwad=freedoom2.wad",
    { prepare, ready: '[data-state="title"]' },
    async (page) => {
      const renderer = await page.context().newCDPSession(page);
      await renderer.send("Performance.enable");
      const samples: Record<string, number>[] = [];
      let minutes = 0;
      while (samples.length <= SOAK.levels || minutes < SOAK.minutes) {
        // Only a flag comes back, since a handle would keep its node alive.
        for (const isInLevel of [true, false]) {
          const arrived = (wanted: boolean) => Boolean(document.querySelector("doom-face")) === wanted;
          await page.waitForFunction(arrived, isInLevel, { timeout: 0, polling: 100 });
        }
        const { objectUrls } = await held();
        await renderer.send("HeapProfiler.collectGarbage");
        const { metrics } = await renderer.send("Performance.getMetrics");
        const metric = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
        const soaked = await page.evaluate(
          () => Reflect.get(window, "soaked")() as { ms: number; bytes: number },
        );
        const megabytes = (soaked.bytes + metric.JSHeapUsedSize) / 2 ** 20;
        samples.push({ "Wasm and script MB": megabytes, Nodes: metric.Nodes, objectUrls });
        minutes = soaked.ms / 60_000;
      }
      const third = Math.floor(samples.length / 3);
      const most = (part: Record<string, number>[], key: string) =>
        Math.max(...part.map((sample) => sample[key]));
      const levelled = ["Wasm and script MB", "Nodes"].map((key, index) => {
        const work = index ? "" : `Last third of ${Math.round(minutes)} minutes, ${samples.length} levels`;
        const middle = most(samples.slice(third, -third), key);
        return comparison(work, key, most(samples.slice(-third), key), ["middle third", middle], {
          most: 1.05,
        });
      });
      return [...levelled, figure("", "Object URLs left over", most(samples, "objectUrls"), { most: 0 })];
    },
  );
}

function speedUpClock(speed: number): void {
  const request = window.requestAnimationFrame;
  let ms = 0;
  let last = 0;
  let memory: WebAssembly.Memory | undefined;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      // The game takes no more than a quarter of a second from one frame.
      ms += Math.min((time - last) * speed, 250);
      last = time;
      callback(ms);
    });
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = Reflect.get(WebAssembly, name);
    Reflect.set(WebAssembly, name, async (...parameters: unknown[]) => {
      const result = await instantiate(...parameters);
      // The modules that load later share the first one's memory.
      memory ??= (result.instance ?? result).exports.memory;
      return result;
    });
  }
  Reflect.set(window, "soaked", () => {
    if (!memory) throw new Error("The program's memory was not found");
    return { ms, bytes: memory.buffer.byteLength };
  });
}
