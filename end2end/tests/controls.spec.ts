import { Gamepad, Keyboard, menu, PAD, PHONE, restingPlace, Touchscreen } from "../support/devices";
import { expect, type Game, test } from "../support/game";
import { serveRooms } from "../support/rooms";

async function openRoom(game: Game, more = ""): Promise<void> {
  await game.open(`${await serveRooms(game.page, "E1M1")}${more}`);
}

test("Escape opens the menu, but the one that frees the pointer only pauses", async ({ game, page }) => {
  await openRoom(game);
  await game.root.click();
  await page.waitForFunction(() => document.pointerLockElement);
  await page.keyboard.press("Tab");
  await expect(game.root.getByRole("group", { name: "Automap" })).toBeVisible();
  await page.keyboard.press("Escape");
  await game.expectState("paused");
  await expect(menu(page)).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(menu(page).getByRole("button", { name: "New game" })).toBeFocused();
  await page.keyboard.press("Escape");
  await game.expectState("playing");
  await expect(game.root).toBeFocused();
});

test("in an embedded game, Escape at the top of the menu leaves the game", async ({ game, page }) => {
  await page.goto("embed/");
  await game.expectState("playing");
  await game.root.focus();
  await page.keyboard.press("Escape");
  await new Keyboard(game).choose("Help");
  await page.keyboard.press("Escape");
  await expect(menu(page).getByRole("button", { name: "Help" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(menu(page)).toHaveCount(0);
  expect(await game.root.evaluate((root) => root.contains(document.activeElement))).toBe(false);
});

test("hints name the real keys until they are used, and keep out of pictures", async ({ game, page }) => {
  const hint = game.root.locator(".doom-hint");
  await page.addInitScript(() => localStorage.setItem("leptos-doom/settings", "keys.fire=KeyQ"));
  for (const picture of ["&hud=0", "&still=1", "&still=1&view=spectator"]) {
    await openRoom(game, picture);
    await game.frames(2);
    await expect(hint).toHaveCount(0);
  }
  await openRoom(game);
  await expect(hint).toHaveText(/^Click to playWASDmove.*QfireSpaceuseEscmenu$/);
  await page.keyboard.press("KeyQ");
  await expect(hint).toHaveCount(0);

  await game.pressInPanel("Spectator");
  await expect(hint).toContainText("Drag or press I J K L to move");
  await page.mouse.click(300, 300);
  await expect(hint).toHaveCount(0);
  await game.pressInPanel("Fly freely");
  await expect(hint).toContainText("Drag to look round");
});

test("in an embedded game, a click on the hint plays, and no key then scrolls the page", async ({
  game,
  page,
}) => {
  await page.goto("embed/");
  await game.expectState("playing");
  await page.addStyleTag({ content: "html { padding-bottom: 4000px }" });
  await game.root.getByText("Click to play").click({ force: true });
  await expect(game.root.getByText("frees the mouse")).toBeVisible();
  await expect(game.root.locator(".doom-hint")).toHaveCount(0);
  const scrolled = await page.evaluate(() => scrollY);
  for (const key of ["PageDown", "End", "Control+End"]) await page.keyboard.press(key);
  await game.frames(10);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test("the panel has buttons for sound, full screen and help, and Tab stays in the menu", async ({
  game,
  page,
}) => {
  await openRoom(game);
  await game.pressInPanel("Sound");
  await expect(await game.panelButton("Sound")).toHaveAttribute("aria-pressed", "false");
  expect(await page.evaluate(() => localStorage["leptos-doom/settings"])).toContain("mute=1");
  for (const isFull of [true, false]) {
    await game.pressInPanel("Full screen");
    await expect.poll(() => game.root.evaluate((root) => root.matches(":fullscreen"))).toBe(isFull);
  }
  await (await game.panelButton("Help")).dblclick();
  await expect(menu(page)).toHaveAccessibleName("Help");
  await page.keyboard.press("Escape");
  await expect(menu(page)).toHaveCount(0);

  await game.pressInPanel("Menu");
  await expect(menu(page).getByRole("button", { name: "New game" })).toBeFocused();
  for (const key of ["Shift+Tab", "Tab", "ArrowDown"]) await page.keyboard.press(key);
  await expect(menu(page).getByRole("button", { name: "Options" })).toBeFocused();
  await game.pressInPanel("Sound");
  await page.keyboard.press("ArrowDown");
  await expect(menu(page).getByRole("button", { name: "New game" })).toBeFocused();
});

test("where the clipboard is refused, the link is shown, selected", async ({ game, page }) => {
  await openRoom(game);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await (await game.panelButton("Copy link")).click();
  const field = page.getByRole("textbox", { name: "Copy link by hand" });
  await expect(field).toBeFocused();
  const selected = () =>
    field.evaluate(({ value, selectionStart, selectionEnd }: HTMLInputElement) =>
      value.slice(selectionStart ?? 0, selectionEnd ?? 0),
    );
  expect(await selected()).toMatch(/^http.*map=E1M1/);
  await page.keyboard.press("Escape");
  await expect(field).toBeHidden();
  await expect(game.root).toBeFocused();
});

test("settings and keys are changed, take effect and persist; a bad value falls back", async ({
  game,
  page,
}) => {
  const focal = () =>
    game.root
      .locator("doom-camera")
      .evaluate((camera) => Number(getComputedStyle(camera).getPropertyValue("--doom-focal")));
  await openRoom(game);
  const usual = await focal();
  await page.keyboard.press("F4");
  await menu(page).getByRole("slider", { name: "Field of view" }).fill("115");
  await page.keyboard.press("ArrowRight");
  await menu(page).getByRole("slider", { name: "HUD size" }).fill("0");
  await menu(page).getByRole("switch", { name: "Minimap" }).click();
  await menu(page).getByRole("button", { name: "Controls" }).click();
  await menu(page)
    .getByRole("button", { name: /^Forward/ })
    .click();
  await page.keyboard.press("KeyK");
  await expect(menu(page).getByRole("button", { name: "Forward: Pad up, K" })).toBeFocused();
  await expect(game.status("health")).toHaveCount(0);

  await page.evaluate(() => {
    localStorage["leptos-doom/settings"] = localStorage["leptos-doom/settings"].replace(
      "hud-size=0",
      "hud-size=7",
    );
  });
  await openRoom(game);
  expect(await focal()).toBeCloseTo(usual / Math.tan(Math.PI / 3), 1);
  await expect(game.status("health")).toBeVisible();
  await expect(game.root.getByRole("img", { name: "Minimap" })).toBeVisible();
  await game.hold("KeyK", ({ x }) => x < 240);
});

test("cheats go by character and work no keys, and the wheel changes weapons", async ({ game, page }) => {
  await openRoom(game);
  // On a French keyboard, A is where Q would be.
  await page.keyboard.type("idkf");
  await game.root.dispatchEvent("keydown", { key: "a", code: "KeyQ" });
  await expect(game.status("keys")).toHaveText("Keys: blue yellow red");
  await page.keyboard.type("idbeholdvidclip");
  await expect(game.root.locator(".doom-message")).toHaveText(/noclip/i);
  await page.keyboard.type("idmypos");
  await expect(game.root.getByText(/^x 25\d, y \d+, angle 180$/)).toBeAttached();
  await expect(game.root).toHaveAttribute("data-view", "first");
  await expect(game.root.locator("doom-automap")).toHaveCount(0);
  await expect(game.status("ammo")).toHaveText("Ammunition 200");
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, 100);
  await expect(game.status("ammo")).toHaveText("Ammunition 50");
});

test("the automap shows what has been seen, and zooms, pans and takes marks", async ({ game, page }) => {
  const map = game.root.locator("doom-automap");
  const walls = async () => (await map.locator('[data-layer="wall"]').getAttribute("d"))?.match(/M/g)?.length;
  const frame = async () =>
    (await map.locator("svg > g").getAttribute("transform"))?.match(/-?[\d.]+/g)?.map(Number) ?? [];
  await openRoom(game, "&x=400");
  await page.keyboard.press("KeyM");
  await expect.poll(walls).toBe(3);
  await expect(map.locator('[data-layer="wall"]')).toHaveCSS("stroke", "rgb(255, 0, 0)");
  await game.hold("ArrowLeft", async () => (await walls()) === 4);
  await game.hold("Equal", async () => (await frame())[0] > 0.2);
  expect((await frame()).slice(2)).toEqual([-400, -256]);
  await page.keyboard.press("KeyC");
  await game.hold("ArrowRight", async () => (await frame())[2] < -450);
  await page.keyboard.press("KeyX");
  await expect(map.locator("text")).toHaveText(["0"]);
  expect((await game.place()).x).toBe(400);
  await page.keyboard.type("iddtiddt");
  await expect(map.locator('[data-layer="thing"]')).toHaveAttribute("d", /^(M[^M]+){2}$/);
});

test("with the option on, death fizzles; a hint follows, and fire starts the level again", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem("leptos-doom/settings", "version=1\nfizzle=1"));
  await openRoom(game, "&x=17");
  await page.keyboard.type("idfa");
  await expect(game.status("ammo")).toHaveText("Ammunition 200");
  await page.keyboard.press("5");
  await expect(game.status("ammo")).toHaveText("Ammunition 50");
  // As in the original, a launcher does not fire for a key that was held during the 16 tics in which it came up.
  await game.tics(20);
  await page.keyboard.down("KeyW");
  await game.hold("KeyF", async () => (await game.root.locator("doom-fizzle").count()) === 1);
  await page.keyboard.press("F6");
  await expect(page.getByRole("alert")).toHaveText(/alive/);
  await expect(game.root.locator("doom-fizzle-layer").last()).toBeVisible();
  await expect(game.root.getByText("Fire or press Space to try again")).toBeVisible();
  await game.tics(35);
  await page.keyboard.press("KeyF");
  await expect(game.root.locator("doom-fizzle")).toHaveCount(0);
  await expect(game.root.getByText("You died")).toHaveCount(0);
});

test("a gamepad has a dead zone, sets options, and can be pulled out", async ({ game, page }) => {
  const pad = new Gamepad(game);
  await openRoom(game);
  const start = await game.place();
  await pad.set({ axes: [0.1, -0.1, 0.15, 0], buttons: [PAD.rightTrigger] });
  await expect(game.status("ammo")).not.toHaveText("Ammunition 50");
  expect(await game.place()).toEqual(start);
  await pad.set({ axes: [0, 0, 0.6, 0] });
  await expect.poll(async () => (await game.place()).angle).toBeLessThan(start.angle - 0.2);
  await pad.set(null);
  const { angle } = await restingPlace(game);
  expect((await restingPlace(game)).angle).toBe(angle);

  await pad.openMenu();
  await pad.choose("Options");
  await pad.press(PAD.right);
  await expect(menu(page).getByRole("slider", { name: "Effects volume" })).toHaveValue("80");
  await pad.press(PAD.b);
  await pad.press(PAD.b);
  await game.expectState("playing");
});

for (const viewport of [PHONE.viewport, { width: 760, height: 360 }]) {
  test.describe(`on a phone ${viewport.width} pixels wide`, () => {
    test.use({ ...PHONE, viewport });

    test("three fingers walk, turn and fire at once, and the page stays still", async ({ game, page }) => {
      const touchscreen = new Touchscreen(game);
      await openRoom(game);
      const bar = await game.root.getByRole("group", { name: "Status" }).boundingBox();
      expect((await touchscreen.pointOf("Fire", 0.5, 1)).y).toBeCloseTo((bar?.y ?? 0) - 12, 0);
      const held = [
        await touchscreen.pointOf("Stick to move with", 0.5, 0.2),
        await touchscreen.pointOf("Fire"),
      ];
      const drag = (pixels: number) => [...held, { x: viewport.width / 2 + pixels, y: 150 }];
      await touchscreen.send("touchStart", drag(0));
      for (const pixels of [20, 40, 60]) await touchscreen.send("touchMove", drag(pixels));
      await expect(game.status("ammo")).not.toHaveText("Ammunition 50");
      await expect.poll(async () => (await game.place()).x).toBeLessThan(240);
      await touchscreen.send("touchEnd", []);
      expect((await restingPlace(game)).angle).toBeLessThan(Math.PI - 0.3);
      await touchscreen.control("Previous weapon").tap();
      await expect(game.status("ammo")).toHaveText("No ammunition needed");
      expect(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale])).toEqual([0, 0, 1]);
    });
  });
}
