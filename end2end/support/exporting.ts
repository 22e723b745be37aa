import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";

/** Runs `leptos-doom export`, and gives the address of the page. */
export function exported(output: string, iwad: string, ...flags: string[]): string {
  const cargo = "run --quiet --package leptos-doom-cli -- export".split(" ");
  execFileSync("cargo", [...cargo, "--iwad", `${process.env.FREEDOOM_DIR}/${iwad}`, "-o", output, ...flags]);
  return pathToFileURL(output).href;
}
