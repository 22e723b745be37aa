import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { Keyboard, menu, restingPlace } from "../support/devices";
import { expect, Game, test } from "../support/game";
import { serveRooms } from "../support/rooms";

test.use({ viewport: { width: 640, height: 480 } });

async function openRoom(game: Game): Promise<void> {
  await game.open(await serveRooms(game.page, "E1M1"));
}

/** Walks west beyond `x`, and quick-saves there. Returns where that is. */
async function quickSaveAt(game: Game, x: number): Promise<number> {
  await game.hold("KeyW", (place) => place.x < x);
  const place = await restingPlace(game);
  await game.page.keyboard.press("F6");
  await expect(game.root.getByText("Quick save made.")).toBeAttached();
  return place.x;
}

async function expectQuickLoad(game: Game, x: number): Promise<void> {
  await game.page.keyboard.press("F9");
  await expect.poll(async () => (await game.place()).x).toBe(x);
}

const saves = (page: Page) => menu(page).getByRole("button", { name: /^Load / });

test("F9 loads what F6 saved, after a reload too, and the front page offers to continue", async ({
  game,
  page,
}) => {
  await game.open("map=E1M1&nomonsters=1");
  await page.keyboard.press("F9");
  await expect(page.getByRole("alert")).toHaveText("There is no quick save for these WADs yet.");
  const start = await game.place();
  await game.hold("KeyW", ({ x }) => x > start.x + 20);
  const { x } = await restingPlace(game);
  await page.keyboard.press("F6");
  await expect(game.root.getByText("Quick save made.")).toBeAttached();

  await page.goto("./");
  await page.getByRole("link", { name: /^Continue.*Phase 1, E1M1/ }).click();
  await game.expectState("playing");
  expect((await game.place()).x).toBe(x);

  await game.open("map=E1M1");
  await expectQuickLoad(game, x);
});

test("a full disk is reported, and leaves the old save whole", async ({ game, page, baseURL }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(baseURL ?? "").origin,
    quotaSize: 2 << 20,
  });
  await openRoom(game);
  const x = await quickSaveAt(game, 240);
  // Ballast in the same transaction takes it past the quota, and the browser aborts it when it would commit.
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      put.call(this, new Blob([new Uint8Array(8 << 20)]), "ballast");
      return put.call(this, value, key);
    };
  });
  await game.hold("KeyS", (place) => place.x > x + 30);
  await page.keyboard.press("F6");
  await expect(page.getByRole("alert")).toHaveText("The game was not saved: the browser's storage is full.");
  await expectQuickLoad(game, x);
});

test("without storage the game still plays", async ({ game, page }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: deny });
  });
  await openRoom(game);
  await game.hold("KeyW", ({ x }) => x < 240);
  await page.keyboard.press("F6");
  await expect(page.getByRole("alert")).toHaveText(
    "The game was not saved: the browser allows this page no storage.",
  );
  await game.expectState("playing");
});

test("a save is exported and imported, and a bad one is refused with the reason", async ({ game, page }) => {
  const name = "<b>Café</b> & 夜";
  await openRoom(game);
  await page.keyboard.press("F2");
  await expect(menu(page).getByLabel("Name")).toBeFocused();
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  await expect(game.root.getByText("Game saved.")).toBeAttached();
  await page.keyboard.press("F3");
  const download = page.waitForEvent("download");
  await menu(page)
    .getByRole("button", { name: `Export ${name}` })
    .click();
  const save = await readFile(await (await download).path());
  await menu(page)
    .getByRole("button", { name: `Delete ${name}` })
    .click();
  await menu(page).getByRole("button", { name: "Yes" }).click();
  await expect(saves(page)).toHaveText([/^Autosave/]);

  const give = (buffer: Buffer) =>
    menu(page).getByLabel("Import a save").setInputFiles({ name: "my.ldsave", mimeType: "", buffer });
  const changed = (at: number) => Buffer.from(save.map((byte, index) => (index === at ? byte ^ 8 : byte)));
  for (const [bytes, reason] of [
    [changed(save.length - 9), "is damaged: its checksum is wrong."],
    [changed(4), "was made by a newer leptos-doom: its format is version 10."],
    [Buffer.from("Dear diary"), "is not a saved game of leptos-doom."],
  ] as const) {
    await give(bytes);
    await expect(page.getByRole("alert").last()).toHaveText(`my.ldsave ${reason}`);
  }
  await give(save);
  await expect(saves(page).first()).toHaveAccessibleName(new RegExp(`^Load ${name} E1M1 `));

  await game.open(await serveRooms(page, "E1M1", "E1M2"));
  await page.keyboard.press("F3");
  await give(save);
  await expect(page.getByRole("alert")).toHaveText(
    "my.ldsave was made with other WADs: it needs freedoom1.wad, rooms.wad.",
  );
});

test("two tabs keep each other's saves", async ({ game, page, context }) => {
  await openRoom(game);
  await page.keyboard.press("F2");
  await new Keyboard(game).choose("Save in a new slot");
  const first = await quickSaveAt(game, 240);
  await page.keyboard.press("F2");
  const replace = (page: Page) => menu(page).getByRole("button", { name: /^Replace/ });
  await expect(replace(page)).toBeVisible();

  const other = new Game(await context.newPage());
  await openRoom(other);
  await quickSaveAt(other, 100);
  await other.page.keyboard.press("F2");
  await replace(other.page).click();
  await menu(other.page).getByRole("button", { name: "Yes" }).click();
  await expect(other.root.getByText("Game saved.")).toBeAttached();
  await other.page.close();

  await replace(page).click();
  await menu(page).getByRole("button", { name: "Yes" }).click();
  await game.hold("KeyS", ({ x }) => x > first + 30);
  await expectQuickLoad(game, first);
  await page.keyboard.press("F3");
  await expect(saves(page).filter({ hasText: "Outer Prison" })).toHaveCount(2);
  await expect(saves(page).filter({ hasText: "Quick save" })).toHaveCount(2);
});
