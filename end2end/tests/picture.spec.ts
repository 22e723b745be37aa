import { holdFor, openWithPausedClock } from "../support/clock";
import { expect, test } from "../support/game";
import { brightnesses, colourAt, screenshotOf } from "../support/screenshots";

const beforeDoor = "iwad=freedoom1.wad&map=E1M1&nomonsters=1&x=832&y=460&angle=90";

test.use({ viewport: { width: 640, height: 480 } });

/** Records, for each change under the root, the surface that it was made to. */
function recordChanges(game) {
  return game.root.evaluateHandle((root) => {
    const surfaces = "doom-wall, doom-door, doom-floor, doom-ceiling, doom-thing";
    const old = new Set(root.querySelectorAll(surfaces));
    const log = { all: 0, touched: new Set(), added: 0 };
    new MutationObserver((records) => {
      for (const { target, addedNodes } of records) {
        const surface = target.closest?.(surfaces);
        log.all++;
        log.added += addedNodes.length;
        if (old.has(surface)) log.touched.add(`${surface.localName} ${Object.values(surface.dataset)}`);
      }
    }).observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    return log;
  });
}

/** Waits until the weapon is up, and every image has its right shade. */
async function settle(game) {
  await expect(async () => {
    const log = await recordChanges(game);
    await game.frames(20);
    expect(await log.evaluate(({ all }) => all)).toBe(0);
  }).toPass({ timeout: 30_000 });
}

test("at rest the DOM is not touched, and an opening door touches only its own surfaces", async ({
  game,
  page,
}) => {
  await game.open(beforeDoor);
  await settle(game);
  const log = await recordChanges(game);
  await game.frames(180);
  expect(await log.evaluate(({ all }) => all)).toBe(0);
  await game.expectState("playing");

  await page.keyboard.press("Space");
  await expect(page.locator('doom-door[data-line="577"]')).toHaveCount(0);
  expect(await log.evaluate(({ touched }) => [...touched])).toEqual(["doom-door 577"]);
  expect(await log.evaluate(({ added }) => added)).toBeGreaterThan(5);
});

for (const look of ["classic", "enhanced"]) {
  test(`what stays in view keeps its nodes, in the ${look} look`, async ({ game, page }) => {
    await page.setViewportSize({ width: 480, height: 360 });
    await game.open(`iwad=freedoom1.wad&map=E1M1&x=2624&y=832&angle=180&nomonsters=1&hud=0&look=${look}`);
    const parts = ["sky", "sky-slat", "wall", "floor", "ceiling", "thing"];
    const replaced = await page.locator("doom-camera").evaluateHandle((camera) => {
      const replaced = new Set();
      new MutationObserver((records) => {
        const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
        const shapeOf = (node) => `${node.localName} ${node.style?.cssText}`;
        const shapes = new Set([...added].map(shapeOf));
        // A wall has a skin only while it passes close by on the right.
        const lasting = records.filter(
          ({ target }) => !target.matches(":is(doom-wall, doom-door) > doom-face"),
        );
        for (const node of lasting.flatMap(({ removedNodes }) => [...removedNodes])) {
          const isTwin = node.localName === "doom-wall" && shapes.has(shapeOf(node));
          // A turn that goes a little too far leaves the sky behind, and then no other takes its place.
          const hasLeftView = node.localName === "doom-sky" && !document.querySelector("doom-sky");
          const isPart = /^doom-(face|skin|sky)/.test(node.localName);
          if (isTwin || (isPart && !hasLeftView)) replaced.add(node.localName);
        }
      }).observe(camera.parentNode, { subtree: true, childList: true });
      return replaced;
    });
    for (const part of parts) await expect(page.locator(`doom-${part}`).first()).toBeAttached();
    await game.hold("ArrowRight", ({ angle }) => angle > 0 && angle < 2);
    expect(await replaced.evaluate((names) => [...names])).toEqual([]);
  });
}

