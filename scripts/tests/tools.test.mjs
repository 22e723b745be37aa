import assert from "node:assert/strict";
import { test } from "node:test";
import { freshMachine } from "./machine.mjs";

const rustcWithTarget = 'echo "$HOME"';
const rustcAwaitingTarget = 'echo "$HOME/wasm32"';

async function succeeds(machine, commands) {
  const result = await machine.run(commands);
  assert.equal(result.status, 0, result.stderr);
  return result;
}

async function fails(machine, commands, message, variables) {
  const { status, stderr } = await machine.run(commands, variables);
  assert.match(stderr, message);
  assert.equal(status, 1);
}

test("rustup adds the target, once", async (t) => {
  const machine = freshMachine(t);
  machine.stub("rustc", rustcAwaitingTarget);
  machine.stub("rustup", 'mkdir "$HOME/wasm32"');
  machine.stub("micromamba");
  await succeeds(machine, "need_rust; need_rust");
  assert.deepEqual(machine.calls("rustup"), ["rustup target add wasm32-unknown-unknown"]);
  assert.deepEqual(machine.calls("micromamba"), []);
});

test("conda-forge gives Rust and Trunk when rustup cannot", async (t) => {
  const machine = freshMachine(t);
  machine.stub("rustc", rustcAwaitingTarget);
  machine.stub("rustup", "exit 1");
  machine.stub("rustc", rustcWithTarget, "conda/bin");
  machine.stub("trunk", "echo trunk 0.21.14", "conda/bin");
  machine.stub("micromamba", 'mkdir -p "$5" && cp -R "$HOME/conda/bin" "$5"');
  const { stdout, stderr } = await succeeds(machine, "need_trunk; need_trunk; command -v rustc");
  assert.equal(stdout, `${machine.cache}/rust/bin/rustc\n`);
  assert.ok(stderr.includes(`from conda-forge in ${machine.cache}/rust`));
  assert.equal(machine.calls("micromamba create").length, 1);
});

test("conda-forge gives Trunk alone when Rust is there", async (t) => {
  const machine = freshMachine(t);
  machine.stub("rustc", rustcWithTarget);
  machine.stub("cargo");
  machine.stub("trunk", "echo trunk 0.21.14", "conda/bin");
  machine.stub("micromamba", 'mkdir -p "$5" && cp -R "$HOME/conda/bin" "$5"');
  await succeeds(machine, "need_trunk; need_trunk");
  assert.equal(machine.calls("micromamba create").length, 1);
  assert.deepEqual(machine.calls("cargo"), []);
});

test("with no way to get Rust, the user is sent to rustup", async (t) => {
  await fails(freshMachine(t), "need_rust", /Install rustup from https:\/\/rustup.rs/);
});

test("cargo installs a missing Trunk in the cache", async (t) => {
  const machine = freshMachine(t);
  machine.stub("rustc", rustcWithTarget);
  machine.stub("cargo");
  await succeeds(machine, "need_trunk");
  assert.deepEqual(machine.calls("cargo"), [
    `cargo install trunk@0.21.14 --root ${machine.cache} --force --locked`,
  ]);
});

test("wasm-bindgen follows Cargo.lock", async (t) => {
  const machine = freshMachine(t);
  machine.stub("rustc", rustcWithTarget);
  machine.stub("wasm-bindgen", "echo wasm-bindgen 0.2.100");
  machine.stub("cargo", 'case "$*" in *--locked) exit 101; esac');
  const locked = (version) => `cd "$HOME"
    printf 'name = "%s"\\nversion = "%s"\\n' wasm-bindgen-futures 0.4.1 wasm-bindgen ${version} >Cargo.lock
    need_wasm_bindgen`;
  await succeeds(machine, locked("0.2.100"));
  assert.deepEqual(machine.calls("cargo"), []);
  await succeeds(machine, locked("0.2.101"));
  assert.equal(
    machine.calls("cargo").at(-1),
    `cargo install wasm-bindgen-cli@0.2.101 --root ${machine.cache} --force`,
  );
});

test("a tool that does not compile is named", async (t) => {
  const machine = freshMachine(t);
  machine.stub("rustc", rustcWithTarget);
  machine.stub("cargo", "exit 101");
  await fails(machine, "need_trunk", /cargo could not install trunk 0.21.14/);
});

test("wasm-opt is used only if it is there and recent", async (t) => {
  const machine = freshMachine(t);
  const used = async () => (await machine.run("have_wasm_opt")).status === 0;
  assert.equal(await used(), false);
  machine.stub("wasm-opt", "echo wasm-opt version 108");
  assert.equal(await used(), false);
  machine.stub("wasm-opt", 'echo "wasm-opt version 123 (version_123)"');
  assert.equal(await used(), true);
});

test("root gets system packages from apt, after one update", async (t) => {
  const machine = freshMachine(t, { root: true });
  machine.stub("apt-get");
  await succeeds(machine, "need_program shellcheck; need_program chromedriver chromium-driver");
  assert.deepEqual(machine.calls("apt-get"), [
    "apt-get update -qq",
    "apt-get install -qqy --no-install-recommends shellcheck",
    "apt-get install -qqy --no-install-recommends chromium-driver",
  ]);
});

test("other users are told what to install", async (t) => {
  const machine = freshMachine(t);
  machine.stub("apt-get");
  await fails(
    machine,
    "need_program shellcheck",
    /sudo apt-get install shellcheck\n.*brew install shellcheck/,
  );
  assert.deepEqual(machine.calls("apt-get"), []);
});

test("the browser is found on PATH, and a wrong CHROMIUM is named", async (t) => {
  const machine = freshMachine(t);
  machine.stub("google-chrome");
  const { stdout } = await succeeds(machine, `need_chromium; bash -c 'echo "$CHROMIUM"'`);
  assert.match(stdout, /bin\/google-chrome\n$/);
  await fails(machine, "need_chromium", /CHROMIUM is \/nowhere, which is not/, { CHROMIUM: "/nowhere" });
});

test("an old Node.js is refused", async (t) => {
  const machine = freshMachine(t);
  machine.stub("node", "echo 18");
  machine.stub("npm");
  await fails(machine, "need_node", /Node.js 20 or later/);
});
