import { holdFor, openWithPausedClock } from "../support/clock";
import { expect, test } from "../support/game";

test.use({ viewport: { width: 640, height: 480 } });

test("in a fight the status bar keeps its nodes, and swaps only to images that are loaded", async ({
  game,
  page,
}) => {
  await openWithPausedClock(game, "iwad=freedoom1.wad&map=E1M1&skill=5&x=816&y=380&angle=90");
  const log = await page.locator(".doom-screen").evaluateHandle((screen) => {
    const bar = screen.querySelector(".doom-status-bar");
    const images = () =>
      [...bar.querySelectorAll("*")].flatMap((node) => node.style.backgroundImage.match(/url\(.*?\)/g) ?? []);
    const loaded = new Set(images());
    const log = { replaced: new Set(), unloaded: new Set(), faces: new Set() };
    new MutationObserver((records) => {
      for (const { target, removedNodes } of records) {
        for (const { localName } of removedNodes) {
          const isNew = (node) => node.localName === localName && node.parentNode === target;
          const isReplaced = records.some(({ addedNodes }) => [...addedNodes].some(isNew));
          if (isReplaced && /^doom-(graphic|flash)$/.test(localName)) log.replaced.add(localName);
        }
      }
      for (const image of images()) if (!loaded.has(image)) log.unloaded.add(image);
      log.faces.add(bar.querySelector("[data-part=face] span + doom-graphic").style.cssText);
    }).observe(screen, { subtree: true, childList: true, attributes: true });
    return log;
  });
  await holdFor(game, "KeyF", 1000);
  while ((await game.status("health").textContent()) !== "Health 0%") await page.clock.fastForward(200);
  expect(await log.evaluate(({ faces }) => faces.size)).toBeGreaterThan(4);
  expect(await log.evaluate(({ replaced }) => [...replaced])).toEqual([]);
  expect(await log.evaluate(({ unloaded }) => unloaded.size)).toBe(0);
});
