// What the follow and spectator views draw, and the links that lead back to it.

import { cameraAtRest } from "../support/camera";
import { expect, test } from "../support/game";
import { colourAt, difference, screenshotOf } from "../support/screenshots";

test.use({
  viewport: { width: 640, height: 480 },
  reducedMotion: "reduce",
  permissions: ["clipboard-read", "clipboard-write"],
});

/** The level alone, without the hints and buttons that lie over it or beside it. */
async function picture(game) {
  await cameraAtRest(game);
  const content =
    "* { visibility: hidden } .doom-picture, .doom-picture * { visibility: visible !important }";
  const sheet = await game.page.addStyleTag({ content });
  const screenshot = await screenshotOf(game.page);
  await sheet.evaluate((element) => element.remove());
  return screenshot;
}

/** Opens the copied link in another tab, and expects the picture of this one there. */
async function expectSamePictureFromLink(game, state) {
  const { page } = game;
  // The button is in the drawer, which takes room from the picture, so both tabs have that open.
  const button = await game.panelButton("Copy link");
  const original = await picture(game);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button.click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe("");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const copy = new game.constructor(await page.context().newPage());
  await copy.page.goto(link);
  await copy.expectState(state);
  await copy.panelButton("Copy link");
  await expect.poll(async () => difference(original, await picture(copy)).whole, link).toBeLessThan(0.01);
  await copy.page.close();
  return original;
}

async function drag(page, x, y, button = "left") {
  await page.mouse.move(300, 200);
  await page.mouse.down({ button });
  await page.mouse.move(300 + x, 200 + y, { steps: 2 });
  await page.mouse.up({ button });
}

test("a copied link opens the same picture in each view", async ({ game, page }) => {
  await game.open("iwad=freedoom1.wad&map=E1M1&nomonsters=1&x=400&y=256&angle=0");
  await game.hold("ArrowLeft", ({ angle }) => angle > 0.5);
  const pictures = [await expectSamePictureFromLink(game, "playing")];

  await game.pressInPanel("Follow");
  await game.pressInPanel("Zoom out");
  pictures.push(await expectSamePictureFromLink(game, "playing"));

  await game.pressInPanel("Spectator");
  await game.pressInPanel("Landmarks");
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, -400);
  await drag(page, 30, 20);
  await drag(page, 90, -30, "right");
  pictures.push(await expectSamePictureFromLink(game, "playing"));

  expect(difference(pictures[0], pictures[1]).whole).toBeGreaterThan(0.1);
  expect(difference(pictures[1], pictures[2]).whole).toBeGreaterThan(0.1);
});

test("a demo keeps its camera through a seek and a step, and its link has the tic", async ({
  game,
  page,
}) => {
  await page.goto("play/?iwad=freedoom2.wad&demo=DEMO1&tic=300&paused=1&camera=track");
  await game.expectState("paused");
  await drag(page, 40, 30);
  const camera = await cameraAtRest(game);
  const before = await game.place();

  await page.getByLabel("Timeline").fill("500");
  await expect.poll(() => game.place()).not.toEqual(before);
  await page.getByRole("button", { name: "Step back" }).click();
  await expect(page.getByLabel("Timeline")).toHaveValue("499");
  expect(await cameraAtRest(game)).toEqual(camera);

  await game.pressInPanel("Centre on player");
  await expectSamePictureFromLink(game, "paused");
});

test("from afar the player has a bright marker, and the level stands on a backdrop", async ({ game }) => {
  await game.open("iwad=freedoom1.wad&map=E1M7&nomonsters=1&view=spectator&hud=0&still=1");
  const screenshot = await picture(game);
  const { x, y, width, height } = await game.root.locator('doom-marker[data-kind="player"]').boundingBox();
  let bright = 0;
  for (let row = Math.ceil(y); row < y + height; row++) {
    for (let column = Math.ceil(x); column < x + width; column++) {
      const [red, green] = colourAt(screenshot, column, row);
      bright += Number(green > 220 && red < 160);
    }
  }
  expect(bright).toBeGreaterThan(200);
  const [red, , blue] = colourAt(screenshot, 4, 240);
  expect(red).toBeGreaterThan(16);
  expect(blue).toBeGreaterThan(red);
});

test("from outside, a hit reddens only the edges of the picture", async ({ game, page }) => {
  await page.goto("play/?iwad=freedoom2.wad&demo=DEMO1&tic=252&still=1&hud=0&view=follow");
  await game.expectState("playing");
  await cameraAtRest(game);
  const hit = await screenshotOf(page);
  await page.addStyleTag({ content: "doom-flash { display: none }" });
  const plain = await screenshotOf(page);
  expect(colourAt(hit, 2, 240)[0] - colourAt(plain, 2, 240)[0]).toBeGreaterThan(20);
  for (const [x, y] of [
    [100, 100],
    [320, 240],
    [540, 380],
  ]) {
    expect(colourAt(hit, x, y)).toEqual(colourAt(plain, x, y));
  }
});
