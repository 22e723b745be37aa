import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/accessibility";
import { demo, drop, pick, picture, room, wad, zip } from "../support/files";
import { expect, type Game, test } from "../support/game";
import { expectAt, finishRoom, quickSave, walkForwards } from "../support/progress";
import { serveRooms } from "../support/rooms";

test.use({ serviceWorkers: "block", viewport: { width: 800, height: 600 } });

const patch = (health: number) =>
  Buffer.from(`Patch File for DeHackEd v3.0\r\n\r\nMisc 0\r\nInitial Health = ${health}\r\n`);
const castle = zip({
  "CASTLE/CASTLE.WAD": wad(...room("MAP03", { x: 300 }), ...room("MAP04", { x: 400 }), ["TITLEPIC", picture]),
  "CASTLE/CASTLE.DEH": patch(77),
  "CASTLE/CASTLE.TXT": Buffer.from("Title: <b>The Castle</b>"),
});
const level = (x: number) => wad(...room("E1M1", { x }));
const entry = (page: Page, name: string) => page.getByRole("article", { name, exact: true });

async function expectStart(game: Game, map: string, x: number): Promise<void> {
  await expect(game.root).toHaveAttribute("data-map", map);
  await expect.poll(async () => (await game.place()).x).toBe(x);
  await game.expectState("playing");
}

test("a dropped zip plays, and is in the library after a reload", async ({ page, game }) => {
  const uploads: string[] = [];
  page.on("request", (request) => request.method() === "GET" || uploads.push(request.url()));
  await page.goto("./");
  await drop(page.getByRole("main"), { "castle & 100%25.zip": castle });
  await expectStart(game, "MAP03", 300);
  await expect(game.status("health")).toContainText("77");
  await page.reload();
  await expectStart(game, "MAP03", 300);

  await page.goto("library/");
  const card = entry(page, "castle & 100%25.zip");
  await expect(card.getByRole("img", { name: "Title picture" })).toHaveJSProperty("naturalWidth", 1);
  await card.getByText("CASTLE/CASTLE.TXT").click();
  await expect(card.getByText("Title: <b>The Castle</b>")).toBeVisible();
  await card.getByRole("link", { name: "MAP04" }).click();
  await expectStart(game, "MAP04", 400);

  await page.goto("library/");
  await card.getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("There are no files here yet.")).toBeVisible();
  await page.goBack();
  await expect(game.root.getByRole("alert")).toContainText(
    "castle & 100%25.zip: is not in this browser's library",
  );
  expect(uploads).toEqual([]);
});

test("a save belongs to its files, and the front page continues it", async ({ page, game }) => {
  await page.goto("./");
  await drop(page.getByRole("main"), { "castle.zip": castle });
  await expectStart(game, "MAP03", 300);
  await game.hold("KeyW", ({ x }) => x > 320);
  await page.keyboard.press("F6");
  await expect(game.root).toContainText("Quick save made.");

  await page.goto("./");
  await page.getByRole("link", { name: /^Continue.*castle.zip, MAP03/ }).click();
  await game.expectState("playing");
  expect((await game.place()).x).toBeGreaterThan(320);
  await page.goto("play/?iwad=freedoom2.wad&resume=1");
  await game.expectState("title");
  await expect(game.root.getByText("There is no save to continue for freedoom2.wad.")).toBeVisible();
});

test("a drop is confirmed and its card comes into view, and a refusal stays behind", async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("library/");
  await drop(page.getByRole("main"), { "a.wad": level(200), "b.wad": level(300) });
  await expect(page.getByRole("status")).toHaveText("Added to your library: a.wad, b.wad.");
  await drop(page.getByRole("main"), { "z.wad": level(400), "bad.wad": Buffer.from("<html>") });
  await expect(entry(page, "z.wad").getByRole("heading")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("alert")).toContainText("bad.wad: ");
  await entry(page, "z.wad").getByRole("link", { name: "Play", exact: true }).click();
  await expectStart(game, "E1M1", 400);
  await expect(page.getByText("bad.wad")).toHaveCount(0);
  await expect(page).toHaveTitle("Play · leptos-doom");

  // After a reload, the entry before belongs to a document that is gone.
  await page.reload();
  await expectStart(game, "E1M1", 400);
  await page.goBack();
  await expect(page.getByRole("article")).toHaveCount(3);
  await expect(page).toHaveTitle("Library · leptos-doom");
});

