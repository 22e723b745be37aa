import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { tool } from "./tool";

export const distFolder = fileURLToPath(new URL("../../dist", import.meta.url));

export interface Server {
  url: string;
  stop(): void;
}

/** Serves `folder` on a free port. */
export function serve(folder: string): Promise<Server> {
  return start(tool, ["serve", folder, "--port", "0"]);
}

/** Builds one of examples/ and serves it on a free port. */
export function serveExample(name: string): Promise<Server> {
  return start(fileURLToPath(new URL("../../scripts/example", import.meta.url)), [name]);
}

async function start(program: string, parameters: string[]): Promise<Server> {
  const child = spawn(program, parameters, { env: { ...process.env, PORT: "0" } });
  let errors = "";
  child.stderr.on("data", (chunk: Buffer) => {
    errors += chunk;
  });
  for await (const line of createInterface(child.stdout)) {
    const url = line.match(/http:\S+$/)?.[0];
    if (url) return { url, stop: () => child.kill() };
  }
  throw new Error(`${program} stopped before it listened:\n${errors}`);
}
