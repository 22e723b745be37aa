import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { Keyboard, menu, PHONE } from "../support/devices";
import { expect, test } from "../support/game";
import { useExit } from "../support/intermission";
import { serveRooms } from "../support/rooms";

async function expectAccessible(page: Page, what: string): Promise<void> {
  // The level's own nodes are hidden from assistive technology, and too many to check quickly.
  const { violations } = await new AxeBuilder({ page }).exclude("doom-level").analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
  expect.soft(found, what).toEqual([]);
}

test("the site's pages", async ({ page }) => {
  for (const path of ["./", "library/", "saves/", "embed/", "play/?map=nowhere"]) {
    await page.goto(path);
    await expect(page.locator("#start-up")).toHaveCount(0);
    await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
    await expectAccessible(page, path);
  }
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
