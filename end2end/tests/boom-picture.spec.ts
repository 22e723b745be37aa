// What Boom adds to the picture, beside the frames of another engine that the scene's own tests use.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/game";
import { difference, screenshotOf } from "../support/screenshots";

test.use({ viewport: { width: 640, height: 480 } });

const read = (name: string) =>
  readFileSync(new URL(`../../crates/scene/tests/picture/frames/${name}`, import.meta.url));

test("fog under water, translucent walls and three skies look as they should", async ({ game, page }) => {
  await page.route(/\/boom\.wad$/, (route) => route.fulfill({ body: read("boom.wad") }));
  const frames = await page.context().newPage();
  await game.open("iwad=freedoom2.wad&wad=boom.wad&map=MAP03&hud=0");
  await page.addStyleTag({ content: ".doom-hints, doom-weapon { display: none !important }" });
  for (const [map, name] of [
    ["03", "fog"],
    ["06", "translucent"],
    ["07", "skies"],
  ]) {
    const source = `data:image/png;base64,${read(`boom-${name}.png`).toString("base64")}`;
    await frames.setContent(
      `<img src="${source}" style="position: fixed; inset: 0; width: 100%; height: 100%">`,
    );
    const wanted = await screenshotOf(frames);
    await page.keyboard.type(`idclev${map}`);
    await expect
      .poll(async () => difference(wanted, await screenshotOf(page)).whole, name)
      .toBeLessThan(0.04);
  }
});
