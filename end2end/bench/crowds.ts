// Thousands of awake monsters in one hall.

import { existsSync, readFileSync } from "node:fs";
import { demo } from "../support/files.js";
import { type BenchBrowser, type Cost, shared } from "./browser.js";
import { nextSecond } from "./fights.js";
import { comparison, figure, inRounds, median, type Row } from "./table.js";

const SIZES = [2000, 10_000];
const PATCH = "Patch File for DeHackEd v3.0\n\nMisc 0\nInitial Health = 1000000\n";

export async function* crowds(browser: BenchBrowser): AsyncGenerator<Row> {
  if (!existsSync(`${shared}/reported`))
    return yield ["Crowds", "Not measured: it needs the two horde WADs", "", "", "", "", ""];
  const results = await inRounds(SIZES.map((size) => () => watch(browser, size)));
  const typical = (index: number, key: "cpu" | "faces" | "rate") =>
    median(results[index].map((result) => result[key]));
  for (const [index, size] of SIZES.entries()) {
    yield figure(`Crowd: ${size} imps`, "Tics a second", Math.round(typical(index, "rate")), { least: 35 });
    yield figure("", "Layers", typical(index, "faces"));
  }
  yield comparison("", "CPU ms a frame", typical(1, "cpu"), [`${SIZES[0]} imps`, typical(0, "cpu")], {
    most: 2,
  });
}

/** The player stands at the map's start, with the health to outlast them. */
function watch(browser: BenchBrowser, size: number): Promise<Cost & { rate: number }> {
  const files = {
    "horde.wad": readFileSync(`${shared}/reported/horde-${size}.wad`),
    "health.deh": Buffer.from(PATCH),
    // It is short, so that it has been indexed before the measurement begins.
    "wait.lmp": demo(35 * 30, () => [0, 0, 0, 0]),
  };
  return browser.play("wad=horde.wad&wad=health.deh&demo=wait.lmp", { files }, async (page) => {
    await page.getByText(/^Indexing/).waitFor({ state: "hidden", timeout: 120_000 });
    await page.getByLabel("Timeline").fill("35");
    // A key lets the sound begin.
    await page.keyboard.press("KeyW");
    await page.waitForTimeout(2000);
    const from = await nextSecond(page);
    const cost = await browser.cost(page, 6);
    const to = await nextSecond(page);
    return { ...cost, rate: (to.tic - from.tic) / (to.seconds - from.seconds) };
  });
}
