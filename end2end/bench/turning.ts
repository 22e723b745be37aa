// What a frame costs while the camera turns.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { type BenchBrowser, type Cost, freedoom, playing, shared, site } from "./browser.js";
import { comparison, figure, inRounds, median, type Row } from "./table.js";

interface Place {
  name: string;
  wad: string;
  query: string;
}

const start: Place = { name: "E1M1's start", wad: "freedoom1.wad", query: "map=E1M1" };
export const heavy: Place[] = [
  { name: "E1M1, heavy", wad: "freedoom1.wad", query: "map=E1M1&x=2624&y=832&angle=180" },
  { name: "MAP12, heavy", wad: "freedoom2.wad", query: "map=MAP12&x=-772&y=-1236&angle=0" },
  { name: "MAP16, heavy", wad: "freedoom2.wad", query: "map=MAP16&x=832&y=-4320&angle=90" },
];
const yardstick = `${shared}/yardstick`;
const YARDSTICK_PORT = "8100";

const queryOf = ({ wad, query }: Place): string => `iwad=${wad}&${query}&hud=0&nomonsters=1`;

export function turning(
  browser: BenchBrowser,
  query: string,
  keys = ["ArrowRight"],
  files = {},
): () => Promise<Cost> {
  return () =>
    browser.play(query, { files }, async (page) => {
      await page.waitForTimeout(1000);
      for (const key of keys) await page.keyboard.down(key);
      await page.waitForTimeout(1000);
      return browser.cost(page, 4);
    });
}

/** Pans to and fro: a key that stayed down would leave the camera at rest on the map's edge. */
function swaying(browser: BenchBrowser, query: string): () => Promise<Cost> {
  return () =>
    browser.play(query, {}, async (page) => {
      await page.waitForTimeout(2000);
      const cost = browser.cost(page, 4);
      for (let swing = 0; swing < 10; swing++) {
        await page.keyboard.press(swing % 2 ? "KeyJ" : "KeyL", { delay: 400 });
      }
      return cost;
    });
}

export const typical = (costs: Cost[], key: Exclude<keyof Cost, "detail">): number =>
  median(costs.map((cost) => cost[key]));

export async function* turn(browser: BenchBrowser): AsyncGenerator<Row> {
  yield* existsSync(yardstick) ? compareWithYardstick() : compareVariants(browser);
}

/** Compares heavy views with the game's own turn at E1M1's start, for want of the yardstick. */
async function* compareVariants(browser: BenchBrowser): AsyncGenerator<Row> {
  const [quiet, ...others] = await inRounds(
    [start, ...heavy].map((place) => turning(browser, queryOf(place))),
  );
  for (const [index, costs] of others.entries()) {
    for (const [key, measure] of [
      ["cpu", "CPU ms a frame"],
      ["main", "Main thread, ms"],
      ["p95", "95th percentile, ms"],
    ] as const) {
      yield comparison(`Turn: ${heavy[index].name}`, measure, typical(costs, key), [
        start.name,
        typical(quiet, key),
      ]);
    }
  }
}

async function* compareWithYardstick(): AsyncGenerator<Row> {
  const wads = [1, 2].map((phase) => `${freedoom}/freedoom${phase}.wad`);
  const server = spawn("node", [`${yardstick}/serve.mjs`, YARDSTICK_PORT, ...wads]);
  try {
    await once(server.stdout, "data");
    const [own, tuned, article] = measure(start, ["tuned", "article"]);
    yield comparison(`Turn: ${start.name}`, "CPU ms a frame", own("cpu"), ["article", article("cpu")]);
    yield comparison("", "", own("cpu"), ["tuned", tuned("cpu")]);
    for (const place of heavy) {
      const [own, tuned] = measure(place, ["tuned"]);
      yield comparison(`Turn: ${place.name}`, "Main thread, ms", own("main"), ["tuned", tuned("main")], {
        most: 0.8,
      });
      yield comparison("", "95th percentile, ms", own("p95"), ["tuned", tuned("p95")], { most: 0.9 });
      yield comparison("", "Peak MB", own("peakMB"), ["tuned", tuned("peakMB")], { most: 1 });
    }
  } finally {
    server.kill();
  }
}

/** The product's medians, then each preset's. */
function measure(place: Place, presets: string[]): ((column: string) => number)[] {
  const results = ".compiled/yardstick.json";
  const peer = (preset: string) =>
    `${preset}=http://127.0.0.1:${YARDSTICK_PORT}/?preset=${preset}&wad=${place.wad}&${place.query}`;
  execFileSync("node", [
    `${yardstick}/measure.mjs`,
    ...["--size", "960x720", "--seconds", "6", "--rounds", process.env.ROUNDS ?? "3"],
    ...["--ready", `[data-ready], ${playing}`, "--json", results],
    `product=${site}play?${queryOf(place)}`,
    ...presets.map(peer),
  ]);
  const targets: { runs: Record<string, number>[] }[] = JSON.parse(readFileSync(results, "utf8"));
  return targets.map(
    ({ runs }) =>
      (column) =>
        median(runs.map((run) => run[column])),
  );
}

export async function* views(browser: BenchBrowser): AsyncGenerator<Row> {
  const firsts: number[] = [];
  for (const place of [start, ...heavy]) {
    const inView = (view: string) => turning(browser, `${queryOf(place)}&view=${view}`);
    const [first, follow] = (await inRounds(["first", "follow"].map(inView))).map((costs) =>
      typical(costs, "cpu"),
    );
    if (place !== start) firsts.push(first);
    yield comparison(`Follow: ${place.name}`, "CPU ms a frame", follow, ["first person", first], { most: 2 });
  }
  const above = `${queryOf(heavy[1])}&view=spectator`;
  const [panning, rotating] = await inRounds([
    swaying(browser, above),
    turning(browser, above, ["ShiftLeft", "KeyL"]),
  ]);
  const peer: [string, number] = ["first person, heavy", median(firsts)];
  for (const [motion, costs] of Object.entries({ panning, rotating })) {
    yield comparison(`Spectator: MAP12, ${motion}`, "CPU ms a frame", typical(costs, "cpu"), peer, {
      most: 2,
    });
    yield figure("", "Layers", Math.max(...costs.map(({ faces }) => faces)), { most: 400 });
  }
}

export async function* looks(browser: BenchBrowser): AsyncGenerator<Row> {
  const cases = [start, ...heavy].map((place) => [place.name, queryOf(place)]);
  for (const [name, query] of [...cases, ["Phase 2, DEMO1", "iwad=freedoom2.wad&demo=DEMO1"]]) {
    const inLook = (look: string) => turning(browser, `${query}&look=${look}`);
    const [classic, enhanced] = (await inRounds(["classic", "enhanced"].map(inLook))).map((costs) =>
      typical(costs, "cpu"),
    );
    yield comparison(`Enhanced: ${name}`, "CPU ms a frame", enhanced, ["classic", classic], { most: 1.5 });
  }
}