test("a full turn at the heaviest view keeps to its budgets of nodes, writes and restyles", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 480, height: 360 });
  await openWithPausedClock(game, "iwad=freedoom1.wad&map=E1M1&x=2624&y=832&angle=180&nomonsters=1&hud=0");
  const counts = await page.evaluateHandle(() => {
    const counts = { mounted: 0, written: 0, restyled: 0 };
    const style = CSSStyleDeclaration.prototype;
    const { setProperty } = style;
    style.setProperty = function (name, value) {
      // When a shade arrives depends on the machine.
      counts.written += Number(name !== "background-image");
      setProperty.call(this, name, value);
      if (name === "--doom-facing")
        counts.restyled += document.querySelectorAll("doom-sprites doom-face").length;
    };
    const cssText = Object.getOwnPropertyDescriptor(style, "cssText");
    Object.defineProperty(style, "cssText", {
      get: cssText.get,
      set(text) {
        counts.written++;
        cssText.set.call(this, text);
        if (this.parentRule)
          counts.restyled += document.querySelectorAll(this.parentRule.selectorText).length;
      },
    });
    const observer = new MutationObserver((records) => {
      for (const { addedNodes } of records) counts.mounted += addedNodes.length;
    });
    for (const list of document.querySelectorAll("doom-level, doom-sprites"))
      observer.observe(list, { childList: true });
    return counts;
  });
  await holdFor(game, "ArrowRight", 3000);
  const { mounted, written, restyled } = await counts.jsonValue();
  expect(Math.min(mounted, written, restyled)).toBeGreaterThan(200);
  expect(mounted).toBeLessThanOrEqual(500);
  expect(written).toBeLessThanOrEqual(6200);
  expect(restyled).toBeLessThanOrEqual(2100);
});

test("after walking and turning, the picture is that of the same place opened afresh", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 480, height: 360 });
  const level = "iwad=freedoom2.wad&map=MAP01&nomonsters=1&hud=0";
  await openWithPausedClock(game, level);
  const moves = { KeyW: 400, ArrowRight: 1200, KeyA: 200, KeyS: 200, ArrowLeft: 1050 };
  for (const [key, milliseconds] of Object.entries(moves)) await holdFor(game, key, milliseconds);
  await page.clock.runFor(2000);
  await page.clock.resume();
  const { x, y, angle } = await game.place();
  await expect(page.locator("doom-camera"), "the lens has moved").toHaveAttribute("style", /matrix3d/);

  const picture = async () => {
    // This colour would show in a gap between surfaces.
    await page.addStyleTag({ content: ".doom, .doom-picture { background: #f0f !important }" });
    await game.frames(30);
    return screenshotOf(page);
  };
  const walked = await picture();
  await game.open(`${level}&x=${x}&y=${y}&angle=${(angle * 180) / Math.PI}&still=1`);
  const [before, after] = [walked, await picture()].map(brightnesses);
  const unlike = before.filter((brightness, pixel) => Math.abs(brightness - after[pixel]) > 30);
  expect(unlike.length / before.length).toBeLessThan(0.01);
});

test("near walls and floors are as sharp as when nothing limits their scale", async ({ game, page }) => {
  // Edges between texels make the large steps in brightness, and a blur spreads them out.
  const contrast = async () => {
    await game.frames(10);
    const all = brightnesses(await screenshotOf(page));
    return all.slice(1).reduce((sum, brightness, pixel) => sum + (brightness - all[pixel]) ** 2, 0);
  };
  await game.open("map=MAP04&x=272&y=-416&angle=93&nomonsters=1&hud=0&still=1");
  await expect(page.locator(".doom-near").first()).toBeAttached();
  const limited = await contrast();
  await page.addStyleTag({ content: "doom-face { box-shadow: none !important }" });
  const free = await contrast();
  await page.addStyleTag({ content: "doom-face { box-shadow: -1024px 0 #0000 !important }" });
  expect(limited / free).toBeGreaterThan(0.9);
  expect((await contrast()) / free, "a blurred picture").toBeLessThan(0.8);
});

