import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { attributeOf } from "../../crates/element/package/attributes.js";
import { ACTIONS } from "../../crates/element/package/types.js";
import { useElementSites } from "../support/element";
import { expect, Game, test } from "../support/game";
import { Lobby } from "../support/lobby";

const manifest = JSON.parse(
  readFileSync(new URL("../../crates/element/package/custom-elements.json", import.meta.url), "utf8"),
).modules[0].declarations[0];

/** The player stands before a shotgun, and the exit is behind that. */
const ROOM = "#######\n#P.G.E#\n#######";
const sites = useElementSites();
const gameIn = (element: Locator) => new Game(element.page(), element.locator(".doom"));
const property = (element: Locator, name: string) => element.evaluate((game, name) => game[name], name);

test.use({ viewport: { width: 700, height: 400 } });

/** Notes the details of the events that reach the document, and returns those of one type. */
async function listen(page: Page) {
  await page.addInitScript(
    (types) => {
      window.heard = [];
      for (const type of types) document.addEventListener(type, (event) => window.heard.push(event));
    },
    manifest.events.map(({ name }) => name),
  );
  return (type: string) =>
    page.evaluate((type) => window.heard.filter((one) => one.type === type).map((one) => one.detail), type);
}

test("on a plain page of another origin, it loads late, plays, and can be steered, moved and removed", async ({
  game: { page },
}) => {
  const heard = await listen(page);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const iwad = `${sites.url}packs/freedoom2.wad.pack`;
  await sites.open(
    page,
    `<style>leptos-doom { width: 320px } section { display: flex }</style>
    <div style="height: 200vh"></div>
    <section>
      <leptos-doom id="room" iwad="${iwad}" record after-exit="stop" panel="false">No script</leptos-doom>
      <leptos-doom id="poster" iwad="${iwad}" map="MAP01" no-monsters poster="${sites.url}icon.svg"></leptos-doom>
    </section>
    <script>Object.assign(room, { grid: ${JSON.stringify(ROOM)}, gridTitle: "The <room>" })</script>
    ${sites.script}`,
  );
  const [room, poster] = ["#room", "#poster"].map((id) => page.locator(id));
  const game = gameIn(room);
  const wasmRequests = () => requests.filter((url) => url.endsWith("_bg.wasm")).length;

  await test.step("nothing is fetched until it comes into view", async () => {
    await expect(room).toHaveAttribute("grid", ROOM);
    await game.frames(3);
    expect(requests.filter((url) => /\.(wasm|pack)$/.test(url))).toEqual([]);
    await room.scrollIntoViewIfNeeded();
    await game.expectState("playing");
    await expect(game.status("health")).toContainText("100");
    expect(await property(poster, "state")).toBe("poster");
    expect(await game.root.boundingBox()).toMatchObject({ width: 320, height: 240 });
  });

  await test.step("a second one starts on a click, takes the keys, and shares the program", async () => {
    await poster.getByRole("button", { name: "Play" }).press("Enter");
    const other = gameIn(poster);
    await other.expectState("playing");
    const [before, waiting] = [await other.place(), await game.place()];
    await other.hold("ArrowLeft", ({ angle }) => angle !== before.angle);
    expect(await game.place()).toEqual(waiting);
    expect(wasmRequests()).toBe(1);

    // The program aborts on a name or a value that the script allows and the library does not.
    const readings = await poster.evaluate(
      async (game, { manifest, actions }) => {
        for (const { fieldName, type } of manifest.attributes) {
          for (const [, value] of type.text.matchAll(/"([\w-]+)"/g)) {
            game[fieldName] = value;
            await new Promise((resume) => setTimeout(resume));
          }
        }
        for (const action of actions) game.release(action);
        return manifest.members.filter(({ kind }) => kind === "field").map(({ name }) => game[name]);
      },
      { manifest, actions: ACTIONS },
    );
    expect(readings).not.toContain(undefined);
    await expect(other.root).toHaveAttribute("data-view", "spectator");
    await poster.evaluate((game) => game.remove());
    await expect(page.locator(".doom")).toHaveCount(1);
  });

  await test.step("it keeps its game and its picture when it is moved", async () => {
    await room.evaluate((game) => game.save());
    await expect.poll(() => heard("doom-save")).toHaveLength(1);
    await room.evaluate((game) => Object.assign(game, { paused: true, hud: false }));
    await game.expectState("paused");
    await game.frames(3);
    const before = await room.screenshot();
    const tics = await property(room, "tics");
    await room.evaluate((game) => game.parentElement.prepend(document.createElement("span"), game));
    await expect.poll(async () => (await room.screenshot()).equals(before)).toBe(true);
    expect(await property(room, "tics")).toBe(tics);
    await room.evaluate((game) => Object.assign(game, { paused: false, hud: undefined }));
  });

  await test.step("its methods play the level, and its events tell of it", async () => {
    await room.evaluate((game) => game.press("forward"));
    await expect.poll(() => heard("doom-pickup")).toMatchObject([{ weapon: "shotgun", key: null }]);
    await expect(async () => {
      await room.evaluate((game) => game.tap("use"));
      await game.expectState("finished", 300);
    }).toPass();
    const [result] = await heard("doom-level-end");
    expect(result).toMatchObject({ map: "MAP01", skill: 3, isClean: true, kills: { found: 0, total: 0 } });
    expect(result.time).toBeCloseTo(result.tics / 35);
    expect(sites.stats(result.demo, ROOM).levels).toMatchObject([{ tics: result.tics }]);
    expect(await heard("doom-change")).toContainEqual({ name: "levelTitle", value: "The <room>" });

    await room.evaluate((game) => {
      game.release("forward");
      game.addEventListener("doom-load", () => {
        window.onLoad = { weapon: game.weapon, state: game.state };
      });
      game.load(window.heard.find(({ type }) => type === "doom-save").detail);
    });
    await expect.poll(() => heard("doom-load")).toHaveLength(1);
    expect(await page.evaluate(() => window.onLoad)).toEqual({ weapon: "pistol", state: "playing" });
    expect(await heard("doom-error")).toEqual([]);
  });

  await test.step("it starts afresh when it comes back", async () => {
    const starts = (await heard("doom-level-start")).length;
    await room.evaluate(async (game) => {
      const parent = game.parentElement;
      game.remove();
      await new Promise(requestAnimationFrame);
      if (game.querySelector(".doom")) throw new Error("The game has outlived its place in the page.");
      parent.append(game);
    });
    await expect.poll(() => heard("doom-level-start")).toHaveLength(starts + 1);
    await expect(page.locator(".doom")).toHaveCount(1);
  });
});

