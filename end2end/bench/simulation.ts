// The simulation alone, natively.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { tool } from "../support/tool.js";
import { freedoom, RELEASE, shared } from "./browser.js";
import { comparison, inRounds, median, type Row } from "./table.js";

export async function* simulation(): AsyncGenerator<Row> {
  const demo = `${shared}/wads/30mm8356.lmp`;
  const folder = resolve(".compiled/megawad");
  if (!existsSync(demo)) return yield ["Simulation", `Not measured: it needs ${demo}`, "", "", "", "", ""];

  execFileSync("unzip", ["-qoj", `${shared}/wads/mm_allup.zip`, "-d", folder]);
  const megawad = `${folder}/${readdirSync(folder).find((name) => name.toUpperCase() === "MM.WAD")}`;
  const iwad = `${freedoom}/freedoom2.wad`;
  const settings = `${folder}/chocolate.cfg`;
  writeFileSync(settings, "force_software_renderer 1\nfullscreen 0\nshow_endoom 0\n");
  const tics = (statSync(demo).size - 14) / 4;

  const rate = (program: string, parameters: string[], ending: RegExp) => async () => {
    const env = { ...process.env, HOME: folder, SDL_VIDEODRIVER: "dummy" };
    const start = performance.now();
    const { stdout, stderr } = spawnSync(program, parameters, { env, encoding: "utf8" });
    if (!ending.test(stdout + stderr)) throw new Error(`${program} did not finish the demo:\n${stderr}`);
    return Math.round((tics * 1000) / (performance.now() - start));
  };
  const chocolate = ["-iwad", iwad, "-file", megawad, "-extraconfig", settings, "-timedemo", demo];
  const stats = ["stats", "--iwad", iwad, "--file", megawad, demo];
  const [own, released, peer] = await inRounds([
    rate(tool, stats, /MAP30/),
    rate(process.env.RELEASE_TOOL ?? "", stats, /MAP30/),
    rate("chocolate-doom", [...chocolate, "-nodraw", "-nosound", "-nogui"], /timed \d{6} gametics/),
  ]);
  yield comparison("Simulation, 84 minutes", "Tics a second", median(own), [RELEASE, median(released)], {
    least: 1,
  });
  yield comparison("", "", median(own), ["Chocolate Doom", median(peer)]);
}