test("a card has its own saves and scores, and continues its game", async ({ page, game }) => {
  await serveRooms(page, "E1M1", "E1M2");
  await page.goto("library/");
  const rooms = await page.evaluate(async () => [
    ...new Uint8Array(await (await fetch("rooms.wad")).arrayBuffer()),
  ]);
  await drop(page.getByRole("main"), { "rooms.wad": Buffer.from(rooms), "other.wad": wad(...room("E1M5")) });
  const card = entry(page, "rooms.wad");
  await setInLoadOrder(page, "other.wad", false);
  await card.getByRole("link", { name: "Play", exact: true }).click();
  await game.expectState("playing");
  await finishRoom(game);
  const place = await walkForwards(game);
  await quickSave(game);

  await page.goBack();
  await expect(card.getByRole("row").nth(1)).toHaveText(/^E1M13\d:\d\d0\/00\/00\/0$/);
  await expect(card.getByRole("link", { name: "Load Quick save" })).toBeVisible();
  await expect(page.getByRole("table")).toHaveCount(1);
  await expectAccessible(page, "a card with saves");
  await page.getByRole("link", { name: "Continue" }).click();
  await expectAt(game, "E1M2", place);
});

const loadOrder = (page: Page) => page.getByRole("region", { name: "Load order" }).locator("li span");

/** Ticks or unticks a file's box, and waits until that is stored: a page that is left at once would cut the write off. */
async function setInLoadOrder(page: Page, name: string, isIn: boolean): Promise<void> {
  await entry(page, name).getByLabel("In the load order").setChecked(isIn);
  const storedOrder = () =>
    page.evaluate(async () => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await done(indexedDB.open("leptos-doom-library"));
      const bytes = await done(database.transaction("bytes").objectStore("bytes").get("order"));
      database.close();
      return new TextDecoder().decode(bytes);
    });
  await expect.poll(async () => (await storedOrder()).includes(name)).toBe(isIn);
}

const idle = demo(35 * 600, () => [0, 0, 0, 0]);

test("a removed file comes back, to its place, and a double click removes only one", async ({ page }) => {
  await page.goto("library/");
  await drop(page.getByRole("main"), { "a.wad": level(200), "b.wad": level(300), "c.wad": level(400) });
  await entry(page, "a.wad").getByRole("button", { name: "Remove" }).dblclick({ delay: 150 });
  await expect(loadOrder(page)).toHaveText(["b.wad", "c.wad"]);
  await page.reload();
  await expect(page.getByRole("article")).toHaveCount(2);
  await page.getByRole("button", { name: "Undo removing a.wad" }).click();
  await expect(loadOrder(page)).toHaveText(["a.wad", "b.wad", "c.wad"]);
});

test("a drop replaces only a load order that a drop made, and a demo none", async ({ page, game }) => {
  const dropOnGame = async (files, x: number, order: string[]) => {
    await game.open("map=E1M1&nomonsters=1");
    await drop(game.root, files);
    await expectStart(game, "E1M1", x);
    await page.goto("library/");
    await expect(loadOrder(page)).toHaveText(order);
  };
  await dropOnGame({ "a.wad": level(200) }, 200, ["a.wad"]);
  await dropOnGame({ "b.wad": level(300) }, 300, ["b.wad"]);
  await dropOnGame({ "idle.lmp": idle }, -160, ["b.wad"]);
  await setInLoadOrder(page, "a.wad", true);
  await dropOnGame({ "c.wad": level(400) }, 400, ["b.wad", "a.wad"]);
});

test("two tabs keep each other's changes to the load order", async ({ page, context }) => {
  await page.goto("library/");
  await drop(page.getByRole("main"), { "a.wad": level(200), "b.wad": level(300), "c.wad": level(400) });
  await expect(loadOrder(page)).toHaveCount(3);
  const other = await context.newPage();
  await other.goto("library/");
  await setInLoadOrder(other, "a.wad", false);
  await setInLoadOrder(page, "b.wad", false);
  await other.goto("library/");
  await expect(loadOrder(other)).toHaveText(["c.wad"]);
});

test("a demo remembers its files, and says which they are", async ({ page, game }) => {
  await page.goto("./");
  await drop(page.getByRole("main"), { "a.wad": level(200), "idle.lmp": idle });
  await expect(game.root.getByText("idle.lmp plays on freedoom1.wad, a.wad.")).toBeVisible();
  await drop(game.root, { "b.wad": level(300) });
  await expectStart(game, "E1M1", 300);
  const card = entry(page, "idle.lmp");
  for (const [name, x] of [
    ["a.wad", 200],
    ["b.wad", 300],
  ] as const) {
    await page.goto("library/");
    if (name === "b.wad") await card.getByRole("button", { name: "Use the load order instead" }).click();
    await expect(card).toContainText(`Demos play on: Freedoom, ${name}.`);
    await card.getByRole("link", { name: /^Watch/ }).click();
    await expectStart(game, "E1M1", x);
  }
});

