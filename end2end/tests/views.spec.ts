import { cameraAtRest, cameraOf } from "../support/camera";
import { openWithPausedClock } from "../support/clock";
import { expect, test } from "../support/game";

const place = "iwad=freedoom1.wad&map=E1M1&nomonsters=1&x=400&y=256&angle=0";
const button = (page, name) => page.getByRole("button", { name, exact: true });

test.use({ viewport: { width: 800, height: 600 }, reducedMotion: "reduce" });

test("the panel and V switch views, and the game goes on", async ({ game, page }) => {
  await game.open(place);
  await button(page, "Follow").click();
  await expect(game.root).toHaveAttribute("data-view", "follow");
  const follow = await cameraAtRest(game);
  expect(follow.tilt).toBeGreaterThan(45);
  expect(follow.x).toBeLessThan(400);
  await expect(page.locator("doom-ceiling")).toHaveCount(0);
  await expect(page.locator("doom-aim-line")).toHaveCount(1);
  await expect(page.locator('doom-thing[style*="--x: 400; --y: 256"]')).not.toHaveCount(0);

  // After a click, a control keeps a key only if Tab has led to it.
  await page.keyboard.press("Tab");
  await button(page, "Spectator").press("Enter");
  await expect(game.root).toHaveAttribute("data-view", "spectator");
  await game.hold("KeyW", ({ x }) => x > 420);

  for (const view of ["first", "follow", "spectator"]) {
    await page.keyboard.press("KeyV");
    await expect(game.root).toHaveAttribute("data-view", view);
  }
});

test("choosing a view ends the pause of a freed pointer", async ({ game, page }) => {
  await game.open(place);
  await page.mouse.click(200, 300);
  await expect(page.locator(".doom-panel")).toBeHidden();
  await page.evaluate(() => document.exitPointerLock());
  await game.expectState("paused");
  await button(page, "Follow").click();
  await game.expectState("playing");
});

test("the camera flies out without a swing, unless motion is reduced", async ({ game, page }) => {
  const flight = async () => {
    await page.keyboard.press("KeyV");
    const heights = [];
    for (let step = 0; step < 12; step++) {
      await page.clock.runFor(100);
      heights.push(Math.round((await cameraOf(game)).z));
    }
    return heights;
  };
  await openWithPausedClock(game, place);
  expect(new Set(await flight()).size).toBe(1);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const heights = await flight();
  expect(new Set(heights).size).toBeGreaterThan(7);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
});

/** Does something, and gives the change that it makes to the camera. */
async function change(game, act) {
  const before = await cameraAtRest(game);
  await act();
  const after = await cameraAtRest(game);
  return Object.fromEntries(Object.keys(after).map((key) => [key, Math.round(after[key] - before[key]) + 0]));
}

async function hold(game, ...keys) {
  for (const key of keys) await game.page.keyboard.down(key);
  await game.frames(2);
  for (const key of keys) await game.page.keyboard.up(key);
}

test("the follow camera zooms by wheel, keys and buttons, down to the chase", async ({ game, page }) => {
  await game.open(`${place}&view=follow`);
  await page.mouse.move(200, 300);
  expect((await change(game, () => page.mouse.wheel(0, -100))).z).toBeLessThan(0);
  expect((await change(game, () => hold(game, "Minus"))).z).toBeGreaterThan(0);
  expect((await change(game, () => game.pressInPanel("Zoom in"))).z).toBeLessThan(0);
  expect((await change(game, () => game.pressInPanel("Zoom out"))).z).toBeGreaterThan(0);

  await page.mouse.move(200, 300);
  await change(game, () => page.mouse.wheel(0, -1000));
  await page.mouse.wheel(0, -100);
  await expect(page.locator("doom-ceiling").first()).toBeAttached();
  const chase = await cameraAtRest(game);
  expect(chase.tilt).toBeCloseTo(0);
  expect(400 - chase.x).toBeLessThan(130);
});

test("the spectator's camera follows the mouse, the keys and the panel", async ({ game, page }) => {
  test.slow();
  await game.open(`${place}&view=spectator`);
  const fitted = await cameraAtRest(game);
  const player = await game.place();
  const drag = (x, y, button) => async () => {
    await page.mouse.move(200, 300);
    await page.mouse.down({ button });
    await page.mouse.move(200 + x, 300 + y, { steps: 2 });
    await page.mouse.up({ button });
  };
  for (const [act, part, sign] of [
    [drag(40, 0, "left"), "x", -1],
    [drag(0, 40, "left"), "y", 1],
    [() => hold(game, "KeyL"), "x", 1],
    [() => hold(game, "KeyK"), "y", -1],
    [drag(40, 0, "right"), "heading", -1],
    [drag(0, 40, "right"), "tilt", 1],
    [() => hold(game, "Shift", "KeyJ"), "heading", 1],
    [() => hold(game, "Shift", "KeyI"), "tilt", -1],
    [() => page.mouse.wheel(0, -100), "z", -1],
    [() => hold(game, "Equal"), "z", -1],
  ]) {
    expect(Math.sign((await change(game, act))[part]), `${act}: ${part}`).toBe(sign);
  }

  for (const [centre, fit] of [
    [() => game.pressInPanel("Centre on player"), () => game.pressInPanel("Fit map")],
    [() => game.root.press("KeyC"), () => game.root.press("Home")],
  ]) {
    await centre();
    const near = await cameraAtRest(game);
    expect(Math.hypot(near.x - 400, near.y - 256)).toBeLessThan(700);
    await fit();
    // It keeps to the nearest quarter turn, so it may face another way than at first.
    const far = await cameraAtRest(game);
    expect(far.tilt).toBeCloseTo(fitted.tilt, 1);
    expect(far.z).toBeGreaterThan(fitted.z / 2);
  }
  expect(await game.place()).toEqual(player);

  // The arrows are still the player's.
  const camera = await cameraAtRest(game);
  await game.hold("ArrowLeft", ({ angle }) => angle > 0.2);
  expect(await cameraAtRest(game)).toEqual(camera);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a tap chooses the spectator, whose camera fingers pan, pinch and twist", async ({ game, page }) => {
    await game.open(place);
    await button(page, "Spectator").tap();
    const session = await page.context().newCDPSession(page);
    const swipe =
      (...stages) =>
      async () => {
        for (const [index, fingers] of [...stages, []].entries()) {
          const type = index === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
          const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
          await session.send("Input.dispatchTouchEvent", { type, touchPoints });
        }
      };
    const pan = await change(game, swipe([[150, 300]], [[210, 300]]));
    expect(Math.hypot(pan.x, pan.y)).toBeGreaterThan(100);
    const apart = [
      [150, 300],
      [230, 300],
    ];
    expect((await change(game, swipe(apart, [apart[0], [300, 300]]))).z).toBeLessThan(0);
    expect((await change(game, swipe(apart, [apart[0], [220, 340]]))).heading).not.toBe(0);
  });
});
