import type { Locator, Page } from "@playwright/test";
import { menu, PHONE, Touchscreen } from "../support/devices";
import { expect, Game, test } from "../support/game";
import { menuButtons } from "../support/progress";
import { serveRooms } from "../support/rooms";
import { colourAt, screenshotOf } from "../support/screenshots";

const item = (page: Page, name: string) => menu(page).getByRole("button", { name, exact: true });
const openRoom = async (game: Game) => game.open(await serveRooms(game.page, "E1M1"));

async function saveAs(game: Game, name: string): Promise<void> {
  await game.page.keyboard.press("F2");
  await menu(game.page).getByLabel("Name").fill(name);
  await game.page.keyboard.press("Enter");
  await expect(menu(game.page)).toHaveCount(0);
}

/** The middle of where two controls lie over each other, on pages that follow each other. */
async function overlap(first: Locator, second: Locator, back: () => Promise<void>) {
  const a = await first.boundingBox();
  await first.click();
  const b = await second.boundingBox();
  await back();
  const span = (start, size) => [
    Math.max(a[start], b[start]),
    Math.min(a[start] + a[size], b[start] + b[size]),
  ];
  const [[left, right], [top, bottom]] = [span("x", "width"), span("y", "height")];
  expect(left < right && top < bottom, "the controls overlap").toBe(true);
  return [(left + right) / 2, (top + bottom) / 2] as const;
}

async function pointOverYes(game: Game) {
  const { page } = game;
  for (const name of ["A", "B", "C", "D", "E"]) await saveAs(game, name);
  await page.keyboard.press("F3");
  await item(page, "Delete E").click();
  const yes = await item(page, "Yes").boundingBox();
  await page.keyboard.press("Escape");
  await expect(item(page, "Delete A")).toBeVisible();
  for (const name of ["A", "B", "C", "D", "E"]) {
    const box = await item(page, `Delete ${name}`).boundingBox();
    if (box.y < yes.y + yes.height - 4 && yes.y < box.y + box.height - 4) {
      return overlap(item(page, `Delete ${name}`), item(page, "Yes"), () => page.keyboard.press("Escape"));
    }
  }
  throw new Error("No Delete lies where Yes does");
}

test("a double click or a double Enter on Delete deletes nothing", async ({ game, page }) => {
  await openRoom(game);
  await page.mouse.dblclick(...(await pointOverYes(game)), { delay: 50 });
  await expect(item(page, "No")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(menuButtons(page, "Load [A-E] ")).toHaveCount(5);
  await item(page, "Delete A").click();
  await item(page, "Yes").click();
  await expect(menuButtons(page, "Load [A-E] ")).toHaveCount(4);
});

test("a double click on Save game replaces nothing, and Replace asks", async ({ game, page }) => {
  await openRoom(game);
  for (const name of ["A", "B", "C", "D"]) await saveAs(game, name);
  await page.keyboard.press("Escape");
  await item(page, "Save game").dblclick({ delay: 50 });
  await expect(menu(page)).toHaveAccessibleName("Save game");
  await menu(page).getByLabel("Name").fill("New");
  await menuButtons(page, "Replace A").click();
  await item(page, "No").click();
  await expect(menu(page).getByLabel("Name")).toHaveValue("New");
  await menuButtons(page, "Replace B").click();
  await item(page, "Yes").click();
  await expect(game.root.getByText("Game saved.")).toBeAttached();
  await page.keyboard.press("F3");
  await expect(menuButtons(page, "Load (.|New) ")).toHaveText([/^New/, /^D/, /^C/, /^A/]);
});

test("a double click binds no button, a key that is taken is named, and a reset asks", async ({
  game,
  page,
}) => {
  await openRoom(game);
  await page.keyboard.press("F4");
  await item(page, "Controls").click();
  await menuButtons(page, "Forward").dblclick({ delay: 50 });
  await page.keyboard.press("KeyF");
  await expect(menuButtons(page, "Forward")).toHaveAccessibleName("Forward: Pad up, F");
  await expect(page.getByRole("alert")).toHaveText("F was taken from Fire, which now has: Mouse 1, Pad RT.");

  await menuButtons(page, "Backward").click();
  await page.mouse.click(700, 400, { button: "middle" });
  await expect(menuButtons(page, "Backward")).toHaveAccessibleName(/Mouse 2$/);
  await item(page, "Reset all controls").click();
  await item(page, "No").click();
  await expect(menuButtons(page, "Forward")).toHaveAccessibleName("Forward: Pad up, F");
  await item(page, "Reset all controls").click();
  await item(page, "Yes").click();
  await expect(menuButtons(page, "Forward")).toHaveAccessibleName("Forward: W, Up, Pad up");
});

test("no art shows through the menu, and arrows show where a list goes on", async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await page.goto("play/?iwad=freedoom1.wad");
  await game.expectState("title");
  await page.keyboard.press("F4");
  await item(page, "Controls").click();
  await expect(menu(page)).toHaveAccessibleName("Controls");
  const list = page.locator(".doom-menu-list");
  const drawn = async () => {
    const { x, y, height } = await list.boundingBox();
    const middle = Math.round(x + (await list.evaluate((list) => list.clientWidth)) / 2);
    const picture = await screenshotOf(page);
    const hasArrow = (row: number) => colourAt(picture, middle, Math.round(row)).join() === "238,230,216";
    const ground = colourAt(picture, Math.round(x + 2), Math.round(y + height / 2));
    return { up: hasArrow(y + 6), down: hasArrow(y + height - 7), ground };
  };
  await expect.poll(drawn).toEqual({ up: false, down: true, ground: [16, 13, 11] });
  await list.evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect.poll(drawn).toEqual({ up: true, down: false, ground: [16, 13, 11] });
});

