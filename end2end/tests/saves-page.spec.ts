import type { Page } from "@playwright/test";
import { menu } from "../support/devices";
import { demo, drop, pick, room, wad } from "../support/files";
import { expect, Game, test } from "../support/game";
import {
  downloadFrom,
  expectAt,
  finishRoom,
  menuButtons,
  quickSave,
  walkForwards,
} from "../support/progress";
import { serveRooms } from "../support/rooms";

test.use({ viewport: { width: 800, height: 600 } });

const level = (x: number) => wad(...room("MAP01", { x }));
const music = wad(["D_RUNNIN", Buffer.from("MUS\x1a")]);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Plays these files, and quick-saves. Returns where. */
async function saveOn(game: Game, files: Record<string, Buffer>) {
  await game.page.goto("./");
  await drop(game.page.getByRole("main"), files);
  await game.expectState("playing");
  const place = await walkForwards(game);
  await quickSave(game);
  return place;
}

test("Continue goes by content, and says which files are missing", async ({ game, page }) => {
  const place = await saveOn(game, { "a.wad": level(200) });
  await page.goto("library/");
  for (const name of ["Remove", "Delete a.wad", "Yes"]) await button(page, name).click();
  await expect(page.getByRole("region", { name: "Removed files" })).toBeHidden();
  await drop(page.getByRole("main"), { "a.wad": level(500) });
  await expect(page.getByRole("article")).toHaveCount(1);

  await page.goto("./");
  await page.getByRole("link", { name: /^Continue/ }).click();
  await expect(page.getByRole("alert")).toContainText(
    "needs the files that it was made with: freedoom2.wad, a.wad.",
  );
  await drop(page.getByRole("main"), { "renamed.wad": level(200) });
  await expectAt(game, "MAP01", place);
});

test("with a music pack added, the save is still listed, and opens on its own files", async ({
  game,
  page,
}) => {
  const place = await saveOn(game, { "a.wad": level(200) });
  await page.goto("library/");
  await drop(page.getByRole("main"), { "music.wad": music });
  await expect(page.getByRole("article")).toHaveCount(2);
  await page.goto("play/?wad=library:a.wad&wad=library:music.wad&resume=1");
  await expect(
    game.root.getByText("The newest was made with other files: freedoom2.wad, a.wad."),
  ).toBeVisible();
  await page.keyboard.press("F3");
  await menuButtons(page, "Open Quick save .* Needs freedoom2.wad, a.wad").click();
  await expectAt(game, "MAP01", place);
});

test("the page lists every save, to play, export, delete and import", async ({ game, page }) => {
  const place = await saveOn(game, { "<b>a.wad": level(200) });
  await saveOn(game, { "b.wad": level(500) });
  await page.getByRole("link", { name: "Saves" }).click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "freedoom2.wad, b.wad",
    "freedoom2.wad, <b>a.wad",
  ]);
  const group = page.getByRole("article").last();
  const save = await downloadFrom(group.getByRole("button", { name: "Export Quick save" }));
  await group.getByRole("button", { name: "Delete Quick save" }).dblclick();
  await group.getByRole("button", { name: "Delete Quick save" }).click();
  await button(page, "Yes").click();
  await expect(page.getByRole("link", { name: "Play Quick save" })).toHaveCount(1);

  await page.goto("./");
  await drop(page.getByRole("main"), { "my.ldsave": save, "cut.ldsave": save.subarray(0, 40) });
  await expect(page.getByRole("alert")).toHaveText("cut.ldsave is damaged: its checksum is wrong.");
  await page.getByRole("link", { name: "Play it" }).click();
  await expectAt(game, "MAP01", place);
});

test("a backup brings everything to another browser, and replaces nothing there", async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  const rooms = await serveRooms(page, "E1M1", "E1M2");
  await game.open(rooms);
  await finishRoom(game);
  await page.keyboard.press("KeyN");
  const place = await saveOn(game, { "a.wad": level(200) });
  await page.goto("library/");
  await drop(page.getByRole("main"), { "run.lmp": demo(9, () => [0, 0, 0, 0]) });
  await expect(page.getByRole("article")).toHaveCount(2);
  await page.evaluate(() => localStorage.setItem("leptos-doom/workshop", "#####\n#PiE#\n#####\n"));
  await page.goto("saves/");
  const backup = await downloadFrom(button(page, "Download a backup"));

  const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
  const other = new Game(await context.newPage());
  const elsewhere = await saveOn(other, { "a.wad": level(500) });
  await other.page.evaluate(() => localStorage.setItem("leptos-doom/settings", "version=1\nmute=1\n"));
  await other.page.goto("saves/");
  const picker = other.page.getByLabel("Import a backup or a save");
  await pick(picker, { "cut.ldbackup": backup.subarray(0, -3) });
  await expect(other.page.getByRole("alert")).toContainText(
    "is left out, because it is damaged or cut short",
  );
  for (const name of ["first.ldbackup", "again.ldbackup"]) {
    await pick(picker, { [name]: backup });
    await expect(other.page.getByText(`${name} was imported`)).toBeVisible();
    await expect(other.page.getByRole("alert")).toHaveCount(0);
  }
  const quickSaves = other.page.getByRole("link", { name: "Play Quick save" });
  await expect(quickSaves).toHaveCount(2);
  for (const [index, expected] of [elsewhere, place].entries()) {
    await other.page.goto("saves/");
    await other.page.getByRole("article").nth(index).getByRole("link", { name: "Play Quick save" }).click();
    await expectAt(other, "MAP01", expected);
  }

  await other.page.goto("library/");
  await expect(other.page.getByRole("article").getByRole("heading")).toHaveText([
    "a (2).wad",
    "a.wad",
    "run.lmp",
  ]);
  await expect(other.page.getByText("Demos play on: Freedoom, a (2).wad.")).toBeVisible();
  const texts = await other.page.evaluate(() => ({ ...localStorage }));
  expect(texts["leptos-doom/settings"].trim().split("\n").sort()).toEqual([
    "minimap=1",
    "mute=1",
    "version=1",
  ]);
  expect(texts["leptos-doom/workshop"]).toBe("#####\n#PiE#\n#####\n");
  await other.open(await serveRooms(other.page, "E1M1", "E1M2"));
  await other.page.keyboard.press("Escape");
  await button(other.page, "High scores").click();
  await expect(menu(other.page).getByRole("row").nth(1)).toHaveText(/^E1M13/);
  await context.close();
});
