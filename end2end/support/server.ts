import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const distFolder = fileURLToPath(new URL("../../dist", import.meta.url));
export const serveScript = fileURLToPath(new URL("../../scripts/serve", import.meta.url));

export interface Server {
  url: string;
  stop(): void;
}

/** Serves `folder` on a free port. */
export function serve(folder: string): Promise<Server> {
  return start(serveScript, folder);
}

/** Builds one of examples/ and serves it on a free port. */
export function serveExample(name: string): Promise<Server> {
  return start(fileURLToPath(new URL("../../scripts/example", import.meta.url)), name);
}

async function start(script: string, argument: string): Promise<Server> {
  const child = spawn(script, [argument], { env: { ...process.env, PORT: "0" } });
  let errors = "";
  child.stderr.on("data", (chunk: Buffer) => {
    errors += chunk;
  });
  for await (const line of createInterface(child.stdout)) {
    const url = line.match(/http:\S+$/)?.[0];
    if (url) return { url, stop: () => child.kill() };
  }
  throw new Error(`${script} stopped before it listened:\n${errors}`);
}
