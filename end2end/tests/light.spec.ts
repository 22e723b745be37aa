import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { demo, room, wad } from "../support/files";
import { expect, test } from "../support/game";

test.use({ viewport: { width: 640, height: 480 } });

const frame = (name: string) =>
  readFileSync(new URL(`../../crates/scene/tests/picture/frames/${name}.png`, import.meta.url));

/** The mean colours of a picture, in a grid of 20 by 10. */
function colours(page: Page, png: Buffer): Promise<number[][]> {
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const [width, height] = [image.width / 20, image.height / 10];
      return Array.from({ length: 200 }, (_, cell) => {
        const { data } = context.getImageData(
          (cell % 20) * width,
          Math.floor(cell / 20) * height,
          width,
          height,
        );
        const sums = [0, 0, 0, 0];
        for (const [index, value] of data.entries()) sums[index % 4] += value;
        return sums.slice(0, 3).map((sum) => sum / width / height);
      });
    },
    [...png],
  );
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b);

for (const [name, map] of [
  ["fd2-map03-b", "MAP03"],
  ["untextured-step", "MAP25"],
]) {
  test(`${name} is as bright as in the original, near and far`, async ({ game, page }) => {
    const rows = readFileSync(
      new URL("../../crates/scene/tests/picture/frames/frames.tsv", import.meta.url),
      "utf8",
    ).split("\n");
    const [x, y, angle] = rows
      .find((row) => row.startsWith(name))
      .split("\t")
      .slice(4);
    await game.open(`map=${map}&x=${x}&y=${y}&angle=${angle}&hud=0&still=1`);
    const wanted = await colours(page, frame(name));
    const got = await colours(page, await page.screenshot());
    const error = sum(wanted.map((colour, cell) => Math.abs(sum(colour) - sum(got[cell]))));
    expect(error / sum(wanted.flat())).toBeLessThan(0.07);
  });
}

for (const map of ["E2M2", "MAP12"]) {
  test(`a warm lamp does not turn the blue floor of ${map} magenta`, async ({ game, page }) => {
    await game.open(`map=${map}&look=enhanced&hud=0&still=1`);
    await expect(page.locator("doom-floor doom-light:not([style*='url'])")).toHaveCount(0);
    const floor = (await colours(page, await page.screenshot())).slice(140);
    const blue = floor.filter(([, green, blue]) => blue > 25 && blue > 2 * green);
    expect(blue.length).toBeGreaterThan(1);
    expect(blue.filter(([red, green]) => red > green + 4)).toEqual([]);
  });
}

test("tic= shows a demo after that tic, and is not playing before", async ({ game, page }) => {
  // The player turns a quarter in tic 500, and again in the last.
  const turns = demo(900, (tic) => [0, 0, tic === 500 || tic === 899 ? 64 : 0, 0]);
  await page.route("**/turns.lmp", (route) => route.fulfill({ body: turns }));
  await page.route("**/room.wad", (route) => route.fulfill({ body: wad(...room("MAP01")) }));
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const root = document.querySelector('.doom[data-state="playing"]');
      if (root) window.firstAngle ??= Number(getComputedStyle(root).getPropertyValue("--player-angle"));
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  });
  for (const [tic, quarters] of [
    [0, 0],
    [499, 0],
    [500, 1],
    [899, 2],
  ]) {
    await game.open(`wad=room.wad&demo=turns.lmp&tic=${tic}&still=1`);
    expect(await page.evaluate(() => window.firstAngle)).toBeCloseTo((quarters * Math.PI) / 2);
  }
  await page.goto("play/?wad=room.wad&demo=turns.lmp&tic=900");
  await expect(page.getByRole("alert")).toHaveText("turns.lmp: has no tic 900; its last is 899");
});
