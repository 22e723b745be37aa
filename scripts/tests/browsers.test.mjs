import assert from "node:assert/strict";
import { test } from "node:test";
import { freshMachine } from "./machine.mjs";

const SET_UP = "source scripts/lib/browsers.sh; can_have_other_browsers && need_other_browsers";

test("root on Debian gets Firefox, WebKit and Xvfb from apt", async (t) => {
  const machine = freshMachine(t, { root: true });
  machine.stub("apt-get");
  machine.stub("apt-cache", "echo '  Candidate: 153.0esr'");
  assert.equal((await machine.run(SET_UP)).status, 0);
  const packages = machine.calls("apt-get install").map((call) => call.split(" ").pop());
  assert.deepEqual(packages, ["firefox-esr", "webkit2gtk-driver", "xvfb"]);
});

test("a machine that cannot have them is told that they are not tested", async (t) => {
  const machine = freshMachine(t);
  const { status, stderr } = await machine.run(SET_UP);
  assert.notEqual(status, 0);
  assert.match(stderr, /Firefox and WebKit are NOT tested/);
});

test("browsers that are there need no apt", async (t) => {
  const machine = freshMachine(t);
  for (const program of ["firefox-esr", "WebKitWebDriver", "Xvfb"]) machine.stub(program);
  assert.deepEqual(await machine.run(SET_UP), { status: 0, stdout: "", stderr: "" });
});
