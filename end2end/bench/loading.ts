// Getting to a level.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { type BenchBrowser, freedoom, playing } from "./browser.js";
import { tiled } from "./maps.js";
import { comparison, figure, inRounds, median, type Row } from "./table.js";
import { turning, typical } from "./turning.js";

interface Arrival {
  at: number;
  fetched: { name: string; transferSize: number; responseEnd: number }[];
}

/** Notes what has been fetched at the moment that the game first plays. */
const prepare = (page: Page) =>
  page.addInitScript((playing) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(playing)) return;
      observer.disconnect();
      const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
      const fetched = entries.filter(({ name }) => name.startsWith("http")).map((entry) => entry.toJSON());
      Reflect.set(window, "arrival", { at: performance.now(), fetched });
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  }, playing);

const arrival = (page: Page): Promise<Arrival> => page.evaluate(() => Reflect.get(window, "arrival"));

export async function* visit(browser: BenchBrowser): AsyncGenerator<Row> {
  const { fetched } = await browser.play("iwad=freedoom1.wad&map=E1M1", { prepare }, arrival);
  const kilobytes = (suffix: string) =>
    Math.round(
      fetched.reduce((sum, file) => sum + (file.name.endsWith(suffix) ? file.transferSize : 0), 0) / 1000,
    );
  yield figure("First visit to E1M1", "KB on the wire", kilobytes(""), { most: 1500 });
  yield figure("", "KB of wasm", kilobytes(".wasm"), { most: 750 });
  yield figure("", "Requests", fetched.length, { most: 20 });
}

export async function* levels(browser: BenchBrowser): AsyncGenerator<Row> {
  for (const number of ["02", "12"]) {
    // The dot gets the plain WAD, so that all data is at hand.
    const [longest] = await inRounds([
      () => browser.play("iwad=./freedoom2.wad&map=MAP01", {}, (page) => longestTask(page, number)),
    ]);
    yield comparison(`Changing to MAP${number}`, "Longest task, ms", median(longest), ["budget", 100], {
      most: 1,
    });
  }
}

/** The longest task during a change of level. A browser reports only tasks of 50 ms or more. */
async function longestTask(page: Page, number: string): Promise<number> {
  await page.waitForTimeout(2000);
  const durations = await page.evaluateHandle(() => {
    const durations = [50];
    const note = (list: PerformanceObserverEntryList) =>
      list.getEntries().map((task) => durations.push(task.duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    return durations;
  });
  await page.keyboard.type(`idclev${number}`, { delay: 30 });
  await page.waitForSelector(`${playing}[data-map="MAP${number}"]`);
  await page.waitForTimeout(1500);
  return Math.max(...(await durations.jsonValue()));
}

export async function* scale(browser: BenchBrowser): AsyncGenerator<Row> {
  const iwad = readFileSync(`${freedoom}/freedoom1.wad`);
  const files = { "10.wad": tiled(iwad, 10), "1.wad": tiled(iwad, 1) };
  const queries = Object.keys(files).map((name) => `iwad=freedoom1.wad&wad=${name}&hud=0`);
  const [large, small] = await inRounds(
    queries.map((query) => turning(browser, query, ["ArrowRight"], files)),
  );
  const work = "E1M1 ten times over";
  yield comparison(work, "CPU ms a frame", typical(large, "cpu"), ["once", typical(small, "cpu")], {
    most: 1.1,
  });

  const load = (query: string) => async () => {
    const { at, fetched } = await browser.play(query, { files, prepare }, arrival);
    return at - (fetched.find(({ name }) => name.endsWith(".wad"))?.responseEnd ?? Number.NaN);
  };
  const [slow, quick] = (await inRounds(queries.map(load))).map(median);
  yield comparison("", "Loading, ms", slow, ["once", quick], { most: 10 });
}