test("a bad attribute and a failed download are named, and can be mended", async ({ game: { page } }) => {
  const heard = await listen(page);
  let wasmRequests = 0;
  await page.route(/_bg\.wasm$/, (route) => (++wasmRequests === 1 ? route.abort() : route.fallback()));
  await sites.open(page, `${sites.script}<leptos-doom start-on-click style="width: 300px"></leptos-doom>`);
  const element = page.locator("leptos-doom");
  const alert = element.getByRole("alert");
  await expect(alert).toContainText("needs the attribute iwad");

  await element.evaluate(
    (game, iwad) => Object.assign(game, { iwad }),
    `${sites.url}packs/freedoom1.wad.pack`,
  );
  for (const [name, value, expected] of [
    ["skill", "6", "a whole number from 1 to 5"],
    ["x", "1,5", "a number from -32767 to 32767"],
    ["view", "<b>top", '"first", "follow" or "spectator"'],
    ["noMonsters", "no", '"true", "false" or empty'],
    ["cameraPose", "1,2,3,4,5,-6", "six numbers"],
  ]) {
    const attribute = attributeOf(name);
    await element.evaluate((game, [name, value]) => Object.assign(game, { [name]: value }), [name, value]);
    await expect(alert).toContainText(`${attribute}="${value}", but ${attribute} must be ${expected}`);
    await element.evaluate((game, attribute) => game.removeAttribute(attribute), attribute);
  }
  await expect(element.evaluate((game) => game.tap("jump"))).rejects.toThrow('no action "jump"');
  expect(wasmRequests).toBe(0);

  await element.getByRole("button", { name: "Play" }).dblclick();
  await expect(alert).toContainText(".wasm: did not arrive");
  // A call waits for the game, and a click gives that the pointer.
  await element.evaluate((game) => game.startMap("E1M2"));
  await element.getByRole("button", { name: "Try again" }).click();
  await expect(gameIn(element).root).toHaveAttribute("data-map", "E1M2");
  await expect.poll(() => page.evaluate(() => document.pointerLockElement?.className)).toBe("doom");
  expect((await heard("doom-error")).map(({ kind }) => kind)).toEqual([...Array(6).fill("prop"), "download"]);
});

