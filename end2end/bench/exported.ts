// What a step costs in a page with no JavaScript.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { exportPage } from "../support/tool.js";
import { type BenchBrowser, freedoom, shared } from "./browser.js";
import { comparison, figure, inRounds, median, type Row } from "./table.js";

const yardstick = `${shared}/yardstick`;
const YARDSTICK_PORT = "8100";
const MOVES = 24;
/** Long enough for all of a move's painting, during which an idle page uses no time. */
const SETTLING_MS = 250;

export async function* exported(browser: BenchBrowser): AsyncGenerator<Row> {
  const [level, city] = ["e1m1", "city"].map((name) => resolve(`.compiled/${name}.html`));
  const url = exportPage(level, "freedoom1.wad", "--map", "E1M1");
  exportPage(city, "freedoom2.wad", "--file", "../crates/grid/src/samples/city.txt");
  const kilobytes = (file: string) => gzipSync(readFileSync(file)).length / 1000;
  yield figure("Exported: the city", "KB, gzipped", kilobytes(city), { most: 100 });
  yield figure("Exported: E1M1", "KB, gzipped", kilobytes(level), { most: 1500 });

  const moves = [walk, turn].map((move) => () => costOf(move, url, browser));
  const [steps, turns] = (await inRounds(moves)).map(median);
  const peer: [string, number] | undefined = existsSync(yardstick)
    ? ["a frame of article", await articleFrame()]
    : undefined;
  for (const [measure, cost] of [
    ["CPU ms a step", steps],
    ["CPU ms a turn", turns],
  ] as const) {
    yield peer ? comparison("", measure, cost, peer, { most: 0.25 }) : figure("", measure, cost);
  }
}

/** Straight ahead, and to the left where that is shut. Such turns add to the cost of the steps. */
async function walk(page: Page, move: number): Promise<void> {
  if (move === 0) await page.keyboard.press("Tab");
  await page.evaluate(() => {
    const facing = () => document.querySelector("[name=facing]:checked");
    const ways = document.activeElement?.nextElementSibling;
    while (ways?.firstChild && !ways.querySelector(`[style="--way:${facing()?.id.at(-1)}"]`)) {
      const left = facing()?.nextElementSibling?.querySelector("label")?.control;
      left?.click();
    }
  });
  await page.keyboard.press("ArrowUp");
}

/** On the spot, as the yardstick does. */
async function turn(page: Page, move: number): Promise<void> {
  if (move === 0) await page.getByRole("radio", { name: "Face east" }).focus();
  await page.keyboard.press("ArrowRight");
}

/** CPU milliseconds of the renderer and GPU processes, for each move. */
async function costOf(move: typeof walk, url: string, { chromium }: BenchBrowser): Promise<number> {
  const page = await chromium.newPage({ viewport: { width: 960, height: 720 }, javaScriptEnabled: false });
  const [system, renderer] = [
    await chromium.newBrowserCDPSession(),
    await page.context().newCDPSession(page),
  ];
  const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));
  const used = async (): Promise<number> => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const { metrics } = await renderer.send("Performance.getMetrics");
    const own = metrics.find(({ name }) => name === "ProcessTime")?.value ?? Number.NaN;
    return own + (processInfo.find(({ type }) => type === "GPU")?.cpuTime ?? 0);
  };
  try {
    await page.goto(url);
    await renderer.send("Performance.enable");
    await move(page, 0);
    await pause(2000);
    const before = await used();
    let last = "";
    for (let index = 1; index <= MOVES; index++) {
      await move(page, index);
      const now = await page.evaluate(() => document.activeElement?.id ?? "");
      if (now === last) throw new Error(`Move ${index} went nowhere, and would count as free.`);
      last = now;
      await pause(SETTLING_MS);
    }
    return (((await used()) - before) * 1000) / MOVES;
  } finally {
    await system.detach();
    await page.close();
  }
}

/** CPU milliseconds, turning at E1M1's start. */
async function articleFrame(): Promise<number> {
  const results = ".compiled/article.json";
  const server = spawn("node", [`${yardstick}/serve.mjs`, YARDSTICK_PORT, `${freedoom}/freedoom1.wad`]);
  try {
    await once(server.stdout, "data");
    execFileSync("node", [
      `${yardstick}/measure.mjs`,
      ...["--size", "960x720", "--seconds", "6", "--rounds", process.env.ROUNDS ?? "3"],
      ...["--ready", "[data-ready]", "--json", results],
      `article=http://127.0.0.1:${YARDSTICK_PORT}/?preset=article&wad=freedoom1.wad&map=E1M1`,
    ]);
  } finally {
    server.kill();
  }
  const [{ runs }]: { runs: { cpu: number }[] }[] = JSON.parse(readFileSync(results, "utf8"));
  return median(runs.map(({ cpu }) => cpu));
}