test("a door has raw map numbers, from which CSS works out its size", async ({ game, page }) => {
  await game.open(beforeDoor);
  const door = page.locator('doom-door[data-line="577"]');
  await expect(door).toHaveAttribute(
    "style",
    /--start-x: 768; --start-y: 512; --end-x: 896; --end-y: 512; --bottom-z: -128; --top-z: 0/,
  );
  await expect(door.locator("doom-face")).toHaveCSS("width", "128px");
  await expect(page.locator("canvas")).toHaveCount(0);
});

test("the view follows a resize, with the weapon on the status bar", async ({ game, page }) => {
  await game.open(beforeDoor);
  for (const [width, height, wraps] of [
    [320, 640, true],
    [1280, 720, false],
    [2560, 720, false],
  ]) {
    await page.setViewportSize({ width, height });
    await game.frames(3);
    const box = (selector) => page.locator(selector).first().boundingBox();
    const [root, picture, bar, weapon] = await Promise.all(
      [".doom-screen", ".doom-picture", ".doom-status-bar", "doom-weapon"].map(box),
    );
    expect([root.width, picture.width]).toEqual([width, width]);
    expect(picture.height + bar.height).toBeCloseTo(root.height, 0);
    expect(weapon.y + weapon.height).toBeCloseTo(bar.y, 0);
    const rows = await page
      .locator("doom-status")
      .evaluateAll((parts) => parts.map((part) => part.offsetTop));
    expect(new Set(rows).size > 1).toBe(wraps);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("the panel switches the look, and an enhanced picture at rest touches nothing", async ({
  game,
  page,
}) => {
  // This is wide enough to show the lit walls beside the door.
  await page.setViewportSize({ width: 640, height: 360 });
  await game.open(`${beforeDoor}&look=enhanced&still=1`);
  await expect(page.locator("doom-wall doom-light").first()).toHaveCSS("background-image", /^url\("data:/);
  await settle(game);
  await game.pressInPanel("Classic");
  await expect(game.root).toHaveAttribute("data-look", "classic");
  await expect(page.locator("doom-light, doom-solid")).toHaveCount(0);
});

test("hud=0 leaves nothing but the view", async ({ game, page }) => {
  await game.open(`${beforeDoor}&hud=0`);
  expect(await page.locator(".doom-picture").boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await expect(page.locator("doom-status, doom-weapon-sprite, .doom-panel, nav:visible")).toHaveCount(0);
});

test("maps of each episode are whole in their first picture", async ({ game, page }) => {
  await page.setViewportSize({ width: 400, height: 300 });
  for (const map of ["E1M7", "E2M9", "E3M5", "E4M7", "MAP07", "MAP12", "MAP28", "MAP31"]) {
    await game.open(`map=${map}&hud=0&still=1`);
    const images = await page
      .locator("doom-level :is(doom-face:not(:has(doom-skin)), doom-skin)")
      .evaluateAll((nodes) => {
        const urls = new Set(nodes.map((node) => node.style.backgroundImage.slice(5, -2)));
        return Promise.allSettled([...urls].map((src) => Object.assign(new Image(), { src }).decode()));
      });
    expect(new Set(images.map(({ status }) => status)), map).toEqual(new Set(["fulfilled"]));
  }
});

test("a wall beside the camera is drawn up to the picture's edge", async ({ game, page }) => {
  // Here the edge of a texel lies half a pixel inside the picture.
  await page.setViewportSize({ width: 960, height: 720 });
  await game.open("map=E1M4&x=-1568&y=-608&angle=343&nomonsters=1&hud=0&still=1");
  await page.addStyleTag({ content: ".doom, .doom-picture { background: #f0f !important }" });
  const atEdge = async () => colourAt(await screenshotOf(page), 959, 360).slice(0, 3);
  expect(await atEdge()).not.toEqual([255, 0, 255]);

  await page.addStyleTag({ content: ".doom doom-wall { display: none !important }" });
  expect(await atEdge()).toEqual([255, 0, 255]);
});