test("the player chooses between WADs for one slot, once for each game", async ({ page, game }) => {
  const choose = (name: string) =>
    page.getByRole("group", { name: "Choose a WAD" }).getByRole("button", { name }).click();
  await page.goto("./");
  await drop(page.getByRole("main"), { "two.zip": zip({ "one.wad": level(200), "other.wad": level(500) }) });
  await choose("one.wad: E1M1");
  await expectStart(game, "E1M1", 200);
  await page.reload();
  await expectStart(game, "E1M1", 200);
  await page.keyboard.press("F6");
  await expect(game.root).toContainText("Quick save made.");

  await page.goto("library/");
  await entry(page, "two.zip").getByRole("link", { name: "Play", exact: true }).click();
  await choose("other.wad: E1M1");
  await expectStart(game, "E1M1", 500);
  await page.goto("./");
  await page.getByRole("link", { name: /^Continue/ }).click();
  await expectStart(game, "E1M1", 200);
});

test("a refused file leaves the game and the library as they were", async ({ page, game }) => {
  await game.open("map=E1M1&nomonsters=1");
  await game.hold("KeyW", ({ x }) => x > -150);
  const url = page.url();
  for (const [bytes, cause] of [
    [Buffer.from("<!doctype html><h1>404</h1>"), "not a WAD, zip, patch or demo: it is a web page"],
    [Buffer.from("Dear diary"), "not a WAD, zip, patch or demo: it is a text file"],
    [wad(...room("MAP01", { side: 9 })), "MAP01 is broken: line 0"],
    [wad(...room("MAP01"), ["BEHAVIOR", picture]), "MAP01 is in Hexen format"],
    [
      Buffer.from([106, 2, 1, 1, 0]),
      "not a demo of DOOM v1.9, Boom 2.02, MBF or MBF21: it is a demo of DOOM v1.6",
    ],
    [wad(["PLAYPAL", picture]), "lump PLAYPAL is cut short"],
  ] as const) {
    await drop(game.root, { "doom2.wad": bytes });
    await expect(page.getByRole("alert")).toContainText(`doom2.wad: ${cause}`);
  }
  await game.expectState("playing");
  expect([page.url(), (await game.place()).x > -150]).toEqual([url, true]);
  await page.goto("library/");
  await expect(page.getByText("There are no files here yet.")).toBeVisible();
});

test("a patch joins the game that it is dropped on", async ({ page, game }) => {
  await page.goto("./");
  await pick(page.getByLabel("Open files"), { "no extension": level(200) });
  await expectStart(game, "E1M1", 200);
  await drop(game.root, { "weak.deh": patch(33) });
  await expect(game.status("health")).toContainText("33");
  await expectStart(game, "E1M1", 200);
});

test("the library keeps namesakes apart, and sets the load order", async ({ page, game }) => {
  await page.goto("library/");
  const picker = page.getByLabel("Open files");
  await pick(picker, { "a.wad": level(200), "a.txt": Buffer.from("The first") });
  await expect(entry(page, "a.wad").getByText("a.txt")).toBeVisible();
  await pick(picker, { "a.wad": level(200) });
  await pick(picker, { "a.wad": level(500) });
  await entry(page, "a (2).wad").getByLabel("In the load order").check();
  await expect(page.getByRole("article")).toHaveCount(2);
  await page.getByRole("link", { name: "Play these files" }).click();
  await expectStart(game, "E1M1", 500);

  await page.getByRole("link", { name: "Library" }).click();
  await page.getByRole("button", { name: "Load a (2).wad earlier" }).click();
  await page.getByRole("link", { name: "Play these files" }).click();
  await expectStart(game, "E1M1", 200);

  // A map's own link starts that map, though a later file replaces it.
  await page.goto("library/");
  await expect(page.getByRole("listitem").first()).toContainText("a (2).wad");
  await entry(page, "a (2).wad").getByRole("link", { name: "E1M1" }).click();
  await expectStart(game, "E1M1", 500);
});

test("with a full disk a dropped file still plays, and says that it is not kept", async ({ page, game }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.goto("./");
  await drop(page.getByRole("main"), { "a.wad": level(200) });
  await expectStart(game, "E1M1", 200);
  await expect(
    page.getByText("a.wad: is kept only until you leave, because the browser's storage is full"),
  ).toBeVisible();

  await page.goto("library/");
  await drop(page.getByRole("main"), { "b.wad": level(300) });
  await entry(page, "b.wad").getByRole("link", { name: "Play", exact: true }).click();
  await expectStart(game, "E1M1", 300);
});

