import { expectAccessible } from "../support/accessibility";
import { Keyboard, menu, PHONE } from "../support/devices";
import { expect, test } from "../support/game";
import { useExit } from "../support/intermission";
import { serveRooms } from "../support/rooms";

test("the site's pages, wide and narrow", async ({ page }) => {
  test.slow();
  const narrowToo = ["./", "models/", "manual/views.html"];
  const others = ["library/", "saves/", "embed/", "credits/", "no/such/page", "play/?map=nowhere"];
  // A running demo would starve the check. Its buttons are checked with the front page's own test.
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const path of [...narrowToo, ...others]) {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(path);
    await expect(page.locator("#start-up")).toBeHidden();
    await expectAccessible(page, path);
    await page.setViewportSize({ width: 390, height: 664 });
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(390);
    if (narrowToo.includes(path)) await expectAccessible(page, `${path} on a phone`);
  }
  await page.getByLabel("Pages", { exact: true }).click();
  await expectAccessible(page, "the header's menu");
  await page.getByRole("navigation", { name: "Site" }).getByRole("link", { name: "Library" }).click();
  await expect(page).toHaveTitle("Library · leptos-doom");
});

test("the panel, the automap, every menu and the intermission", async ({ game, page }) => {
  await game.open(await serveRooms(page, "E1M1", "E1M2"));
  await page.keyboard.press("KeyM");
  await game.pressInPanel("Spectator");
  await game.pressInPanel("Show DOM");
  await page.getByText("Counts and switches").click();
  await expectAccessible(page, "the inspector");
  await game.panelButton("Copy link");
  await expectAccessible(page, "the drawer");
  await game.pressInPanel("Show DOM");
  await game.pressInPanel("First person");
  const keyboard = new Keyboard(game);
  await keyboard.walk(({ x }) => x < 50);
  await useExit(game, keyboard);
  await expectAccessible(page, "the intermission");

  await game.pressInPanel("Menu");
  await expectAccessible(page, "the main menu");
  const paths = [
    ["New game", "Episode 1", "Nightmare"],
    ["Options", "Controls"],
    ["Load game"],
    ["Save game"],
    ["High scores"],
    ["Help"],
  ];
  for (const path of paths) {
    for (const name of path) {
      await menu(page).getByRole("button", { name, exact: true }).click();
      await expectAccessible(page, name);
    }
    for (const _ of path) await menu(page).getByRole("button", { name: "Back", exact: true }).click();
  }
});

test.describe(() => {
  test.use(PHONE);
  test("the title and the touch controls", async ({ game, page }) => {
    await page.goto("play/?iwad=freedoom2.wad");
    await game.expectState("title");
    await expectAccessible(page, "the title");
    await game.open(await serveRooms(page, "E1M1"));
    await expect(page.getByRole("group", { name: "Touch controls" })).toBeVisible();
    await expectAccessible(page, "the touch controls");
  });
});
