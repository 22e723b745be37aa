// Run by scripts/bench. docs/performance.md explains each row.

import { cpus } from "node:os";
import { BenchBrowser } from "./browser.js";
import { crowds, slow } from "./crowds.js";
import { exported } from "./exported.js";
import { fights, seek, soak } from "./fights.js";
import { levels, scale, visit } from "./loading.js";
import { friends, server, spectator } from "./rooms.js";
import { simulation } from "./simulation.js";
import type { Row } from "./table.js";
import { looks, turn, views } from "./turning.js";

type Part = (browser: BenchBrowser) => AsyncGenerator<Row>;

const parts: Record<string, Part> = {
  turn,
  views,
  looks,
  fights,
  crowds,
  slow,
  visit,
  levels,
  simulation,
  scale,
  soak,
  seek,
  exported,
  friends,
  server,
  spectator,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`error: There is no part called '${unknown}'.\n  The parts: ${Object.keys(parts).join(" ")}`);
  process.exit(1);
}

const browser = await BenchBrowser.launch();
console.log(`Chromium ${browser.chromium.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log("| Work | Measure | leptos-doom | Beside | Ratio | Aim | Met |\n|---|---|---|---|---|---|---|");
try {
  for (const name of chosen) {
    for await (const row of parts[name](browser)) console.log(`| ${row.join(" | ")} |`);
  }
} finally {
  await browser.chromium.close();
}