test("links take zips and patches in order, and too low a level gets a notice", async ({ page, game }) => {
  await page.route("**/castle.zip", (route) => route.fulfill({ body: castle }));
  await page.route("**/weak.deh", (route) => route.fulfill({ body: patch(33) }));
  await page.route("**/boom.wad", (route) => route.fulfill({ body: wad(...room("MAP04", { special: 85 })) }));
  await game.open("wad=castle.zip&wad=weak.deh&wad=boom.wad&map=MAP04&complevel=vanilla");
  await expectStart(game, "MAP04", 128);
  await expect(game.status("health")).toContainText("33");
  await expect(game.root.getByText("boom.wad: MAP04 has line type 85, but")).toBeVisible();

  await page.goto("play/?iwad=freedoom1.wad&wad=castle.zip");
  await expect(game.root.getByRole("alert")).toContainText(
    "MAP03 needs the IWAD of DOOM II or freedoom2.wad",
  );
  await page.goto("play/?wad=javascript:alert(1)");
  await expect(game.root.getByRole("alert")).toContainText("wad must be an HTTP or HTTPS address");
});

test("a bad file beside a good one is named and left out, in a link and in a host's game", async ({
  page,
  game,
}) => {
  const old = Buffer.from("Patch File for DeHackEd v2.0\0\x13\x04");
  await page.route("**/old.deh", (route) => route.fulfill({ body: old }));
  await page.route("**/a.wad", (route) => route.fulfill({ body: level(200) }));
  await game.open("wad=old.deh&wad=a.wad");
  await expect(game.root.getByText(/^old.deh: .* It is left out.$/)).toBeVisible();
  await page.goto("embed/");
  await game.expectState("playing");
  await drop(game.root, { "old.deh": old, "a.wad": level(200) });
  await expectStart(game, "E1M1", 200);
  await expect(game.root.getByRole("alert")).toContainText("old.deh: ");
});

test("a card that an earlier release made is made again", async ({ page }) => {
  await page.goto("library/");
  await drop(page.getByRole("main"), { "a.wad": level(200), "a.txt": Buffer.from("Hi") });
  await expect(entry(page, "a.wad").getByRole("link", { name: "E1M1" })).toBeVisible();
  await page.evaluate(
    async (bytes) => {
      const opening = indexedDB.open("leptos-doom-library");
      await new Promise((resume) => opening.addEventListener("success", resume));
      const store = opening.result.transaction("bytes", "readwrite").objectStore("bytes");
      store.delete("revision/a.wad");
      store.put(Uint8Array.from(bytes), "file/a.wad");
      await new Promise((resume) => store.transaction.addEventListener("complete", resume));
    },
    [...wad(...room("E1M2"))],
  );
  await page.reload();
  await expect(entry(page, "a.wad").getByRole("link", { name: "E1M2" })).toBeVisible();
  await expect(entry(page, "a.wad").getByText("a.txt")).toBeVisible();
});

test("another origin is asked for nothing until the player agrees", async ({ page, game }) => {
  const requests: unknown[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", Connection: "close" }).end(castle);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    await page.goto(`play/?wad=${encodeURIComponent(`${origin}/get?file=a%26b.zip`)}`);
    await expect(page.getByText(origin, { exact: true })).toBeVisible();
    await game.frames(10);
    expect(requests).toEqual([]);
    await page.getByRole("button", { name: "Download and play" }).click();
    await expectStart(game, "MAP03", 300);
    expect(requests).toEqual(["/get?file=a%26b.zip"]);
  } finally {
    server.close();
  }
});

test("an embedded game takes files if its host lets it", async ({ page, game }) => {
  await page.goto("embed/");
  await game.expectState("playing");
  await drop(game.root, { "castle.zip": zip({ "a.wad": wad(...room("MAP01", { side: 9 })) }) });
  await expect(game.root.getByRole("alert")).toContainText("castle.zip/a.wad: MAP01 is broken");
  await game.expectState("playing");
  await pick(await game.panelButton("Open files"), { "a.txt": Buffer.from("Hi"), "a.wad": level(200) });
  await expectStart(game, "E1M1", 200);
  await drop(game.root, { "weak.deh": patch(33) });
  await expect(game.status("health")).toContainText("33");
  await expectStart(game, "E1M1", 200);
  expect(page.url()).toMatch(/embed\/$/);
});
