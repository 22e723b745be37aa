import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { install } from "../support/releases";
import { distFolder, serve } from "../support/server";
import { expectWorkletMusic, installTaps } from "../support/sound";

const game = "play?iwad=freedoom1.wad&map=E1M1";
const playing = '.doom[data-state="playing"]:not(.hero *)';

const test = base.extend<{ subFolder: string }>({
  /** The address of dist/ on a server that has it two folders deep. */
  subFolder: async ({ page }, use, testInfo) => {
    const root = testInfo.outputPath("host");
    mkdirSync(join(root, "games"), { recursive: true });
    symlinkSync(distFolder, join(root, "games", "doom"));
    const server = await serve(root);
    const site = `${server.url}games/doom/`;

    const outsideRequests: string[] = [];
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(site))
        outsideRequests.push(request.url());
    });
    await use(site);
    server.stop();
    expect(outsideRequests, "requests outside the site's folder").toEqual([]);
  },
});

test.describe("in a sub-folder", () => {
  test("the front page leads to a game in one click", async ({ page, subFolder }) => {
    await page.goto(subFolder);
    await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
    await expect(page.locator(playing)).toBeVisible();
    expect(page.url()).toContain(`${subFolder}play`);
  });

  test("a link to a map starts it, with its music", async ({ page, subFolder }) => {
    await page.goto(subFolder + game);
    await expect(page.locator(playing)).toHaveAttribute("data-map", "E1M1");
    await page.evaluate(installTaps, {});
    await page.keyboard.press("KeyQ");
    await expectWorkletMusic(page);
  });

  test("the workshop starts", async ({ page, subFolder }) => {
    await page.goto(`${subFolder}workshop/`);
    await expect(page.locator(playing)).toBeVisible();
  });

  test.describe(() => {
    test.use({ serviceWorkers: "allow" });
    test("the site is stored, and plays offline", async ({ context, page, subFolder }) => {
      await page.goto(subFolder);
      expect(await install(page)).toBe(true);
      await expect(page.getByText("Ready to play offline")).toBeVisible();
      await context.setOffline(true);
      await page.goto(subFolder + game);
      await expect(page.locator(playing)).toBeVisible();
    });
  });
});

test.describe("the local server", () => {
  test("redirects a route to its folder and keeps the query", async ({ request }) => {
    const response = await request.get(game, { maxRedirects: 0 });
    expect(response.headers().location).toBe("/play/?iwad=freedoom1.wad&map=E1M1");
  });

  test("gives WebAssembly its media type", async ({ page }) => {
    const wasm = page.waitForResponse(/_bg\.wasm$/);
    await page.goto("/");
    expect((await wasm).headers()["content-type"]).toBe("application/wasm");
  });

  test("answers 404 for a missing file", async ({ request }) => {
    const response = await request.get("missing.wad");
    expect(response.status()).toBe(404);
    expect(await response.text()).toContain("Page not found");
  });

  test("has both IWADs, with their licence and credits", async ({ request }) => {
    for (const wad of ["freedoom1.wad", "freedoom2.wad"]) {
      const start = await request.get(wad, { headers: { range: "bytes=0-3" } });
      expect(await start.text()).toBe("IWAD");
    }
    expect(await (await request.get("freedoom-licence.txt")).text()).toContain("Redistribution and use");
    await expect(await request.get("freedoom-credits.txt")).toBeOK();
  });
});
