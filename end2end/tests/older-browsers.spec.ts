import type { Page } from "@playwright/test";
import { Keyboard, PHONE, Touchscreen } from "../support/devices";
import { expect, test } from "../support/game";
import { difference, screenshotOf } from "../support/screenshots";

const beforeDoor = "iwad=freedoom1.wad&map=E1M1&nomonsters=1&x=832&y=440&angle=90";

test.use({ viewport: { width: 640, height: 480 } });

/** Removes pointer lock and full screen, which an iPhone lacks. */
function removeLockAndFullScreen(page: Page) {
  return page.addInitScript(() => {
    for (const { prototype } of [Element, Document]) {
      for (const name of Object.getOwnPropertyNames(prototype)) {
        if (/pointerlock|fullscreen/i.test(name)) delete prototype[name];
      }
    }
  });
}

/** Misspells the anchors, so that the browser treats them as one that has never heard of them would. */
async function removeAnchors(page: Page): Promise<void> {
  const count = await page.locator(".doom > style").evaluate((sheet) => {
    const parts = sheet.textContent.split(/anchor(?=\(|-name)|(?<=position-)anchor/);
    sheet.textContent = parts.join("unknown");
    return parts.length - 1;
  });
  expect(count).toBeGreaterThan(0);
}

const boxes = (page: Page) =>
  page
    .locator("doom-weapon, .doom-touch > *")
    .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));

test.describe("on a phone with no pointer lock, full screen or anchors", () => {
  test.use(PHONE);
  test.beforeEach(({ page }) => removeLockAndFullScreen(page));

  for (const viewport of [
    { width: 390, height: 664 },
    { width: 750, height: 340 },
  ]) {
    test(`the game is playable at ${viewport.width} by ${viewport.height}`, async ({ game, page }) => {
      const touchscreen = new Touchscreen(game);
      await page.setViewportSize(viewport);
      await game.open(beforeDoor);
      await expect(touchscreen.control("Fire")).toBeVisible();
      const anchored = await boxes(page);
      await removeAnchors(page);
      expect(await boxes(page)).toEqual(anchored);
      const bar = await page.locator(".doom-status-bar").boundingBox();
      const [weapon, ...controls] = anchored;
      expect(weapon.bottom).toBeCloseTo(bar.y, 0);
      expect(Math.max(...controls.map(({ bottom }) => bottom))).toBeCloseTo(bar.y - 12, 0);

      await touchscreen.walk(({ y }) => y > 490);
      await touchscreen.use();
      await touchscreen.walk(({ y }) => y > 560);
      await touchscreen.control("Fire").tap();
      await expect(game.status("ammo")).toHaveText("Ammunition 49");

      await page.addStyleTag({ content: ".doom-picture { filter: brightness(0) invert(1) !important }" });
      const armed = await screenshotOf(page);
      await page.addStyleTag({ content: "doom-weapon { visibility: hidden }" });
      expect(difference(armed, await screenshotOf(page)).spot, "the weapon shows").toBeGreaterThan(0.8);

      await touchscreen.openMenu();
      await touchscreen.choose("Options");
      await touchscreen.choose("Full screen");
      await expect(page.getByRole("alert")).toContainText("no full screen");
    });
  }

  test("the controls keep off the home bar when there is no status bar", async ({ game, page }) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { bottom: 34 } });
    await game.open(beforeDoor);
    await expect(new Touchscreen(game).control("Fire")).toBeVisible();
    await removeAnchors(page);
    await page.addStyleTag({ content: ".doom .doom-status-bar { display: none !important }" });
    const [root, touch] = await Promise.all(
      [game.root, page.locator(".doom-foreground")].map((it) => it.boundingBox()),
    );
    expect(touch.y + touch.height).toBeCloseTo(root.y + root.height - 34, 0);
  });
});

test.describe("with a mouse but no pointer lock", () => {
  test.beforeEach(({ page }) => removeLockAndFullScreen(page));

  test("a click does no harm, and the keys play", async ({ game, page }) => {
    await game.open(beforeDoor);
    await page.locator(".doom-picture").click();
    const keyboard = new Keyboard(game);
    await keyboard.walk(({ y }) => y > 490);
    await keyboard.openMenu();
    await game.expectState("paused");
  });

  test("the workshop changes between playing and editing", async ({ game, page }) => {
    await page.setViewportSize({ width: 1100, height: 700 });
    await page.goto("workshop/");
    await game.expectState("playing");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await expect(game.root).toBeFocused();
    const start = await game.place();
    await game.hold("KeyW", ({ x, y }) => Math.hypot(x - start.x, y - start.y) > 8);
    await page.getByRole("button", { name: "Edit", exact: true }).click();
    await expect(page.locator(".plan > *").first()).toBeFocused();
  });

  test("a crash is still covered, and its button gets the focus", async ({ game, page }) => {
    await game.open(beforeDoor);
    await page.evaluate(() => {
      dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") }));
    });
    await expect(game.root.getByRole("button", { name: "Reload" })).toBeFocused();
  });
});

for (const feature of ["round(", "hypot(", ":has(", "&", "@property"]) {
  test(`a browser without ${feature} is told that it is too old`, async ({ game, page }) => {
    await page.addInitScript((feature) => {
      const { supports } = CSS;
      CSS.supports = (condition) => supports(condition.replaceAll(feature, `?${feature}`));
      if (feature === "@property") delete window.CSSPropertyRule;
    }, feature);
    await page.goto(`play/?${beforeDoor}`);
    await game.expectState("error");
    await expect(game.root.getByRole("alert")).toHaveText(/too old.*Chrome.*125, Firefox 128, Safari.*16\.5/);
    await expect(game.root.getByRole("button")).toHaveCount(0);
    await expect(page.locator("doom-face")).toHaveCount(0);
  });
}

for (const [before, after] of [
  ["auto", "playback"],
  ["ambient", "ambient"],
]) {
  test(`sound leaves an audio session of type ${before} as ${after}`, async ({ game, page }) => {
    await page.addInitScript((type) => Object.assign(navigator, { audioSession: { type } }), before);
    await game.open(beforeDoor);
    const type = () => page.evaluate(() => navigator.audioSession.type);
    expect(await type()).toBe(before);
    await game.hold("KeyW", ({ y }) => y > 460);
    expect(await type()).toBe(after);
  });
}

test("the style sheets keep to what Safari 16.5 reads", async ({ game, page }) => {
  await game.open(beforeDoor);
  const sheets = await page.locator(".doom > style").textContent();
  expect(sheets).not.toMatch(/url\(["']?#/);
  expect(sheets.match(/-webkit-user-select/g).length).toBe(sheets.match(/\suser-select/g).length);
  const countArguments = (text: string) => {
    let depth = 0;
    let count = 1;
    for (const character of text) {
      depth += Number(character === "(") - Number(character === ")");
      if (depth < 0) break;
      if (depth === 0 && character === ",") count++;
    }
    return count;
  };
  expect(
    sheets
      .split(/\bround\(/)
      .slice(1)
      .map(countArguments),
  ).not.toContain(1);
});