test("two tabs keep each other's settings", async ({ game, page, context }) => {
  await openRoom(game);
  const other = new Game(await context.newPage());
  // A tab that the browser has frozen hears of no change.
  await other.page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await openRoom(other);
  await page.keyboard.press("F4");
  await menu(page).getByRole("slider", { name: "Brightness" }).fill("150");
  await other.page.keyboard.press("KeyN");
  await expect(menu(page).getByRole("switch", { name: "Minimap" })).toBeChecked();
  expect(await page.evaluate(() => localStorage["leptos-doom/settings"])).toBe(
    "version=1\nbrightness=150\nminimap=1\n",
  );
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 664, height: 300 } });

  test("scrolling Options moves no slider, and sliding or tapping one does", async ({ game, page }) => {
    const touchscreen = new Touchscreen(game);
    await openRoom(game);
    await page.keyboard.press("F4");
    await page.touchscreen.tap(2, 150);
    const slider = menu(page).getByRole("slider", { name: "Mouse sensitivity" });
    const swipe = async (part: number, across: number, down: number) => {
      const box = await slider.boundingBox();
      const [x, y] = [box.x + part * box.width, box.y + box.height / 2];
      await touchscreen.send("touchStart", [{ x, y }]);
      for (let step = 1; step <= 10; step++) {
        await touchscreen.send("touchMove", [{ x: x + (across * step) / 10, y: y + (down * step) / 10 }]);
        await game.frames(2);
      }
      await game.frames(10);
      await touchscreen.send("touchEnd", []);
      await game.frames(10);
    };
    await game.frames(5);
    await swipe(0.9, -8, -60);
    expect(await page.locator(".doom-menu-list").evaluate((list) => list.scrollTop)).toBeGreaterThan(20);
    await expect(slider).toHaveValue("10");
    expect(await page.evaluate(() => localStorage["leptos-doom/settings"])).toBeUndefined();

    await swipe(0.5, 150, 0);
    await expect(slider).toHaveValue("20");
    await slider.tap({ position: { x: 2, y: 10 } });
    await expect
      .poll(() => page.evaluate(() => localStorage["leptos-doom/settings"]))
      .toContain("mouse-sensitivity=1\n");
  });

  test("two taps that the browser does not count delete nothing", async ({ game, page }) => {
    await openRoom(game);
    await saveAs(game, "A");
    await page.keyboard.press("F3");
    await item(page, "Delete A").evaluate(async (first) => {
      const tap = (target: Element) => {
        for (const type of ["pointerdown", "pointerup", "click"]) {
          target.dispatchEvent(new PointerEvent(type, { bubbles: true, detail: 1, pointerType: "touch" }));
        }
      };
      tap(first);
      await new Promise((resume) => setTimeout(resume));
      tap(document.querySelector('[aria-label="Yes"]'));
    });
    await item(page, "No").tap();
    await expect(menuButtons(page, "Load A ")).toBeVisible();
  });
});
