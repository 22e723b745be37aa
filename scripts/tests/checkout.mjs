import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The "program" is the text of the source and the sheet. A source that says so fails, or waits for a file. */
const cargo = `
case "$*" in
  *leptos-doom-pages) ;;
  *--profile\\ tools*) echo "$RUSTFLAGS$*" >tools-build; [ ! -f no-tools ] ;;
  *--bin\\ site*)
    echo "$RUSTFLAGS $*" >>builds
    cat src/lib.rs style/game.css >target/program
    mkdir -p "target/$5/$3" && tee "target/$5/$3/site.wasm" <target/program >"target/$5/$3/element.wasm"
    echo synthesizer >"target/$5/$3/synthesizer.wasm"
    grep -q broken target/program && exit 101
    while grep -q slow target/program && [ ! -f finish ]; do sleep 0.05; done
esac`;
/** Port 1 stands for one that is taken. */
const tool = `
[ "$1" = pack ] && mkdir -p "$5" && exit
echo "$*" >server-arguments
echo $$ >server.pid
[ "$4" != 1 ] && exec sleep 600
exit 1`;
const wasmBindgen = `
[ "$1" = --version ] && echo wasm-bindgen 1 && exit
mkdir -p "$5" && cp "$8" "$5/$7_bg.wasm" && echo glue >"$5/$7.js"`;
const shrink = `
[ "$1" = split ] || exit 0
mkdir -p "$3" && cp "$2" "$3/$4_bg.wasm" && echo glue >"$3/$4.js" && echo "$CARGO_ENCODED_RUSTFLAGS" >"$3/extras-$4.wasm"`;
const trunk = `
[ "$1" = --version ] && echo trunk 0.21.14 && exit
while [ "$1" != --dist ]; do shift; done
rm -rf "$2" && mkdir -p "$2" && cp target/program "$2/studio-program" && touch "$2/site-1_bg.wasm"`;
const pagesTool = `
mkdir "$1/play" && echo front >"$1/index.html" && echo play >"$1/play/index.html"`;

/** Runs one of scripts/ in a pretend checkout with stub compilers, in a process group of its own as a terminal does. */
export function startScript(t, name, { args = [], env = {}, files = {} } = {}) {
  const root = mkdtempSync(join(tmpdir(), "leptos doom "));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  };
  const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : "");
  cpSync(new URL("..", import.meta.url), join(root, "scripts"), { recursive: true });
  const usualFiles = {
    "Cargo.lock": 'name = "wasm-bindgen"\nversion = "1"\n',
    "crates/site/public/service-worker.js": "worker\n",
    "crates/element/package/leptos-doom.js": "element\n",
    "crates/element/script/program.d.ts": "",
    "crates/synthesizer/public/worklet.js": "worklet\n",
    LICENSE: "GPL\n",
    "src/lib.rs": "first\n",
    "src/other.rs": "",
    "style/game.css": "red\n",
    "crates/model/src/lib.rs": "",
    "crates/model/style/model.css": "grey\n",
    "target/tools/leptos-doom": `#!/bin/sh${tool}`,
    "target/tools/leptos-doom-pages": `#!/bin/sh${pagesTool}`,
    "target/tools/shrink": `#!/bin/sh${shrink}`,
    "target/release/leptos-doom": `#!/bin/sh${tool}`,
    "target/dev-data/packs/freedoom2.wad.pack": "",
    "leptos-doom/freedoom-0.12.1/freedoom1.wad": "IWAD",
    "leptos-doom/freedoom-0.12.1/freedoom2.wad": "",
    "leptos-doom/bin/rustc": "#!/bin/sh\npwd",
    "leptos-doom/bin/wasm-bindgen": `#!/bin/sh${wasmBindgen}`,
    "leptos-doom/bin/wasm-opt": "#!/bin/sh\necho wasm-opt version 121",
    "leptos-doom/bin/npm": "#!/bin/sh",
    "leptos-doom/bin/cargo": `#!/bin/sh${cargo}`,
    "leptos-doom/bin/trunk": `#!/bin/sh${trunk}`,
    "end2end/node_modules/.bin/tsc": '#!/bin/sh\nmkdir -p "$4"',
  };
  for (const [path, text] of Object.entries({ ...usualFiles, ...files })) write(path, text);

  const child = spawn(join(root, "scripts", name), args, {
    detached: true,
    env: { PATH: process.env.PATH, XDG_CACHE_HOME: root, ...env },
  });
  const script = {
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
    script.log += chunk;
  });
  t.after(async () => {
    child.kill();
    await Promise.race([script.ended, sleep(10_000, null, { ref: false })]);
    rmSync(root, { recursive: true });
  });
  return script;
}

export const options = { timeout: 60_000 };

export async function until(t, isTrue) {
  while (!isTrue()) await sleep(20, null, { signal: t.signal });
}