test("the panel's embed code shows the same picture on another origin", async ({ game, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copy = async (name: string) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await game.pressInPanel(name);
    const read = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  };
  const query = "map=E1M2&nomonsters=1&x=100&y=-200&angle=45&view=follow";

  // The site of the other tests lets no other origin read its files.
  await game.open(query);
  const probe = page.waitForResponse(/element\/leptos-doom\.js$/);
  await expect(await game.panelButton("Copy iframe code")).toBeVisible();
  await probe;
  await game.frames(2);
  await expect(page.getByRole("button", { name: "Copy embed code" })).toHaveCount(0);

  await page.goto(`${sites.url}play/?${query}`);
  await game.expectState("playing");
  const place = await game.place();
  const code = [await copy("Copy embed code"), await copy("Copy iframe code")];
  await sites.open(page, `<div style="display: grid; grid: auto / 320px 320px">${code.join("")}</div>`);
  for (const root of [page.locator("leptos-doom .doom"), page.frameLocator("iframe").locator(".doom")]) {
    const copied = new Game(page, root);
    await expect(root).toHaveAttribute("data-state", /playing|paused/);
    await expect(root).toHaveAttribute("data-map", "E1M2");
    await expect(root).toHaveAttribute("data-view", "follow");
    expect(await copied.place()).toEqual(place);
    await expect(root.locator("doom-wall").first()).toBeAttached();
  }
});

test("on two pages of another origin, it plays in one room and lists its players", async ({
  page,
  context,
}) => {
  const server = `${sites.url.replace("http", "ws")}rooms/`;
  const tag = (attributes: string) =>
    `<leptos-doom iwad="${sites.url}packs/freedoom2.wad.pack" room-server="${server}" ${attributes}
      style="height: 380px"></leptos-doom>${sites.script}`;
  const guest = await context.newPage();
  const [hostsLobby, guestsLobby] = [new Lobby(page), new Lobby(guest)];

  await sites.open(page, tag(""));
  await (await gameIn(page.locator("leptos-doom")).panelButton("Play with friends")).click();
  await hostsLobby.dialog.getByLabel("Your name").fill("Ann");
  const invite = (await hostsLobby.link("play")).split("#room=")[1];
  await sites.open(guest, tag(`room="${invite}"`));
  await guestsLobby.dialog.getByLabel("Your name").fill("Bob");
  await hostsLobby.startWith(guestsLobby);

  for (const each of [page, guest]) await gameIn(each.locator("leptos-doom")).expectState("playing");
  await expect
    .poll(() => property(guest.locator("leptos-doom"), "players"))
    .toMatchObject([
      { name: "Ann", isHost: true, isYou: false },
      { name: "Bob", isHost: false, isYou: true },
    ]);
  expect(guest.url()).not.toContain("#room=");
});
