// examples/company-site: a test for each page, and /embed, which shows them.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { cameraAtRest, cameraOf } from "../support/camera";
import { Touchscreen } from "../support/devices";
import { useExample } from "../support/example";
import { expect, type Game, test } from "../support/game";
import { downloadFrom } from "../support/progress";
import { tool } from "../support/tool";

test.use({ viewport: { width: 560, height: 640 } });

const touchTest = test.extend({ hasTouch: true });

const ENGINE = /company-games.*\.wasm$/;
const GAME_DATA = /\.(pack|bin|wad)$/;

const sourcePath = (name: string) =>
  fileURLToPath(new URL(`../../examples/company-site/src/${name}`, import.meta.url));
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const isLocked = (page: Page) => page.evaluate(() => document.pointerLockElement !== null);

/** Returns a function that lists the page's requests so far whose address matches. */
function watchRequests(page: Page): (pattern: RegExp) => string[] {
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  return (pattern) => urls.filter((url) => pattern.test(url));
}

async function sizeOf(page: Page, urls: string[]): Promise<number> {
  let bytes = 0;
  for (const url of urls) {
    const response = await page.request.head(url, { headers: { "accept-encoding": "identity" } });
    bytes += Number(response.headers()["content-length"]);
  }
  return bytes;
}

