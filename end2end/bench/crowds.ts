// Thousands of awake monsters in one hall, and a device that is too slow.

import { existsSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { demo } from "../support/files.js";
import { type BenchBrowser, shared } from "./browser.js";
import { watchDemo } from "./fights.js";
import { comparison, figure, inRounds, median, type Row } from "./table.js";
import { heavy } from "./turning.js";

const SIZES = [2000, 10_000];
const PATCH = "Patch File for DeHackEd v3.0\n\nMisc 0\nInitial Health = 1000000\n";
const PLACE = { x: 40, y: 2912 };
const SLOWDOWN = 4;
const hasHordes = existsSync(`${shared}/reported`);

export async function* crowds(browser: BenchBrowser): AsyncGenerator<Row> {
  if (!hasHordes) return yield ["Crowds", "Not measured: it needs the two horde WADs", "", "", "", "", ""];
  const watch = async (page: Page) => ({
    ...(await watchDemo(browser, page, { seconds: 5 })),
    menu: await page.evaluate(timeMenu),
  });
  const results = await inRounds(SIZES.map((size) => () => inHorde(browser, size, watch)));
  const [still] = await inRounds([() => heldStill(browser)]);
  let peer: [string, number] = ["E1M1, heavy, held still", median(still)];
  for (const [index, size] of SIZES.entries()) {
    const typical = (key: "cpu" | "faces" | "rate" | "menu") => median(results[index].map((run) => run[key]));
    yield figure(`Crowd: ${size} imps`, "Tics a second", typical("rate"), { least: 35 });
    yield comparison("", "CPU ms a frame", typical("cpu"), peer, { most: [3, 2][index] });
    yield figure("", "Layers", typical("faces"));
    yield figure("", "Opening the menu, ms", typical("menu"));
    peer = [`${size} imps`, typical("cpu")];
  }
}

export async function* slow(browser: BenchBrowser): AsyncGenerator<Row> {
  const seconds = 10;
  const watch = (page: Page) => watchDemo(browser, page, { seconds, slowdown: SLOWDOWN });
  const costs = new Map([["Phase 2, DEMO1", await browser.play("iwad=freedoom2.wad&demo=DEMO1", {}, watch)]]);
  for (const size of hasHordes ? SIZES : []) costs.set(`${size} imps`, await inHorde(browser, size, watch));
  for (const [name, { rate, frames, detail }] of costs) {
    yield figure(`${SLOWDOWN} times slower: ${name}`, "Tics a second", rate, { least: 35 });
    yield figure("", `Frames a second, at ${detail} detail`, frames / seconds);
  }
}

/** The player stands still in a demo, with the health to outlast them. */
function inHorde<T>(browser: BenchBrowser, size: number, use: (page: Page) => Promise<T>): Promise<T> {
  const horde = readFileSync(`${shared}/reported/horde-${size}.wad`);
  // He is the first of the things.
  const things = horde.readUInt32LE(horde.indexOf("THINGS", horde.readUInt32LE(8)) - 8);
  horde.writeInt16LE(PLACE.x, things);
  horde.writeInt16LE(PLACE.y, things + 2);
  const files = {
    "horde.wad": horde,
    "health.deh": Buffer.from(PATCH),
    // It is short, so that it has been indexed before the measurement begins.
    "wait.lmp": demo(35 * 22, () => [0, 0, 0, 0]),
  };
  return browser.play("wad=horde.wad&wad=health.deh&demo=wait.lmp", { files }, async (page) => {
    await page.getByText(/^Indexing/).waitFor({ state: "hidden", timeout: 120_000 });
    await page.getByLabel("Timeline").fill("35");
    return use(page);
  });
}

/** The CPU time for each frame in which something of the level changes. */
function heldStill(browser: BenchBrowser): Promise<number> {
  return browser.play(`iwad=${heavy[0].wad}&${heavy[0].query}&hud=0`, {}, async (page) => {
    await page.waitForTimeout(2000);
    const changes = await page.locator("doom-level").evaluateHandle((level) => {
      const changes = { frames: 0 };
      new MutationObserver(() => changes.frames++).observe(level, { subtree: true, attributes: true });
      return changes;
    });
    const { cpu, frames } = await browser.cost(page, 4);
    return (cpu * frames) / (await changes.evaluate(({ frames }) => frames));
  });
}

/** Runs in the page. It is the time from the key to the frame after the one that shows the menu. */
async function timeMenu(): Promise<number> {
  const start = performance.now();
  const key = { key: "Escape", code: "Escape", bubbles: true };
  for (const type of ["keydown", "keyup"])
    document.querySelector(".doom")?.dispatchEvent(new KeyboardEvent(type, key));
  while (!document.querySelector(".doom-menu-page")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return Math.round(performance.now() - start);
}
