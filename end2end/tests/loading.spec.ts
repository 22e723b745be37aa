import type { Route } from "@playwright/test";
import { expect, test } from "../support/game";
import { serveRooms } from "../support/rooms";

const e1m1 = "iwad=freedoom1.wad&map=E1M1";

test.use({ viewport: { width: 640, height: 480 } });

test("a first visit keeps to its budget until it plays, and fetches the rest afterwards", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (!document.querySelector('.doom[data-state="playing"]')) return;
      window.fetched ??= ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  });
  await game.open(e1m1);
  const fetched = await page.evaluate(() =>
    window.fetched
      .filter(({ name }) => name.startsWith("http"))
      .map(({ name, transferSize }) => [name, transferSize]),
  );
  const bytes = (pattern) => fetched.reduce((sum, [name, size]) => sum + (pattern.test(name) ? size : 0), 0);
  expect(fetched.length).toBeLessThanOrEqual(20);
  expect(bytes(/\.(bin|pack)$/)).toBeGreaterThan(500_000);
  expect(bytes(/\.wasm$/)).toBeLessThanOrEqual(750_000);
  expect(bytes(/./)).toBeLessThanOrEqual(1_500_000);
  await expect
    .poll(() => page.evaluate(() => performance.getEntriesByType("resource").length))
    .toBeGreaterThan(fetched.length + 2);
});

test("what is asked for before its code has arrived follows when it does", async ({ game, page }) => {
  const network = { isUp: false };
  await page.route(/\/(extras|files)-[\w-]+\.wasm$/, (route) =>
    network.isUp ? route.continue() : route.abort(),
  );
  const alert = page.getByRole("alert").filter({ hasText: "A part of the program did not arrive" });
  const waiting = page.getByText("Waiting for the network…");

  await test.step("a view waits in first person", async () => {
    await game.open(`${e1m1}&view=follow`);
    await expect(alert).toBeVisible();
    await expect(waiting).toBeVisible();
    await expect(page.locator("doom-weapon-sprite").first()).toBeVisible();
    network.isUp = true;
    await expect(page.locator('doom-marker[data-kind="player"]')).toBeAttached();
    await expect(waiting).toBeHidden();
  });

  await test.step("a WAD is tried again", async () => {
    network.isUp = false;
    await page.goto(`play/?${await serveRooms(page, "E1M1")}`);
    await expect(alert).toBeVisible();
    network.isUp = true;
    await page.getByRole("button", { name: "Try again" }).click();
    await game.expectState("playing");
  });

  await test.step("the menu keeps its keys", async () => {
    const held = new Promise<Route>((hold) => page.route(/\/extras-[\w-]+\.wasm$/, hold));
    await game.open(e1m1);
    for (const key of ["Escape", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect(waiting).toBeVisible();
    await (await held).continue();
    await expect(page.getByRole("dialog", { name: "Options" })).toBeVisible();
  });
});

test("loading shows its progress, and a fetch that fails once is tried again", async ({ game, page }) => {
  const tried = new Set();
  await page.route("**/*.bin", (route) => {
    const url = route.request().url();
    return tried.has(url) ? route.continue() : tried.add(url) && route.abort();
  });
  await page.goto(`play/?${e1m1}`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.expectState("playing");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the site can be installed, and the component registers nothing", async ({ game, page, context }) => {
    await page.goto("./");
    const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(JSON.parse(data)).toMatchObject({ start_url: "./", icons: expect.any(Array) });
    await page.goto("embed/");
    await game.expectState("playing");
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});
