import { execFile, execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const common = fileURLToPath(new URL("../lib/common.sh", import.meta.url));
const basics = "awk bash cp curl cut dirname gzip mkdir mktemp mv rm sha256sum shasum unzip";
const basicPaths = execFileSync("bash", ["-c", `type -P ${basics}; true`], { encoding: "utf8" });

/** A pretend machine: an empty cache, and a PATH that holds only basic tools and the test's stubs. */
export function freshMachine(test, { root = false } = {}) {
  const home = mkdtempSync(join(tmpdir(), "leptos doom "));
  test.after(() => rmSync(home, { recursive: true }));
  const bin = join(home, "bin");
  const log = join(home, "calls");
  mkdirSync(bin);
  for (const path of basicPaths.trim().split("\n")) symlinkSync(path, join(bin, path.split("/").pop()));

  const machine = {
    cache: join(home, ".cache", "leptos-doom"),

    /** Writes a program that records its calls and then runs `script`. */
    stub(name, script = "", folder = "bin") {
      mkdirSync(join(home, folder), { recursive: true });
      const text = `#!/bin/sh\necho "${name} $*" >>"$HOME/calls"\n${script}\n`;
      writeFileSync(join(home, folder, name), text, { mode: 0o755 });
    },

    /** The recorded command lines that start with `prefix`. */
    calls(prefix) {
      const lines = existsSync(log) ? readFileSync(log, "utf8").split("\n") : [];
      return lines.filter((line) => line.startsWith(prefix));
    },

    /** Runs shell commands after the scripts' common part. */
    run(commands, variables = {}) {
      const options = { env: { HOME: home, PATH: bin, ...variables }, timeout: 60_000 };
      return new Promise((resolve) => {
        execFile("bash", ["-c", `source "$0"; ${commands}`, common], options, (error, stdout, stderr) =>
          resolve({ status: error ? error.code : 0, stdout, stderr }),
        );
      });
    },
  };
  machine.stub("id", `echo ${root ? 0 : 1000}`);
  return machine;
}
