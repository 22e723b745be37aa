import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

/** The "program" is the text of the source and the sheet. A source that says so fails, or waits for a file. */
const cargo = `
case "$*" in
  run*) echo $$ >server.pid; [ "$PORT" != taken ] && exec sleep 600; exit 1 ;;
  *--bin\\ site*)
    echo "$RUSTFLAGS $*" >>builds
    cat src/lib.rs style/game.css >target/program
    grep -q broken target/program && exit 101
    while grep -q slow target/program && [ ! -f finish ]; do sleep 0.05; done
esac`;
const trunk = `
[ "$1" = --version ] && echo trunk 0.21.14 && exit
while [ "$1" != --dist ]; do shift; done
rm -rf "$2" && mkdir -p "$2" && cp index.html "$2" && cp target/program "$2/studio-program"`;

/** Runs scripts/dev in a pretend checkout with stub compilers, in a process group of its own as a terminal does. */
function startDev(t, { args = [], env = {} } = {}) {
  const root = mkdtempSync(join(tmpdir(), "leptos doom "));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  };
  const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : "");
  cpSync(new URL("..", import.meta.url), join(root, "scripts"), { recursive: true });
  const files = {
    "Cargo.lock": 'name = "wasm-bindgen"\nversion = "1"\n',
    "index.html": '<base href="./" />\n',
    "src/lib.rs": "first\n",
    "src/other.rs": "",
    "style/game.css": "red\n",
    "target/dev-data/packs/freedoom2.wad.pack": "",
    "leptos-doom/freedoom-0.12.1/freedoom1.wad": "",
    "leptos-doom/freedoom-0.12.1/freedoom2.wad": "",
    "leptos-doom/bin/rustc": "#!/bin/sh\npwd",
    "leptos-doom/bin/wasm-bindgen": "#!/bin/sh\necho wasm-bindgen 1",
    "leptos-doom/bin/npm": "#!/bin/sh",
    "leptos-doom/bin/cargo": `#!/bin/sh${cargo}`,
    "leptos-doom/bin/trunk": `#!/bin/sh${trunk}`,
    "end2end/node_modules/.bin/tsc": '#!/bin/sh\nmkdir -p "$4"',
  };
  for (const [path, text] of Object.entries(files)) write(path, text);

  const child = spawn(join(root, "scripts/dev"), args, {
    detached: true,
    env: { PATH: process.env.PATH, XDG_CACHE_HOME: root, ...env },
  });
  const dev = {
    write,
    read,
    log: "",
    remove: (path) => rmSync(join(root, path)),
    builds: () => read("builds").split("\n").slice(0, -1),
    program: () => read("target/dev-site/studio-program"),
    changes: () => read("target/dev-site/dev/changes").trim().split("\n"),
    pressCtrlC: () => process.kill(-child.pid, "SIGINT"),
    /** Every process that the script starts has its output, so this waits for the last of them to end. */
    ended: once(child, "close"),
  };
  child.stdout.resume();
  child.stderr.on("data", (chunk) => {
    dev.log += chunk;
  });
  t.after(async () => {
    child.kill();
    await Promise.race([dev.ended, sleep(10_000, null, { ref: false })]);
    rmSync(root, { recursive: true });
  });
  return dev;
}

const options = { timeout: 60_000 };

async function until(t, isTrue) {
  while (!isTrue()) await sleep(20, null, { signal: t.signal });
}

async function startServing(t) {
  const dev = startDev(t);
  await until(t, () => dev.read("server.pid"));
  return dev;
}

test("an edit is built and announced, and a broken one leaves the last good site", options, async (t) => {
  const dev = await startServing(t);
  assert.match(dev.builds()[0], /--cfg erase_components build --profile preview/);
  const [first] = dev.changes();
  assert.ok(dev.read("target/dev-site/play/index.html").includes(`refresh.js" data-build="${first}"`));

  dev.write("src/lib.rs", "broken\n");
  await until(t, () => dev.log.includes("The build failed"));
  assert.equal(dev.program(), "first\nred\n");
  assert.deepEqual(dev.changes(), [first]);

  dev.write("src/lib.rs", "second\n");
  await until(t, () => dev.log.includes("Rebuilt"));
  assert.equal(dev.program(), "second\nred\n");
  assert.notEqual(dev.changes()[0], first);

  const before = dev.builds().length;
  dev.remove("src/other.rs");
  await until(t, () => dev.builds().length > before);
});

test("an edited sheet is listed without a build, until it is put back", options, async (t) => {
  const dev = await startServing(t);
  dev.write("src/.lib.rs.swp", "an editor's own file");
  dev.write("style/game.css", "blue\n");
  await until(t, () => /^\d+ 5 \.\/game\.css$/.test(dev.changes()[1]));
  assert.equal(dev.read("target/dev-site/dev/built/game.css"), "red\n");
  assert.equal(dev.read("target/dev-site/dev/edited/game.css"), "blue\n");
  dev.write("style/game.css", "red\n");
  await until(t, () => dev.changes().length === 1);
  assert.equal(dev.builds().length, 1);
});

test("a sheet that is edited during a build shows at once, and is in the new site", options, async (t) => {
  const dev = await startServing(t);
  dev.write("src/lib.rs", "slow\n");
  await until(t, () => dev.read("target/program") === "slow\nred\n");
  dev.write("style/game.css", "blue\n");
  await until(t, () => dev.changes().length === 2);
  dev.write("finish", "");
  await until(t, () => dev.log.includes("Rebuilt"));
  assert.equal(dev.program(), "slow\nblue\n");
  assert.equal(dev.read("target/dev-site/dev/built/game.css"), "blue\n");
});

test("Ctrl+C during a build leaves nothing running", options, async (t) => {
  const dev = await startServing(t);
  dev.write("src/lib.rs", "slow\n");
  await until(t, () => dev.read("target/program").startsWith("slow"));
  dev.pressCtrlC();
  assert.deepEqual(await dev.ended, [null, "SIGINT"]);
});

test("a server that cannot start ends the script with a failure", options, async (t) => {
  assert.deepEqual(await startDev(t, { env: { PORT: "taken" } }).ended, [1, null]);
});

test("--build-only writes a site that does not poll, and serves nothing", options, async (t) => {
  const dev = startDev(t, { args: ["--build-only"] });
  assert.deepEqual(await dev.ended, [0, null]);
  assert.equal(dev.read("target/dev-site/play/index.html"), '<base href="../" />\n');
  assert.equal(dev.read("server.pid"), "");
});
