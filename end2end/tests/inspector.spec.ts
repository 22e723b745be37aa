import { expect, test } from "../support/game";
import { brightnesses, screenshotOf } from "../support/screenshots";

test.use({ viewport: { width: 800, height: 600 }, reducedMotion: "reduce" });

test.beforeEach(async ({ game, page }) => {
  await game.open("iwad=freedoom1.wad&map=E1M1&still=1");
  await page.getByRole("button", { name: "Inspector" }).click();
});

const count = (page, name) => page.locator(`dt:text-is("${name}") + dd`);

test("its counts are those of the page", async ({ page }) => {
  const nodes = await page.locator(".doom-picture *").count();
  await expect(count(page, "Nodes mounted")).toHaveText(String(nodes));
  await expect(count(page, "Frames a second")).toHaveText(/^[1-9]/);
  await expect(count(page, "Surfaces culled")).toHaveText(/^\d{4}$/);
  await expect(count(page, "Property writes per frame")).toHaveText("0");
});

test("each switch changes the picture", async ({ page }) => {
  // A layer that is painted again may be sampled a little differently, so the pictures need only be alike.
  const picture = async () =>
    brightnesses(await screenshotOf(page)).filter((_, at) => at % 800 < 500 && at < 800 * 480);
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
  await game.open("iwad=freedoom1.wad&map=E1M1&still=1&x=2624&y=832&angle=180");
  await page.getByRole("button", { name: "Inspector" }).click();
  await expect(page.locator("doom-sky")).toHaveCount(1);
  await page.getByLabel("Sky").click();
  await expect(page.locator("doom-sky")).toHaveCount(0);
});

test("weaker culling mounts more, and CSS hides what is behind the camera", async ({ page }) => {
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

test("frozen culling keeps the same walls when the camera flies out", async ({ game, page }) => {
  const lines = () =>
    page.locator("doom-wall").evaluateAll((walls) => walls.map((wall) => wall.dataset.line));
  const seen = await lines();
  await page.getByLabel("Freeze culling").check();
  await game.frames(2);
  await page.getByRole("button", { name: "Spectator" }).click();
  await expect(page.locator("doom-ceiling")).toHaveCount(0);
  expect((await lines()).length).toBeGreaterThan(5);
  expect(seen).toEqual(expect.arrayContaining(await lines()));
});

test("pointing at a surface shows its element", async ({ page }) => {
  await page.mouse.move(300, 450);
  await expect(page.locator(".doom-inspector pre")).toContainText(
    /<doom-floor data-sector="\d+">\s+--min-x: /,
  );
  await page.mouse.move(20, 230);
  await expect(page.locator(".doom-inspector pre")).toContainText(/<doom-wall data-line="\d+">.*--top-z: /s);
});
