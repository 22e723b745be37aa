import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, type Page, test } from "@playwright/test";
import { exportPage } from "../support/tool.js";

test.use({ javaScriptEnabled: false, viewport: { width: 960, height: 540 }, hasTouch: true });

const CITY = fileURLToPath(new URL("../../crates/grid/src/samples/city.txt", import.meta.url));
const [NORTH, EAST, SOUTH, WEST] = [0, 2, 4, 6];
/** A grid level whose start faces east, the only way out. */
const CORRIDOR = ["######", "#P.D.#", "####.#", "######"].join("\n");

async function open(page: Page, iwad: string, ...flags: string[]) {
  await page.goto(exportPage(test.info().outputPath("page.html"), iwad, ...flags));
}

async function openGrid(page: Page, text: string) {
  const file = test.info().outputPath("level.txt");
  writeFileSync(file, text);
  await open(page, "freedoom2.wad", "--file", file);
}

const pose = (page: Page) =>
  page.locator("main").evaluate((main) => {
    const style = getComputedStyle(main);
    return ["--eye-x", "--eye-y", "--facing"].map((name) => Number(style.getPropertyValue(name)));
  });

/** Gives a function that says how many cells east and north of here the visitor is, and which way he faces. */
async function tracker(page: Page) {
  const [startX, startY] = await pose(page);
  return async () => {
    const [x, y, facing] = await pose(page);
    return [(x - startX) / 64, (y - startY) / 64, facing];
  };
}

const step = (page: Page, direction: number) => page.locator(`:checked + nav [style="--way:${direction}"]`);
const turn = (page: Page, side: string) => page.locator(`:checked + nav [title="Turn ${side}"]`);

test("a visitor walks through an open door by mouse and touch, and no wall lets him through", async ({
  page,
}) => {
  await openGrid(page, CORRIDOR);
  const where = await tracker(page);
  expect(await where()).toEqual([0, 0, EAST]);
  await expect(page.locator(":checked + nav [style]")).toHaveCount(1);
  const first = await page.screenshot();

  for (let cell = 0; cell < 3; cell++) await step(page, EAST).click();
  await expect(step(page, EAST)).toHaveCount(0);
  await expect(step(page, NORTH)).toHaveCount(0);
  await turn(page, "right").tap();
  await turn(page, "right").tap();
  const ahead = await step(page, SOUTH).boundingBox();
  const right = await step(page, WEST).boundingBox();
  expect(ahead?.y).toBeLessThan(right?.y ?? 0);
  expect(ahead?.x).toBeLessThan(right?.x ?? 0);
  await step(page, SOUTH).tap();
  expect(await where()).toEqual([3, -1, SOUTH]);
  expect((await page.screenshot()).equals(first)).toBe(false);

  await page.getByRole("button", { name: "Restart" }).click();
  expect(await where()).toEqual([0, 0, EAST]);
});

test("the keyboard walks, turns, zooms and looks from above", async ({ page }) => {
  await openGrid(page, CORRIDOR);
  const where = await tracker(page);
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab ArrowUp ArrowUp ArrowUp");
  expect(await where()).toEqual([3, 0, EAST]);
  await press("ArrowUp ArrowDown");
  expect(await where()).toEqual([3, 0, EAST]);
  await press("Tab ArrowRight ArrowRight Shift+Tab ArrowUp");
  expect(await where()).toEqual([3, -1, SOUTH]);

  const focal = () =>
    page.locator("doom-view").evaluate((view) => getComputedStyle(view).getPropertyValue("--focal"));
  expect(await focal()).toBe("360px");
  await press("Tab Tab ArrowRight");
  expect(await focal()).toBe("720px");
  await expect(page.locator("doom-visitor")).toBeHidden();
  await press("Tab Space");
  await expect(page.locator("doom-visitor")).toBeInViewport();
  await expect(page.locator("doom-view")).toBeHidden();
});

