import { expect, test } from "../support/game";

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
  expect(bytes(/./)).toBeLessThanOrEqual(2_200_000);
  await expect
    .poll(() => page.evaluate(() => performance.getEntriesByType("resource").length))
    .toBeGreaterThan(fetched.length + 2);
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