test.describe("the company's site", () => {
  const example = useExample("company-site");

  test("the blog post fetches the engine when it is scrolled to, and game data at the click", async ({
    game,
    page,
  }) => {
    const requests = watchRequests(page);
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto(`${example.url}blog/`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await game.frames(20);
    expect(requests(ENGINE)).toEqual([]);
    const pagesSize = await sizeOf(page, requests(/\.wasm$/));

    const figure = page.getByRole("figure");
    await figure.scrollIntoViewIfNeeded();
    const box = await figure.boundingBox();
    await game.expectState("poster");
    expect(await sizeOf(page, requests(ENGINE))).toBeGreaterThan(4 * pagesSize);
    expect(await figure.boundingBox(), "the text stays where it is").toEqual(box);
    expect(await sizeOf(page, requests(/blog-poster/))).toBeGreaterThan(5000);
    await game.frames(20);
    expect(requests(GAME_DATA)).toEqual([]);

    await button(page, "Try the door").press("Enter");
    await game.expectState("playing");
    expect(await sizeOf(page, requests(GAME_DATA))).toBeGreaterThan(100_000);
    await game.hold("KeyW", ({ y }) => y > 400);

    const [panel, root] = await Promise.all([
      game.root.locator(".doom-panel").boundingBox(),
      game.root.boundingBox(),
    ]);
    expect(panel.height / root.height, "the panel is compact").toBeLessThan(0.2);
    await button(page, "Follow").click();
    await expect(game.root).toHaveAttribute("data-view", "follow");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("the 404 room fetches little, and its signs are shot, used and clicked", async ({ game, page }) => {
    const requests = watchRequests(page);
    const openRoom = async () => {
      expect((await page.goto(`${example.url}no/such/page`)).status()).toBe(404);
      await game.expectState("playing");
    };
    const lockPointer = async () => {
      await game.root.click({ position: { x: 20, y: 20 } });
      await expect.poll(() => isLocked(page)).toBe(true);
    };
    await page.clock.install();
    await openRoom();
    const signs = await Promise.all(
      ["Blog", "Home", "Challenge"].map((name) => game.root.getByRole("link", { name }).boundingBox()),
    );
    const root = await game.root.boundingBox();
    // The wall is 120 units ahead, so a cell of 64 takes 64/240 of the picture's width.
    for (const [index, { x, width }] of signs.entries()) {
      expect((x + width / 2 - root.x) / root.width).toBeCloseTo(0.5 + ((index - 1) * 64) / 240, 1);
    }
    expect(await sizeOf(page, requests(GAME_DATA)), "bytes to start").toBeLessThan(300_000);

    await lockPointer();
    for (let second = 0; second < 60; second += 2) await page.clock.fastForward(2000);
    expect(await sizeOf(page, requests(GAME_DATA)), "bytes in a minute").toBeLessThan(900_000);
    // The pages that the signs lead to need not start their own games.
    const leave = async (path: string, act: () => Promise<unknown>) => {
      await page.route(example.url + path, (route) => route.fulfill({ body: "Arrived" }), { times: 1 });
      await act();
      await expect(page).toHaveURL(example.url + path);
    };
    await leave("", () => page.mouse.down());
    await page.mouse.up();

    await openRoom();
    await lockPointer();
    await game.hold("KeyD", ({ x }) => x > 200);
    await game.hold("KeyW", ({ y }) => y > -100);
    await leave("challenge/", () => page.keyboard.press("Space"));

    await openRoom();
    await leave("blog/", () => game.root.getByRole("link", { name: "Blog" }).click());
    example.warnings = example.warnings.filter((line) => !line.includes("404"));
  });

  /** Runs from where the player stands, and opens each of the course's doors on the way. */
  async function runToExit(game: Game): Promise<void> {
    const { keyboard } = game.page;
    await keyboard.down("Shift");
    const start = await game.place();
    for (const column of [4, 9, 14].filter((column) => 64 * column > start.x)) {
      await game.hold("KeyW", ({ x }) => x > 64 * column - 24);
      await keyboard.press("Space");
    }
    const runs = game.page.getByRole("listitem");
    const before = await runs.count();
    await game.hold("KeyW", async () => (await runs.count()) > before);
    await keyboard.up("Shift");
  }

  test("the challenge records a run that the tool confirms, and marks one from a save", async ({
    game,
    page,
  }, testInfo) => {
    const [clock, news, runs] = [
      page.getByRole("timer"),
      page.locator(".options [role=status]"),
      page.getByRole("listitem"),
    ];
    await page.goto(`${example.url}challenge/`);
    await button(page, "Start the clock").press("Enter");
    await game.expectState("playing");
    await expect(clock).not.toHaveText("0.00 s");
    await page.keyboard.type("idfa");
    await game.tics(3);
    // Its F is only the key that fires.
    await expect(game.status("ammo")).toHaveText(/ (49|50)$/);

    await button(page, "Restart").click();
    await expect(news).toHaveText("Back at the start.");
    await expect(game.root).toBeFocused();
    await expect(page.locator(".framed")).toHaveCSS("outline-style", "solid");
    await runToExit(game);
    await game.expectState("finished");
    await expect(news).toHaveText(`Finished in ${await clock.textContent()}.`);

    const demo = testInfo.outputPath("run.lmp");
    writeFileSync(demo, await downloadFrom(runs.getByRole("link", { name: "Download the demo" })));
    const files = ["--iwad", `${process.env.FREEDOOM_DIR}/freedoom2.wad`, "--grid", sourcePath("course.txt")];
    const stats = JSON.parse(String(execFileSync(tool, ["stats", "--json", ...files, demo])));
    expect(stats).toMatchObject({ map: "MAP01", skill: 3, no_monsters: false, levels: [{ map: "MAP01" }] });
    const { tics } = stats.levels[0];
    await expect(runs).toHaveText([`${(tics / 35).toFixed(2)} s${tics} ticsDownload the demo`]);

    await page.getByLabel("Go again at the exit").check();
    await button(page, "Restart").click();
    await game.expectState("playing");
    await game.tics(2);
    await page.keyboard.press("KeyM");
    await expect(game.root.getByText("The three-door dash")).toBeAttached();
    await page.keyboard.press("KeyM");
    await button(page, "Save").click();
    await expect(news).toHaveText("Checkpoint saved.");
    const saved = await game.place();
    await game.hold("KeyW", ({ x }) => x > saved.x + 20);
    await button(page, "Load").click();
    await expect(news).toHaveText(/^Checkpoint loaded/);
    await expect.poll(async () => (await game.place()).x).toBe(saved.x);
    await runToExit(game);
    await expect(runs.last()).toContainText("Practice, from a save");
    await expect(news).toHaveText("Back at the start.");
    await game.expectState("playing");

    await game.root.press("KeyV");
    await expect(page.getByLabel("Watch from outside")).toBeChecked();
    await page.getByLabel("Watch from outside").uncheck();
    await expect(game.root).toHaveAttribute("data-view", "first");
  });

  touchTest(
    "the banner loops under the page's camera, and takes no scroll, wheel, focus or Escape",
    async ({ game, page }) => {
      await page.setViewportSize({ width: 390, height: 664 });
      await page.clock.install();
      await page.goto(example.url);
      await game.expectState("playing");
      const first = await game.place();
      while (await page.getByText("Take 1").count()) await page.clock.fastForward(250);
      await expect(page.getByText("Take 2")).toBeVisible();
      await game.expectState("playing");
      const again = await game.place();
      expect(Math.hypot(again.x - first.x, again.y - first.y)).toBeLessThan(600);

      await button(page, "Pause").click();
      await button(page, "Gallery").click();
      await expect(game.root).toHaveAttribute("data-view", "spectator");
      await expect
        .poll(() => cameraOf(game))
        .toMatchObject({ heading: expect.closeTo(110), tilt: expect.closeTo(50) });
      const fixed = await cameraAtRest(game);

      // The page scrolls over it, and the camera does not zoom.
      await page.mouse.move(300, 330);
      await page.mouse.wheel(0, 100);
      await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
      await page.evaluate(() => scrollTo(0, 0));
      const hasFocus = () => game.root.evaluate((root) => root.contains(document.activeElement));
      const escapes = await page.evaluateHandle(() => {
        const heard: boolean[] = [];
        addEventListener("keydown", (event) => event.key === "Escape" && heard.push(!event.defaultPrevented));
        return heard;
      });
      await page.mouse.click(300, 330);
      await page.keyboard.press("Escape");
      await game.frames(5);
      expect([await escapes.jsonValue(), await hasFocus(), await isLocked(page)]).toEqual([
        [true],
        false,
        false,
      ]);
      await expect(game.root.locator("dialog, [role=dialog]")).toHaveCount(0);
      expect(await cameraOf(game)).toEqual(fixed);
      await page.getByRole("link", { name: "Challenge" }).focus();
      await page.keyboard.press("Tab");
      await expect(button(page, "Chase")).toBeFocused();

      await button(page, "Play").click();
      await button(page, "Orbit").click();
      await expect(button(page, "Orbit")).toHaveAttribute("aria-pressed", "true");
      const { heading } = await cameraOf(game);
      await expect.poll(async () => Math.abs((await cameraOf(game)).heading - heading)).toBeGreaterThan(3);

      const touchscreen = new Touchscreen(game);
      await touchscreen.send("touchStart", [{ x: 300, y: 330 }]);
      for (const y of [300, 260, 220]) await touchscreen.send("touchMove", [{ x: 300, y }]);
      await touchscreen.send("touchEnd", []);
      await expect.poll(() => page.evaluate(() => scrollY), "a finger scrolls the page").toBeGreaterThan(50);
    },
  );
});

test("/embed runs each page beside its source, and Copy link leads to /play", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("embed/");
  await game.expectState("playing");
  for (const [name, file, state] of [
    ["Hero banner", "home.rs", "playing"],
    ["Speedrun", "challenge.rs", "poster"],
    ["404 page", "not_found.rs", "playing"],
  ]) {
    await page.getByRole("link", { name }).click();
    await expect(page.locator("pre").first()).toHaveText(readFileSync(sourcePath(file), "utf8"));
    await game.root.scrollIntoViewIfNeeded();
    await game.expectState(state);
  }

  await game.root.getByRole("link", { name: "Blog" }).click();
  await expect(page.locator("pre").first()).toHaveText(readFileSync(sourcePath("blog.rs"), "utf8"));
  await button(page, "Try the door").press("Enter");
  await game.expectState("playing");
  const { x, y } = await game.place();
  await game.pressInPanel("Copy link");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page).toHaveURL(/\/play\/\?/);
  await game.expectState("playing");
  expect(await game.place()).toMatchObject({ x, y });
});
