import { type Device, Gamepad, Keyboard, menu, PHONE, restingPlace, Touchscreen } from "../support/devices";
import { expect, type Game, test } from "../support/game";
import { leaveIntermission, useExit } from "../support/intermission";
import { serveRooms } from "../support/rooms";

test.use({ viewport: { width: 640, height: 480 } });

async function playToSecondMap(game: Game, device: Device): Promise<void> {
  const { page } = game;
  const files = await serveRooms(page, "E1M1", "E1M2");
  // With nothing to resume, this is the title.
  await page.goto(`play/?${files}&resume=1`);
  await game.expectState("title");
  await device.openMenu();
  for (const name of ["New game", "Episode 1", "Hard"]) await device.choose(name);
  await game.expectState("playing");
  await device.walk(({ x }) => x < 230);
  const saved = await restingPlace(game);
  await device.openMenu();
  await game.expectState("paused");
  for (const name of ["Save game", "Save in a new slot"]) await device.choose(name);
  await expect(game.root.getByText("Game saved.")).toBeAttached();

  await game.open(`${files}&map=E1M2`);
  await device.openMenu();
  for (const name of ["Load game", /^Load .*Outer Prison E1M1 \d{4}-\d\d-\d\d/]) await device.choose(name);
  await expect(game.root).toHaveAttribute("data-map", "E1M1");
  await game.expectState("playing");
  expect(await game.place()).toMatchObject({ x: saved.x, y: saved.y });

  await device.walk(({ x }) => x < 50);
  await useExit(game, device);
  await expect(game.root.getByText("Outer Prison finished")).toBeAttached();
  await leaveIntermission(game, device);
  await game.expectState("playing");
  await expect(game.root).toHaveAttribute("data-map", "E1M2");

  await device.openMenu();
  await device.choose("Load game");
  await expect(menu(page).getByRole("button").first()).toHaveAccessibleName(/^Load Autosave E1M2 /);
  await device.choose("Back");
  await device.choose("High scores");
  await expect(menu(page).getByRole("row").nth(1)).toHaveText(/^E1M140:\d\d0\/00\/00\/0$/);
}

test("from the title to the second map, by keyboard", ({ game }) =>
  playToSecondMap(game, new Keyboard(game)));

test("from the title to the second map, by gamepad", ({ game }) => playToSecondMap(game, new Gamepad(game)));

test.describe(() => {
  test.use(PHONE);
  test("from the title to the second map, by touch", ({ game }) =>
    playToSecondMap(game, new Touchscreen(game)));
});

test("the title plays a demo, and a key opens the menu over it", async ({ game, page }) => {
  await page.clock.install();
  await page.goto("play/?iwad=freedoom1.wad");
  await game.expectState("title");
  await expect(game.root.locator("doom-image doom-graphic")).toHaveCount(1);
  while (await game.root.locator("doom-image").count()) await page.clock.fastForward(200);
  const start = await game.place();
  await expect.poll(() => game.place()).not.toEqual(start);
  await page.keyboard.press("KeyW");
  await expect(menu(page).getByRole("button", { name: "Save game" })).toBeDisabled();
  await game.expectState("title");
  await expect(game.root).not.toHaveAttribute("data-map");
});

test("DOOM II ends with its story and the cast, and a cheat sets no record", async ({ game, page }) => {
  const keyboard = new Keyboard(game);
  await game.open(`${await serveRooms(page, "MAP01", "MAP30")}&map=MAP01`);
  await page.keyboard.type("idclev30");
  await expect(game.root).toHaveAttribute("data-map", "MAP30");
  await game.expectState("playing");
  await keyboard.walk(({ x }) => x < 50);
  await useExit(game, keyboard);
  await leaveIntermission(game, keyboard);
  await game.expectState("finale");
  const said = game.root.locator(".doom-full-screen-image").getByRole("status");
  await expect(said).toHaveText(/.{200}/s);
  // The story can be skipped only after a moment.
  await game.hold("Space", async () => /^zombie/i.test(await said.textContent()));
  await game.tics(2);
  await keyboard.use();
  await expect(said).toHaveText(/^shotgun zombie$/i);

  await keyboard.openMenu();
  await keyboard.choose("High scores");
  await expect(menu(page).getByText("Finish a level without cheats")).toBeAttached();
  await page.keyboard.press("Escape");
  for (const name of ["End game", "Yes"]) await keyboard.choose(name);
  await game.expectState("title");
});

for (const [reducedMotion, melts] of [
  ["no-preference", 1],
  ["reduce", 0],
] as const) {
  test(`with motion set to ${reducedMotion}, the exit melts ${melts} times`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    await game.open(`${await serveRooms(page, "E1M1", "E1M2")}&x=40&y=256&angle=180`);
    const seen = await game.root.evaluateHandle((root) => {
      const melts = new Set();
      new MutationObserver(() => melts.add(root.querySelector("doom-melt"))).observe(root, {
        childList: true,
        subtree: true,
      });
      return melts;
    });
    await useExit(game, new Keyboard(game));
    await expect(game.root.locator("doom-wall")).toHaveCount(0);
    expect(await seen.evaluate((melts) => [...melts].filter(Boolean).length)).toBe(melts);
  });
}
