import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/accessibility";
import { drop, room, wad } from "../support/files";
import { expect, Game, test } from "../support/game";

const picture = (page: Page) => page.locator(".hero img");
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const play = (page: Page) => page.getByRole("main").getByRole("link", { name: "Play", exact: true });

/** Holds the program back. Returns what lets it through. */
async function holdProgram(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/\.wasm$/, (route) => released.then(() => route.continue()));
  return release;
}

/** The entries of a kind that the browser has noted since the page was opened. */
function performanceEntries(page: Page, type: string): Promise<{ url?: string; value?: number }[]> {
  return page.evaluate((type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON());
  }, type);
}

/** The shifts so far. A page that is painted while its HTML is still arriving may have some from the start. */
const layoutShifts = (page: Page) => performanceEntries(page, "layout-shift");

/** The colours of the hero's middle, each the mean of a block of pixels. */
async function coarseColours(page: Page): Promise<number[]> {
  const screenshot = await page.screenshot({ clip: { x: 20, y: 100, width: 350, height: 180 } });
  return page.evaluate(async (base64) => {
    const file = await (await fetch(`data:image/png;base64,${base64}`)).blob();
    const image = await createImageBitmap(file, { resizeWidth: 35, resizeHeight: 18, resizeQuality: "high" });
    const context = new OffscreenCanvas(35, 18).getContext("2d");
    context.drawImage(image, 0, 0);
    return [...context.getImageData(0, 0, 35, 18).data];
  }, screenshot.toString("base64"));
}

test.describe(() => {
  test.use({ viewport: { width: 390, height: 664 } });

  test("the HTML alone shows the game, which then runs, flies, and is taken over", async ({ page, game }) => {
    const releaseProgram = await holdProgram(page);
    await page.addInitScript(() => {
      const watch = new MutationObserver(() => {
        const pause = document.querySelector<HTMLElement>('[aria-label="Pause"]');
        if (pause) watch.disconnect();
        pause?.click();
      });
      watch.observe(document, { childList: true, subtree: true });
    });
    await page.goto("./");
    const largestPicture = async () =>
      (await performanceEntries(page, "largest-contentful-paint")).at(-1)?.url;
    await expect.poll(largestPicture).toMatch(/images\/hero\.webp$/);
    for (const part of [page.getByRole("heading", { level: 1 }), play(page), page.getByText("DOOM.WAD")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const before = await coarseColours(page);
    const shifts = await layoutShifts(page);

    releaseProgram();
    const demo = new Game(page, page.locator(".hero .doom"));
    await expect(page.locator(".hero-game")).toHaveCSS("opacity", "1");
    expect(await demo.root.boundingBox()).toEqual(await picture(page).boundingBox());
    const after = await coarseColours(page);
    const difference =
      after.reduce((sum, value, index) => sum + Math.abs(value - before[index]), 0) / after.length;
    expect(difference, "the picture is the demo's first frame; else run scripts/pictures").toBeLessThan(4);
    expect(await layoutShifts(page)).toEqual(shifts);

    await button(page, "Pause").click();
    await expect(page.getByText(/^Live: [1-9]\d+ elements$/)).toBeVisible();
    for (const view of ["follow", "spectator"]) await expect(demo.root).toHaveAttribute("data-view", view);
    await button(page, "Pause").click();
    await demo.expectState("paused");
    await expectAccessible(page, "the running demo");
    const { x, y } = await demo.place();
    const programs: string[] = [];
    page.on("request", (request) => /_bg\.wasm$/.test(request.url()) && programs.push(request.url()));
    await button(page, "Take over the demo").dblclick();
    await game.expectState("playing");
    await expect(game.root).toHaveAttribute("data-map", "E1M4");
    await expect(game.root).toHaveAttribute("data-view", "first");
    // The player slides on a little.
    const place = await game.place();
    expect(Math.hypot(place.x - x, place.y - y)).toBeLessThan(200);
    await game.hold("ArrowLeft", ({ angle }) => Math.abs(angle - place.angle) > 0.5);
    expect(programs).toEqual([]);

    await page.goBack();
    await expect(page).toHaveTitle("leptos-doom: DOOM, drawn by CSS");
    await expect(page.getByRole("main").getByRole("link").first()).toHaveText(/^Continue Phase 1, E1M4/);
    await demo.expectState("playing");
  });
});

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce", viewport: { width: 1280, height: 720 } });

  test("the picture stays still, the wall follows its sliders, and Continue shifts nothing", async ({
    page,
    game,
  }) => {
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto("./");
    await expect(button(page, "Watch the demo")).toBeVisible();
    await expect(play(page)).toBeInViewport({ ratio: 1 });
    const playBox = await play(page).boundingBox();

    const wallHeight = async () => (await page.locator(".wall").boundingBox()).height;
    const before = await wallHeight();
    await page.getByRole("slider", { name: "--top-z" }).fill("32");
    await expect(page.locator(".wall-code")).toContainText("--top-z: 32;");
    expect(await wallHeight()).toBeLessThan(before * 0.7);
    expect(requests.filter((url) => url.includes("/packs/"))).toEqual([]);

    await play(page).click();
    await game.expectState("playing");
    await game.hold("KeyW", ({ x }) => x > -150);
    const releaseProgram = await holdProgram(page);
    await page.goto("./");
    await game.frames(3);
    const shifts = await layoutShifts(page);
    releaseProgram();
    expect(await page.getByRole("link", { name: /^Continue/ }).boundingBox()).toEqual(playBox);
    await game.frames(3);
    expect(await layoutShifts(page)).toEqual(shifts);
    await expect(play(page)).toHaveCount(0);
    await button(page, "Watch the demo").click();
    await expect(page.locator(".hero .doom")).toHaveAttribute("data-state", "playing");
  });

  test("a file plays that is picked before the program has come, or dropped on the manual", async ({
    page,
    game,
  }) => {
    const releaseProgram = await holdProgram(page);
    await page.goto("./");
    const buffer = wad(...room("MAP02"));
    await page
      .getByLabel("drop it in")
      .setInputFiles({ name: "a.wad", mimeType: "application/x-doom", buffer });
    releaseProgram();
    await expect(game.root).toHaveAttribute("data-map", "MAP02");

    await page.getByRole("link", { name: "Manual" }).click();
    await page
      .getByRole("navigation", { name: "Chapters" })
      .getByRole("link", { name: "Playing", exact: true })
      .click();
    await expect(page).toHaveTitle("Playing · Manual · leptos-doom");
    await page.waitForLoadState();
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect(fetched.filter((url) => /\.(js|wasm)$/.test(url))).toEqual([]);
    await drop(page.getByRole("main"), { "b.wad": wad(...room("MAP03")) });
    await expect(game.root).toHaveAttribute("data-map", "MAP03");
    await page.goBack();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Playing");
  });
});