/** Runs in the page: casts rays along the horizon, and compares the first wall of each with the one on top. */
function lookAround(stride: number) {
  const read = (style: CSSStyleDeclaration, names: string) =>
    names.split(" ").map((name) => Number(style.getPropertyValue(`--${name}`)));
  const elements = [...document.querySelectorAll<HTMLElement>("doom-wall")];
  const walls = new Map(
    elements.map((wall) => [wall as Element, read(wall.style, "x1 y1 x2 y2 bottom top")]),
  );
  for (const wall of elements) wall.style.pointerEvents = "auto";
  const seen = { rays: 0, wrong: [] as string[], shown: 0, total: 0 };
  const stops = [...document.querySelectorAll<HTMLElement>("[name=stop]")];
  for (const [index, stop] of stops.filter((_, index) => index % stride === 0).entries()) {
    stop.click();
    document.getElementById(`face${index % 8}`)?.click();
    const [x, y, z, facing] = read(
      getComputedStyle(elements[0].closest("main") ?? stop),
      "eye-x eye-y eye-z facing",
    );
    const ahead = (facing * Math.PI) / 4;
    for (let column = 7; column < 960; column += 59) {
      const bearing = ahead + Math.atan((column - 480) / 360);
      const dx = Math.sin(bearing);
      const dy = Math.cos(bearing);
      const distanceTo = ([x1, y1, x2, y2, bottom, top]: number[], margin: number) => {
        const across = (x2 - x1) * dy - (y2 - y1) * dx;
        const along = ((x - x1) * dy - (y - y1) * dx) / across;
        const distance = ((y1 - y) * (x2 - x1) - (x1 - x) * (y2 - y1)) / across;
        const slack = margin / Math.hypot(x2 - x1, y2 - y1);
        const isHit = across > 0 && along > -slack && along < 1 + slack && distance > 0;
        return isHit && bottom - margin < z && z < top + margin ? distance : Infinity;
      };
      const first = [...walls.values()].reduce((a, b) => (distanceTo(b, -2) < distanceTo(a, -2) ? b : a));
      const nearest = distanceTo(first, -2);
      // Hit testing misses a wall that reaches behind the camera, though it is painted.
      const isAhead = (end: number) =>
        (first[end] - x) * Math.sin(ahead) + (first[end + 1] - y) * Math.cos(ahead) > 0;
      if (nearest === Infinity || ![0, 2].every(isAhead)) continue;
      const painted = walls.get(document.elementFromPoint(column, 270) ?? document.body);
      seen.rays++;
      if (!painted || distanceTo(painted, 8) > nearest + 8) seen.wrong.push(`${stop.id} ${facing} ${column}`);
    }
    seen.shown += elements.filter((wall) => wall.checkVisibility()).length;
    seen.total += elements.length;
  }
  return seen;
}

test("all over E1M1 the nearest wall is on top, and most are hidden", async ({ page }) => {
  await open(page, "freedoom1.wad", "--map", "E1M1");
  const { rays, wrong, shown, total } = await page.evaluate(lookAround, 29);
  expect(rays).toBeGreaterThan(400);
  expect(wrong).toEqual([]);
  expect(shown / total).toBeLessThan(0.15);
});

/** The totals as a screen reader gets them, since the DOM does not have the values of counters. */
async function totals(page: Page): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const texts = nodes.filter(({ role }) => role?.value === "StaticText").map(({ name }) => name?.value);
  return (texts.join("").match(/People (\d+)\s*Jobs (\d+)/) ?? []).slice(1).map(Number);
}

test("rebuilding a block changes the building, the totals and the map of what is short", async ({ page }) => {
  await open(page, "freedoom2.wad", "--file", CITY);
  const count = (kind: string) => page.locator(`input.${kind}:checked`).count();
  const houses = await count("House");
  const offices = await count("Office");
  const parks = await count("Park");
  const people = 40 * houses;
  const jobs = 80 * offices + 5 * parks;
  expect(await totals(page)).toEqual([people, jobs]);

  const block = page.getByRole("radiogroup", { name: "Block 10", exact: true });
  const standing = () =>
    page
      .locator("doom-building[class^=lot9-]")
      .evaluateAll((all) => [
        ...new Set(all.filter((one) => one.checkVisibility()).map((one) => one.className)),
      ]);
  const corner = (await block.boundingBox()) ?? { x: 0, y: 0 };
  const beside = () => page.screenshot({ clip: { x: corner.x - 6, y: corner.y - 6, width: 4, height: 4 } });
  const before = await beside();
  expect(await standing()).toEqual(["lot9-house"]);

  await block.getByText("House").click();
  expect(await totals(page)).toEqual([people - 40, jobs + 80]);
  expect(await standing()).toEqual(["lot9-office"]);
  expect((await beside()).equals(before)).toBe(false);

  await block.getByRole("radio", { name: "Office" }).press("ArrowRight");
  expect(await totals(page)).toEqual([people - 40, jobs + 5]);
});

test("on an upright phone, a city's street, plan and controls are whole and apart", async ({ page }) => {
  await open(page, "freedoom2.wad", "--file", CITY);
  for (const [width, height] of [
    [390, 664],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    const edges = (selector: string) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const [[street], [plan], [totals]] = await Promise.all(
      ["doom-view", "doom-plan", "doom-totals"].map(edges),
    );
    const controls = await edges(":checked + nav label");
    expect(street.height).toBeGreaterThan(height / 3);
    expect(Math.min(plan.top, totals.top)).toBeGreaterThanOrEqual(street.bottom - 1);
    expect(totals.left).toBeGreaterThanOrEqual(plan.right - 1);
    expect(Math.min(...controls.map(({ top }) => top))).toBeGreaterThanOrEqual(plan.bottom - 1);
    await expect(page.getByRole("button", { name: "Restart" })).toBeInViewport({ ratio: 1 });
  }
});
