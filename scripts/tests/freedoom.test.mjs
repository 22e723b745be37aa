import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { freshMachine } from "./machine.mjs";

// Laid out as the official release, with a few words in place of each file.
const zipFile = new URL("release.zip", import.meta.url);
const zip = readFileSync(zipFile);
const checksum = createHash("sha256").update(zip).digest("hex");

const sendZip = (response) => response.end(zip);

/** Starts a local server, and returns the variables that point the set-up at it. */
async function release(t, respond = sendZip) {
  const server = createServer((request, response) => {
    if (request.url === "/storage") respond(response);
    else response.writeHead(302, { location: "/storage" }).end();
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  return {
    FREEDOOM_URL: `http://127.0.0.1:${server.address().port}/freedoom.zip`,
    FREEDOOM_SHA256: checksum,
  };
}

function stubDebian(machine, version, download = "") {
  machine.stub("apt-cache", `echo "Package: freedoom"; echo "Version: ${version}"`);
  machine.stub("apt-get", download);
  machine.stub(
    "dpkg-deb",
    `mkdir -p usr/share/games/doom usr/share/doc/freedoom && cd usr/share
     printf "debian phase 1" >games/doom/freedoom1.wad
     printf "debian phase 2" >games/doom/freedoom2.wad
     printf "debian licence" >doc/freedoom/copyright
     printf "debian credits" | gzip >doc/freedoom/CREDITS.gz`,
  );
}

async function assertInstalls(machine, variables, source) {
  const { status, stdout, stderr } = await machine.run(
    `need_freedoom; bash -c 'echo "$FREEDOOM_DIR"'`,
    variables,
  );
  assert.equal(status, 0, stderr);
  const folder = stdout.trim();
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  assert.deepEqual(Object.fromEntries(files), {
    "freedoom-credits.txt": `${source} credits`,
    "freedoom-licence.txt": `${source} licence`,
    "freedoom1.wad": `${source} phase 1`,
    "freedoom2.wad": `${source} phase 2`,
  });
  assert.deepEqual(readdirSync(machine.cache), ["freedoom-0.12.1"]);
  return stderr;
}

test("Debian's package is unpacked without root", async (t) => {
  const machine = freshMachine(t);
  stubDebian(machine, "0.12.1-2");
  await assertInstalls(machine, await release(t), "debian");
  assert.deepEqual(machine.calls("apt-get"), ["apt-get download -qq freedoom=0.12.1-2"]);
});

test("root fetches the package lists first", async (t) => {
  const machine = freshMachine(t, { root: true });
  stubDebian(machine, "0.12.1-2");
  await assertInstalls(machine, await release(t), "debian");
  assert.deepEqual(machine.calls("apt-get"), [
    "apt-get update -qq",
    "apt-get download -qq freedoom=0.12.1-2",
  ]);
});

for (const [name, version, download] of [
  ["another version", "0.13.0-2", ""],
  ["a package that does not download", "0.12.1-2", "exit 100"],
]) {
  test(`the release is used when Debian has ${name}`, async (t) => {
    const machine = freshMachine(t);
    stubDebian(machine, version, download);
    await assertInstalls(machine, await release(t), "release");
  });
}

test("without apt the release is downloaded, once", async (t) => {
  const machine = freshMachine(t);
  const variables = await release(t);
  assert.ok((await assertInstalls(machine, variables, "release")).includes(machine.cache));
  assert.equal(await assertInstalls(machine, variables, "release"), "");
});

test("a zip on disk will do", async (t) => {
  await assertInstalls(freshMachine(t), { FREEDOOM_URL: zipFile.href, FREEDOOM_SHA256: checksum }, "release");
});

function cutOff(response) {
  response.writeHead(200, { "content-length": zip.length });
  response.write(zip.subarray(0, 100), () => response.destroy());
}

for (const [name, respond, message] of [
  [
    "a wrong checksum",
    (response) => response.end("another file"),
    `has the SHA-256 \\w{64}, not ${checksum}`,
  ],
  ["a cut-off download", cutOff, "Could not download http://127.0.0.1"],
  ["a missing file", (response) => response.writeHead(404).end(), "Could not download http://127.0.0.1"],
]) {
  test(`${name} is reported, leaves nothing behind, and the next run succeeds`, async (t) => {
    const machine = freshMachine(t);
    const { status, stderr } = await machine.run("need_freedoom", await release(t, respond));
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(message));
    assert.match(stderr, /set FREEDOOM_URL=file:/);
    assert.deepEqual(readdirSync(machine.cache), []);
    await assertInstalls(machine, await release(t), "release");
  });
}
