import type { Page } from "@playwright/test";
import { menu, restingPlace } from "../support/devices";
import { drop, room, wad } from "../support/files";
import { expect, Game, test } from "../support/game";
import {
  downloadFrom,
  expectAt,
  finishRoom,
  menuButtons,
  quickSave,
  walkForwards,
  watchPersistence,
} from "../support/progress";
import { serveRooms } from "../support/rooms";

test.use({ viewport: { width: 640, height: 480 } });

const START = { x: 256, y: 256 };
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Returns the link's query. */
async function openRooms(game: Game): Promise<string> {
  const query = `${await serveRooms(game.page, "E1M1", "E1M2")}&map=E1M1`;
  await game.open(query);
  return query;
}

async function continueFromFrontPage(page: Page): Promise<void> {
  await page.goto("./");
  await page.getByRole("link", { name: /^Continue/ }).click();
}

test("a reload and Back return to the same game, and a fresh link starts its map", async ({
  game,
  page,
  context,
}) => {
  const query = await openRooms(game);
  await finishRoom(game);
  let place = await walkForwards(game);
  await page.reload();
  await expectAt(game, "E1M2", place);

  place = await walkForwards(game);
  await page.getByRole("link", { name: "Library" }).click();
  await expect(page.getByRole("heading", { name: "Library" })).toBeVisible();
  await page.goBack();
  await expectAt(game, "E1M2", place);

  await game.hold("KeyA", ({ y }) => y < 250);
  place = await restingPlace(game);
  await page.goto("models/");
  await page.goBack();
  await expectAt(game, "E1M2", place);

  const other = new Game(await context.newPage());
  await other.open(query);
  await expectAt(other, "E1M1", START);
  await other.page.close();
  await game.open(query);
  await expectAt(game, "E1M1", START);
});

test("a game that began at the front page's Play comes back after its hidden tab was discarded", async ({
  game,
  page,
}) => {
  // A discarded tab hears no pagehide, and nothing more after it was hidden.
  await page.addInitScript(() => {
    for (const type of ["pagehide", "visibilitychange"]) {
      addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation(), true);
    }
  });
  await page.goto("./");
  await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  await game.expectState("playing");
  await page.keyboard.type("idclev12");
  await expectAt(game, "E1M2", { x: 608, y: 48 });
  await page.keyboard.type("idfa");
  await expect(game.status("ammo")).toHaveText("Ammunition 200");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.reload();
  await expect(game.root).toHaveAttribute("data-map", "E1M2");
  await expect(game.status("ammo")).toHaveText("Ammunition 200");
});

test("a closed tab's game is continued, whatever was visited since", async ({ game, page, context }) => {
  const first = new Game(await context.newPage());
  const query = await openRooms(first);
  await finishRoom(first);
  const place = await walkForwards(first);
  await first.page.close({ runBeforeUnload: true });

  await game.open(`${query}&map=E1M2&nomonsters=1`);
  await game.hold("KeyS", ({ x }) => x > 260);
  await page.keyboard.type("idclev11");
  await expectAt(game, "E1M1", START);
  await continueFromFrontPage(page);
  await expectAt(game, "E1M2", place);
});

test("Restart and record asks first, and keeps the game", async ({ game, page }) => {
  await openRooms(game);
  const place = await walkForwards(game);
  await (await game.panelButton("Restart and record")).dblclick();
  await button(page, "No").click();
  await expectAt(game, "E1M1", place);
  await game.pressInPanel("Restart and record");
  await button(page, "Yes").click();
  await expectAt(game, "E1M1", START);
  await page.keyboard.press("F3");
  await menuButtons(page, "Load Autosave, last played").click();
  await expectAt(game, "E1M1", place);
});

test("a recording goes on after a reload, and outlasts a drop and a double click", async ({ game, page }) => {
  await openRooms(game);
  await game.pressInPanel("Restart and record");
  await expect(button(page, "Stop")).toBeVisible();
  await walkForwards(game);
  await page.reload();
  await game.expectState("playing");
  const end = await walkForwards(game);
  await button(page, "Stop").dblclick({ delay: 60 });
  await game.frames(5);
  await expect(button(page, "Discard")).toBeAttached();
  if (await menu(page).count()) await button(page, "No").click();
  const demo = await downloadFrom(button(page, "Download demo"));

  await drop(game.root, { "other.wad": wad(...room("MAP01")) });
  await expect(game.root).toHaveAttribute("data-map", "MAP01");
  await page.goBack();
  await expectAt(game, "E1M1", end);

  await page.goto("saves/");
  expect(await downloadFrom(button(page, "Export Recording"))).toEqual(demo);
  await page.getByRole("link", { name: "Watch Recording" }).click();
  await page.getByLabel("Speed").selectOption("8");
  await game.expectState("paused");
  await expect.poll(() => game.place()).toMatchObject({ x: end.x, y: end.y });
});

test("a host's game is kept when a file is dropped on it, and takes a dropped save", async ({
  game,
  page,
}) => {
  await page.goto("embed/");
  await game.expectState("playing");
  await game.root.focus();
  await page.keyboard.type("idfa");
  await game.hold("KeyW", ({ x }) => x > -150);
  await drop(game.root, { "other.wad": wad(...room("E1M1")) });
  await expect(game.root.getByText("The game that you were playing is kept")).toBeVisible();
  await expectAt(game, "E1M1", { x: 128, y: 512 });
  await page.keyboard.press("F3");
  await expect(menuButtons(page, "Open Autosave, last played")).toHaveAccessibleName(/Needs freedoom1.wad$/);
  const save = await downloadFrom(button(page, "Export Autosave, last played"));

  await page.reload();
  await game.expectState("playing");
  await drop(game.root, { "mine.ldsave": save });
  await expect(game.root.getByText("mine.ldsave is now under Load game.")).toBeVisible();
  await game.root.press("F3");
  await expect(menuButtons(page, "Load Autosave, last played")).toHaveCount(2);
  await menuButtons(page, "Load Autosave, last played").first().click();
  await expect(game.status("ammo")).toHaveText("Ammunition 200");
  expect(await page.evaluate(() => history.state)).toBeFalsy();
});

test("where nothing can be stored, leaving the page asks first", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await openRooms(game);
  await expect(game.root.getByText("There is no autosave")).toBeVisible();
  await walkForwards(game);
  const question = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe("beforeunload");
  await (await question).dismiss();
});

test("the browser is asked to keep the data at the first save or file, and not before", async ({
  game,
  page,
}) => {
  const timesAsked = await watchPersistence(page);
  await openRooms(game);
  await walkForwards(game);
  expect(await timesAsked()).toBe(0);
  await quickSave(game);
  await quickSave(game);
  expect(await timesAsked()).toBe(1);
  await page.goto("library/");
  await drop(page.getByRole("main"), { "a.wad": wad(...room("MAP01")) });
  await expect.poll(timesAsked).toBe(1);
});
