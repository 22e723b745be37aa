import { fileURLToPath } from "node:url";
import { holdFor, openWithPausedClock, runUntil } from "../support/clock";
import { expect, test } from "../support/game";

const e1m1 = "iwad=freedoom1.wad&map=E1M1";
const quiet = `${e1m1}&nomonsters=1`;

test.use({ viewport: { width: 640, height: 480 } });

test("shooting a monster dead leaves its ammunition to pick up", async ({ game }) => {
  await openWithPausedClock(game, `${e1m1}&x=816&y=390&angle=90`);
  await expect(game.status("ammo")).toHaveText("Ammunition 50");
  await holdFor(game, "KeyF", 2500);
  const left = Number((await game.status("ammo").textContent()).match(/\d+/));
  expect(left).toBeLessThan(48);
  await holdFor(game, "KeyW", 600);
  await expect(game.status("ammo")).toHaveText(`Ammunition ${left + 5}`, { timeout: 1000 });
});

test("monsters fight back, and after death Use starts the level again", async ({ game, page }) => {
  await openWithPausedClock(game, `${e1m1}&skill=5&x=816&y=380&angle=90`);
  while ((await game.status("health").textContent()) !== "Health 0%") await page.clock.fastForward(200);
  await expect(page.locator("doom-flash")).toHaveCSS("background-color", /rgb\(2\d\d, \d\d?, \d\d?\)/);
  await page.clock.runFor(1000);
  await holdFor(game, "Space", 300);
  await runUntil(game, "playing", 100);
  await expect(game.status("health")).toHaveText("Health 100%");
  expect(await game.place()).toMatchObject({ x: -160, y: 304 });
});

test("a bonus is picked up, with a message", async ({ game, page }) => {
  await game.open(`${quiet}&x=700&y=672&angle=180`);
  await game.hold("ArrowUp", async () => (await game.status("health").textContent()) === "Health 101%");
  await expect(page.locator(".doom-message")).toContainText(/health/i);
});

test("a door stops the player until it is used", async ({ game }) => {
  await openWithPausedClock(game, `${quiet}&x=832&y=440&angle=90`);
  await holdFor(game, "KeyW", 1500);
  expect((await game.place()).y).toBeCloseTo(496, -0.5);
  await holdFor(game, "KeyE", 100);
  await holdFor(game, "KeyW", 2000);
  expect((await game.place()).y).toBeGreaterThan(560);
});

test("a lift carries the player down and up again", async ({ game, page }) => {
  await openWithPausedClock(game, `${quiet}&x=40&y=256&angle=0`);
  await holdFor(game, "KeyW", 350);
  await page.clock.runFor(2000);
  const below = await game.place();
  expect(below.x).toBeGreaterThan(96);
  expect(below.z).toBeCloseTo(-128 + 41, 0);
  await page.clock.runFor(4000);
  expect((await game.place()).z).toBeCloseTo(41, 0);
});

test("a demo fights its way from MAP01's start to its exit", async ({ game, page }) => {
  const path = fileURLToPath(new URL("../demos/fd2-map01-exit.lmp", import.meta.url));
  await page.route("**/run.lmp", (route) => route.fulfill({ path }));
  await page.setViewportSize({ width: 320, height: 240 });
  await openWithPausedClock(game, "iwad=freedoom2.wad&demo=run.lmp");
  await runUntil(game, "intermission", 200);
  await expect(game.root).toHaveAttribute("data-map", "MAP01");
});

test("keys strafe, turn and run", async ({ game, page }) => {
  await openWithPausedClock(game, `${quiet}&x=400&y=256&angle=0`);
  await holdFor(game, "KeyA", 200);
  await page.clock.runFor(1500);
  const strafed = await game.place();
  expect(strafed.y).toBeGreaterThan(280);
  const stride = async (key) => {
    const { x } = await game.place();
    await holdFor(game, key, 200);
    await page.clock.runFor(1500);
    return (await game.place()).x - x;
  };
  const walked = await stride("KeyW");
  await page.keyboard.down("Shift");
  expect((await stride("KeyS")) / walked).toBeCloseTo(-2, 0);
  await holdFor(game, "ArrowLeft", 200);
  expect((await game.place()).angle).toBeGreaterThan(0.1);
});

test("the locked pointer turns and fires, and freeing it pauses", async ({ game, page }) => {
  await game.open(quiet);
  await page.mouse.click(200, 250);
  await expect(page.locator(".doom-panel")).toBeHidden();
  await page.mouse.move(300, 250, { steps: 4 });
  await expect.poll(async () => (await game.place()).angle).not.toBe(0);
  await page.mouse.down();
  await expect(game.status("ammo")).not.toHaveText("Ammunition 50");
  await page.mouse.up();

  await page.evaluate(() => document.exitPointerLock());
  await game.expectState("paused");
  await expect(page.locator(".doom-panel")).toBeVisible();
  await page.keyboard.press("KeyW");
  await game.expectState("playing");
});

test("losing the focus lets go of the keys and pauses", async ({ game, page }) => {
  await game.open(`${quiet}&x=400&y=256`);
  await page.keyboard.down("ArrowLeft");
  await game.root.blur();
  await game.expectState("paused");
  await game.root.focus();
  await page.keyboard.press("Digit2");
  await game.expectState("playing");
  await game.frames(10);
  const { angle } = await game.place();
  await game.frames(10);
  expect((await game.place()).angle).toBe(angle);
});

for (const [query, message] of [
  ["iwad=missing.wad&map=E1M1", /missing\.wad: the server has no such file/],
  ["iwad=icon.svg&map=E1M1", /icon\.svg.* not a WAD/],
  ["iwad=freedoom1.wad&map=E9M9", /E9M9/],
  ["iwad=freedoom1.wad&map=MAP01", /MAP01/],
  ["iwad=freedoom1.wad&demo=DEMO9", /no demo DEMO9/],
  ["map=E1M1&skill=<b>9</b>", /skill=<b>9<\/b>, but skill must be/],
]) {
  test(`${query} is refused by name`, async ({ game, page }) => {
    await page.goto(`play/?${query}`);
    await game.expectState("error");
    await expect(page.getByRole("alert")).toHaveText(message);
  });
}
