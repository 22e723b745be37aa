import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { attributeOf, PROP_NAMES } from "../../crates/element/package/attributes.js";
import { WITHOUT_GAME } from "../../crates/element/package/readings.js";
import { manifest, manifestFile } from "../../crates/element/write-manifest.mjs";
import { options, startScript, until } from "./checkout.mjs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const element = manifest().modules[0].declarations[0];
const names = (list) => list.map(({ name }) => name);
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const kebab = (name) => name.replaceAll("_", "-");
const sorted = (list) => [...list].sort();

test("the manifest is current, and has every attribute, property and method of the script", () => {
  const advice = "Run: cd end2end && npm run compile";
  assert.deepEqual(JSON.parse(readFileSync(manifestFile, "utf8")), manifest(), advice);
  const script = read("crates/element/package/leptos-doom.js");
  const methods = found(script, /^ {4}(?!constructor|static|\w+Callback)(\w+)\(.*\{$/gm);
  assert.deepEqual(names(element.members), [...PROP_NAMES, ...Object.keys(WITHOUT_GAME), ...methods]);
  assert.deepEqual(names(element.attributes), PROP_NAMES.map(attributeOf));
  const version = read("Cargo.toml").match(/^version = "(.*)"/m)[1];
  assert.equal(JSON.parse(read("crates/element/package/package.json")).version, version);
});

test("each prop of <Doom/> is an attribute or an event, which the program passes on", () => {
  const onlyForLeptos = ["handle", "children", "custom_hud", "bind_view", "bind_look", "synthesizer"];
  const shownByScript = ["poster", "poster_label", "start_on_click"];
  const signature = read("src/doom.rs").match(/^pub fn Doom\($.*?^\)/ms)[0];
  const props = found(signature, /^ {4}(\w+):/gm).filter((prop) => !onlyForLeptos.includes(prop));
  const expected = props.map((prop) => kebab(prop).replace(/^on-/, "doom-"));
  assert.deepEqual(
    sorted([...names(element.attributes), ...names(element.events)]),
    sorted([...expected, "doom-change", "room-server"]),
  );

  const passed = [...read("crates/element/src/game.rs").matchAll(/^ +(\w+)=.*?"([\w-]+)"/gm)];
  // A function makes the room, of two attributes.
  assert.deepEqual(sorted([...passed.map((match) => match[1]), ...shownByScript, "room"]), sorted(props));
  for (const [, prop, name] of passed) assert.equal(attributeOf(name), kebab(prop).replace(/^on-/, "doom-"));
});

test("each method of the handle is a property or a method", () => {
  // A setter of the handle is that of a property, and two names would clash with an attribute's.
  const renamed = { map: "current-map", title: "level-title" };
  const members = names(element.members).map(attributeOf);
  const files = readdirSync(new URL("../../src/handle", import.meta.url));
  const handle = read("src/handle.rs") + files.map((file) => read(`src/handle/${file}`)).join("");
  const methods = found(handle, /^ {4}pub fn (\w+)\(&self/gm);
  assert.ok(methods.length > 20);
  for (const method of methods) {
    assert.ok(members.includes(renamed[method] ?? kebab(method).replace(/^set-/, "")), method);
  }
});

test("the manual names every attribute, property, method and event", () => {
  const manual = read("docs/element.md");
  const members = element.members.filter((member) => !member.attribute);
  for (const name of names([...element.attributes, ...members, ...element.events])) {
    assert.match(manual, new RegExp(`\`${name}[\`(]`));
  }
});

test(
  "scripts/build writes the package with the site, and the service worker leaves it out",
  options,
  async (t) => {
    const build = startScript(t, "build");
    assert.deepEqual(await build.ended, [0, null], build.log);
    assert.match(build.builds().join("\n"), /^[^\n]*--bin site --bin studio .*--bin element$/);
    const program = build.read("dist/element/program.js").match(/program-[0-9a-f]{16}_bg\.wasm/)[0];
    assert.equal(build.read(`dist/element/${program}`), "first\nred\n");
    assert.match(build.read(`dist/element/extras-${program.replace("_bg", "")}`), /split_code/);
    assert.equal(
      build.read("dist/element/leptos-doom.js") + build.read("dist/element/LICENSE"),
      "element\nGPL\n",
    );
    for (const folder of ["dist/music", "dist/element/music"]) {
      const files = build.read(`${folder}/worklet.js`) + build.read(`${folder}/synthesizer.wasm`);
      assert.equal(files, "worklet\nsynthesizer\n");
    }
    assert.match(build.read("dist/service-worker.js"), /music\/synthesizer\.wasm/);
    assert.match(build.read("dist/service-worker.js"), /extras-site-1\.wasm.*studio-program/s);
    assert.doesNotMatch(build.read("dist/service-worker.js"), /element/);
  },
);

test("only a build that has the element is served to other origins", options, async (t) => {
  for (const [name, args, hasElement] of [
    ["dev", ["--element"], true],
    ["dev", [], false],
    ["play", [], false],
    ["serve", [], true],
    ["serve", ["/"], false],
  ]) {
    const script = startScript(t, name, { args, files: { "dist/index.html": "" } });
    await until(t, () => script.read("server.pid"));
    assert.equal(
      script.read("server-arguments").endsWith("--allow-origin *\n"),
      hasElement,
      `${name} ${args}`,
    );
    if (name !== "serve") assert.equal(script.builds()[0].includes("element"), hasElement);
  }
});
