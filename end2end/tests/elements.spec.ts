import type { Locator } from "@playwright/test";
import { holdFor, openWithPausedClock } from "../support/clock";
import { expect, test } from "../support/game";

const E1M1 = "iwad=freedoom1.wad&map=E1M1&nomonsters=1";

test.use({ viewport: { width: 480, height: 360 } });

/** The number in one of an element's own custom properties. */
function numberIn(element: Locator, property: string): Promise<number> {
  return element.evaluate((node, name) => Number.parseFloat(node.style.getPropertyValue(name)), property);
}

test("a door is found by its element, and its lower edge rises as it opens", async ({ game, page }) => {
  await openWithPausedClock(game, `${E1M1}&x=832&y=460&angle=90`);
  const door = page.locator("doom-door");
  await expect(door).toHaveAttribute("data-line", "577");
  expect(await numberIn(door, "--bottom-z")).toBe(-128);

  await page.clock.runFor(100);
  await holdFor(game, "Space", 500);
  expect(await numberIn(door.first(), "--bottom-z")).toBeGreaterThan(-110);
  expect(await numberIn(door.first(), "--top-z")).toBe(0);
});

test("a rocket is found by its element, and its position follows its flight", async ({ game, page }) => {
  await openWithPausedClock(game, E1M1);
  await expect(page.locator("doom-projectile")).toHaveCount(0);
  await page.keyboard.type("idkfa");
  await page.clock.runFor(100);
  await holdFor(game, "Digit5", 1500);

  // The launcher fires eight tics after the key goes down, and the player faces east.
  await holdFor(game, "KeyF", 340);
  const rocket = page.locator('doom-projectile[data-kind="rocket"]').first();
  const before = await numberIn(rocket, "--x");
  await page.clock.runFor(100);
  expect(await numberIn(rocket, "--x")).toBeGreaterThan(before + 40);
  await expect(page.locator('doom-thing[data-kind="rocket"]')).toHaveCount(0);
});
