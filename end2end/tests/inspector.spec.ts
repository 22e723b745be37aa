import type { Page } from "@playwright/test";
import { expect, type Game, test } from "../support/game";
import { brightnesses, difference, screenshotOf } from "../support/screenshots";

test.use({ viewport: { width: 1000, height: 600 }, reducedMotion: "reduce" });

const STILL = "iwad=freedoom1.wad&map=E1M1&still=1";

async function open(game: Game, query = STILL): Promise<void> {
  await game.open(query);
  await game.pressInPanel("Show DOM");
  await game.page.getByText("Counts and switches").click();
}

const listing = (page: Page, name: string) => page.getByRole("group", { name, exact: true }).locator("code");
const count = (page, name) => page.locator(`dt:text-is("${name}") + dd`);

test("its counts are those of the page", async ({ game, page }) => {
  await open(game);
  const nodes = await page.locator(".doom-picture *").count();
  await expect(page.getByText("DOM nodes")).toHaveText(`${nodes} DOM nodes draw this picture`);
  await expect(count(page, "Frames a second")).toHaveText(/^[1-9]/);
  await expect(count(page, "Surfaces culled")).toHaveText(/^\d{4}$/);
  await expect(count(page, "Property writes per frame")).toHaveText("0");
});

test("each switch changes the picture", async ({ game, page }) => {
  await open(game);
  await expect(page.getByLabel("Outlines")).toBeChecked();
  await page.getByLabel("Outlines").uncheck();
  await page.addStyleTag({ content: ".doom [data-pointed] * { border-image: none !important }" });
  // A layer that is painted again may be sampled a little differently, so the pictures need only be alike.
  const picture = async () =>
    brightnesses(await screenshotOf(page)).filter(
      (_, at) => at % 1000 < 600 && at > 1000 * 150 && at < 1000 * 380,
    );
  const whole = await picture();
  const changedShare = async () => {
    const changed = (await picture()).filter((value, at) => Math.abs(value - whole[at]) > 60);
    return changed.length / whole.length;
  };
  for (const name of ["Floors", "Ceilings", "Walls", "Sprites", "Light", "Textures", "Outlines"]) {
    await page.getByLabel(name).click();
    await expect.poll(changedShare, name).toBeGreaterThan(0.001);
    await page.getByLabel(name).click();
    await expect.poll(changedShare, name).toBeLessThan(0.0005);
  }
});

test("the sky has a switch", async ({ game, page }) => {
  await open(game, `${STILL}&x=2624&y=832&angle=180`);
  await expect(page.locator("doom-sky")).toHaveCount(1);
  await page.getByLabel("Sky").click();
  await expect(page.locator("doom-sky")).toHaveCount(0);
});

test("weaker culling mounts more, and CSS hides what is behind the camera", async ({ game, page }) => {
  await open(game);
  const walls = () => page.locator("doom-wall").count();
  for (const culling of ["Frustum", "None"]) {
    const before = await walls();
    await page.getByLabel("Culling", { exact: false }).first().selectOption(culling);
    await expect.poll(walls).toBeGreaterThan(before);
  }
  const hidden = () =>
    page
      .locator("doom-wall > doom-face")
      .evaluateAll((faces) => faces.filter((face) => getComputedStyle(face).visibility === "hidden").length);
  expect(await hidden()).toBe(0);
  await page.getByLabel("Culling", { exact: false }).first().selectOption("CSS");
  await expect.poll(hidden).toBeGreaterThan(50);
  expect(await hidden()).toBeLessThan((await walls()) - 50);
});

test("frozen culling keeps the same walls from outside, and closing the inspector undoes all", async ({
  game,
  page,
}) => {
  const lines = () =>
    page.locator("doom-wall").evaluateAll((walls) => walls.map((wall) => wall.dataset.line));
  await game.open(STILL);
  const usual = await screenshotOf(page);
  await game.pressInPanel("Show DOM");
  await page.getByText("Counts and switches").click();
  await game.frames(3);
  const seen = await lines();
  await page.getByLabel("Freeze culling").check();
  await game.frames(2);
  await game.pressInPanel("Spectator");
  await expect(page.locator("doom-ceiling")).toHaveCount(0);
  expect((await lines()).length).toBeGreaterThan(5);
  expect(seen).toEqual(expect.arrayContaining(await lines()));

  for (const name of ["Floors", "Textures"]) await page.getByLabel(name).uncheck();
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await lines()).filter((line) => !seen.includes(line))).not.toEqual([]);
  await game.pressInPanel("First person");
  await page.mouse.move(0, 300);
  await expect.poll(async () => difference(usual, await screenshotOf(page)).whole).toBeLessThan(0.005);
});

test("the surface under the pointer shows its live HTML, and the sheets' own rules", async ({
  game,
  page,
}) => {
  await open(game, "iwad=freedoom1.wad&map=E1M1&nomonsters=1&x=832&y=470&angle=90");
  const [html, css] = [listing(page, "HTML"), listing(page, "CSS")];
  await expect(html).toContainText(/<doom-door data-line="\d+" style=".*--bottom-z: .*<doom-face/);
  await expect(css).toContainText(/--length: hypot\(.*doom-face \{translate: /);

  await page.mouse.click(300, 100);
  await expect(page.getByText("Held.")).toBeVisible();
  const bottom = async () => Number((await html.textContent())?.match(/--bottom-z: (-?[\d.]+)/)?.[1]);
  const closed = await bottom();
  await page.evaluate(() => {
    const rules = [...(document.querySelector<HTMLStyleElement>(".doom > style")?.sheet?.cssRules ?? [])];
    const rule = rules.find(({ cssText }) => cssText.includes("--length: hypot")) as CSSStyleRule;
    rule.style.setProperty("--edited", "yes");
  });
  await expect(css).toContainText("--edited: yes;");
  await page.keyboard.press("Space");
  await expect.poll(bottom, { intervals: [30] }).toBeGreaterThan(closed);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 760 } });

  test("a tap chooses a surface", async ({ game, page }) => {
    await game.open(STILL);
    await (await game.panelButton("Show DOM")).tap();
    const picture = page.locator(".doom-picture");
    await picture.tap({ position: { x: 195, y: 4 } });
    await expect(listing(page, "HTML")).toContainText(/<doom-ceiling data-sector="\d+" style="--min-x: /);
    await expect(listing(page, "CSS")).toContainText(".doom doom-ceiling {");
  });
});
