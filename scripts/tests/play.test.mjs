import assert from "node:assert/strict";
import { test } from "node:test";
import { options, startScript, until } from "./checkout.mjs";

async function startServing(t, files) {
  const play = startScript(t, "play", { files });
  await until(t, () => play.read("server.pid"));
  return play;
}

test("the site is served with its game data and its worker, and dist/ is left alone", options, async (t) => {
  const play = await startServing(t, { "dist/index.html": "published" });
  assert.match(play.builds()[0], /--cfg erase_components build --profile play/);
  assert.equal(play.read("tools-build"), "build --profile tools --package=leptos-doom-cli\n");
  assert.equal(play.read("target/play-site/freedoom1.wad"), "IWAD");
  assert.match(play.read("target/play-site/service-worker.js"), /"\.\/play\/": ".*worker\n$/s);
  assert.equal(play.read("dist/index.html"), "published");
});

test("another version of wasm-bindgen is replaced by the workspace's own", options, async (t) => {
  const play = await startServing(t, { "leptos-doom/bin/wasm-bindgen": "#!/bin/sh\necho wasm-bindgen 2" });
  assert.match(play.read("tools-build"), /--package=leptos-doom-bindgen/);
});

test("a failure of either build ends the script", options, async (t) => {
  for (const [files, status] of [
    [{ "src/lib.rs": "broken" }, 101],
    [{ "no-tools": "" }, 1],
  ]) {
    const play = startScript(t, "play", { files });
    assert.deepEqual(await play.ended, [status, null]);
    assert.equal(play.read("server.pid"), "");
  }
});
