import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { Game } from "../support/game";
import { difference, screenshotOf, sideBySide } from "../support/screenshots";
import { expectShimmer } from "../support/shimmer";
import { exportPage, tool } from "../support/tool";
import { test } from "./fixtures";
import { open } from "./game";
import type { BrowserWindow } from "./window";

/** The most blocks that may differ, as shares of the picture and of its worst spot. */
const MAX_DIFFERENCE = { whole: 0.02, spot: 0.4 };

const MONSTERS = "iwad=freedoom1.wad&map=E4M2&x=1938&y=-2668&angle=100&hud=0&still=1";
const OUTDOORS = "iwad=freedoom1.wad&map=E1M1&x=2624&y=832&angle=180&hud=0&still=1";

async function openBoth(page: Page, other: BrowserWindow, query: string): Promise<void> {
  await Promise.all([new Game(page).open(query), open(other, query)]);
}

async function addStyle(page: Page, other: BrowserWindow, rules: string): Promise<void> {
  const add = (textContent: string) => {
    document.body.append(Object.assign(document.createElement("style"), { textContent }));
  };
  await Promise.all([page.evaluate(add, rules), other.evaluate(add, rules)]);
}

/** Leaves the pair in the test's folder, with Chromium's on the left. */
async function expectAlike(page: Page, other: BrowserWindow): Promise<void> {
  // Light maps and shades go on arriving after the first picture.
  await expect(async () => {
    const expected = await screenshotOf(page);
    const actual = other.screenshot();
    writeFileSync(test.info().outputPath("pair.png"), await sideBySide(page, expected, actual));
    const blank = { ...expected, data: expected.data.map((_, i) => expected.data[i % 4]) };
    expect(difference(expected, blank).whole, "what Chromium draws").toBeGreaterThan(0.05);
    const { whole, spot } = difference(expected, actual);
    expect(whole, "the whole picture").toBeLessThanOrEqual(MAX_DIFFERENCE.whole);
    expect(spot, "the worst spot").toBeLessThanOrEqual(MAX_DIFFERENCE.spot);
  }).toPass({ timeout: 30_000 });
}

for (const [name, query] of Object.entries({
  "first person under the sky": OUTDOORS,
  "the follow view": `${MONSTERS}&view=follow`,
  "the spectator's view": `${OUTDOORS}&view=spectator`,
  "the enhanced look": "iwad=freedoom1.wad&map=E1M1&hud=0&still=1&look=enhanced",
})) {
  test(`${name} is as in Chromium`, async ({ page, other }) => {
    await openBoth(page, other, query);
    await expectAlike(page, other);
  });
}

test("first person with monsters is as in Chromium, and would not be without them", async ({
  page,
  other,
}) => {
  await openBoth(page, other, MONSTERS);
  await expectAlike(page, other);
  await page.addStyleTag({ content: "doom-thing { visibility: hidden }" });
  expect(difference(await screenshotOf(page), other.screenshot()).spot).toBeGreaterThan(MAX_DIFFERENCE.spot);
});

test("the weapon and the status bar are as in Chromium, after a resize too", async ({ page, other }) => {
  await openBoth(page, other, "iwad=freedoom1.wad&map=E1M1&nomonsters=1&x=832&y=400&angle=110");
  // Each browser has its own fonts, and WebKit's window loses the focus when its driver resizes it.
  await addStyle(page, other, ".doom-panel-row, .doom-hints, .doom-paused, nav { display: none !important }");
  await expectAlike(page, other);
  const size = { width: 560, height: 320 };
  await Promise.all([page.setViewportSize(size), other.resize(size)]);
  await expectAlike(page, other);
});

test("a spectre shimmers within its outline", async ({ other }) => {
  await open(other, "iwad=freedoom1.wad&map=E4M2&x=1938&y=-2668&angle=75&hud=0&still=1");
  const viewer = { evaluate: other.evaluate.bind(other), screenshot: async () => other.screenshot() };
  await expectShimmer(viewer, "doom-thing.doom-fuzzy > doom-face");
});

test("a model is as in Chromium", async ({ page, other }) => {
  const house = fileURLToPath(new URL("../../crates/site/public/house.obj", import.meta.url));
  const output = test.info().outputPath("house.html");
  execFileSync(tool, ["model", house, "-o", output]);
  await Promise.all([page, other].map((browser) => browser.goto(pathToFileURL(output).href)));
  await addStyle(page, other, "* { animation: none !important } html { overflow: hidden }");
  await expectAlike(page, other);
});

test("an exported page is as in Chromium", async ({ page, other }) => {
  const url = exportPage(test.info().outputPath("page.html"), "freedoom1.wad", "--map", "E1M1");
  await Promise.all([page, other].map((browser) => browser.goto(url)));
  await expectAlike(page, other);
});
