import assert from "node:assert/strict";
import { test } from "node:test";
import { options, startScript, until } from "./checkout.mjs";

const startDev = (t, settings) => startScript(t, "dev", settings);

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

test("an edit to another crate is built, and one to its sheet is only listed", options, async (t) => {
  const dev = await startServing(t);
  dev.write("crates/model/style/model.css", "pink\n");
  await until(t, () => dev.changes()[1]?.endsWith(" crates/model/style/model.css"));
  assert.equal(dev.read("target/dev-site/dev/built/crates/model/style/model.css"), "grey\n");
  assert.equal(dev.read("target/dev-site/dev/edited/crates/model/style/model.css"), "pink\n");
  dev.write("crates/model/src/lib.rs", "edited");
  await until(t, () => dev.log.includes("Rebuilt"));
  assert.equal(dev.builds().length, 2);
});

test("an edited sheet is listed without a build, until it is put back", options, async (t) => {
  const dev = await startServing(t);
  dev.write("src/.lib.rs.swp", "an editor's own file");
  dev.write("style/game.css", "blue\n");
  await until(t, () => /^\d+ 5 style\/game\.css$/.test(dev.changes()[1]));
  assert.equal(dev.read("target/dev-site/dev/built/style/game.css"), "red\n");
  assert.equal(dev.read("target/dev-site/dev/edited/style/game.css"), "blue\n");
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
  assert.equal(dev.read("target/dev-site/dev/built/style/game.css"), "blue\n");
});

test("Ctrl+C during a build leaves nothing running", options, async (t) => {
  const dev = await startServing(t);
  dev.write("src/lib.rs", "slow\n");
  await until(t, () => dev.read("target/program").startsWith("slow"));
  dev.pressCtrlC();
  assert.deepEqual(await dev.ended, [null, "SIGINT"]);
});

test("a server that cannot start ends the script with a failure", options, async (t) => {
  assert.deepEqual(await startDev(t, { env: { PORT: "1" } }).ended, [1, null]);
});

test("a PORT that is no port is refused before the build", options, async (t) => {
  for (const PORT of ["eighty", "65536"]) {
    const dev = startDev(t, { env: { PORT } });
    assert.deepEqual(await dev.ended, [1, null]);
    assert.ok(dev.log.includes(`PORT is '${PORT}', not a number`));
    assert.deepEqual(dev.builds(), []);
  }
});

test("--build-only writes a site that does not poll, and serves nothing", options, async (t) => {
  const dev = startDev(t, { args: ["--build-only"] });
  assert.deepEqual(await dev.ended, [0, null]);
  assert.equal(dev.read("target/dev-site/play/index.html"), "play\n");
  assert.equal(dev.read("server.pid"), "");
});
