import { execFileSync } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";

/** The command-line tool, as scripts/build writes it. The benchmark names it, being compiled to another folder. */
export const tool =
  process.env.TOOL_PATH ?? fileURLToPath(new URL("../../target/release/leptos-doom", import.meta.url));

/** Runs `leptos-doom export`, and returns the address of the page. */
export function exportPage(output: string, iwad: string, ...flags: string[]): string {
  execFileSync(tool, ["export", "--iwad", `${process.env.FREEDOOM_DIR}/${iwad}`, "-o", output, ...flags]);
  return pathToFileURL(output).href;
}
