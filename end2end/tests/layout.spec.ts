import { menu } from "../support/devices";
import { demo, drop, room, wad } from "../support/files";
import { expect, type Game, test } from "../support/game";
import { layoutOf } from "../support/layout";

test.use({ hasTouch: true, reducedMotion: "reduce" });

const SIZES = [
  [320, 568],
  [390, 664],
  [844, 290],
  [800, 500],
  [1280, 720],
];
const PANEL = ["First person", "Follow", "Spectator", "Show DOM", "More"];
const STATUS = ["health", "ammo"];
const TOUCH = ["Stick to move with", "Menu", "Map", "Previous weapon", "Next weapon", "Use", "Fire"];
const MAP = ["Track the player", "Zoom the map out", "Zoom the map in", "Grid", "Clear the marks"];
const RECORDING = ["Download demo", "Stop"];
const DEMO = ["Timeline", "Play", "Step back", "Step forward", "Speed", "Level", "Take over", "Dismiss"];

/** The player stands before the exit. */
const rooms = wad(...room("E1M1", { x: 990 }), ...room("E1M2", { special: 0 }));
const run = demo(35 * 600, (tic) => [0, 0, 0, tic % 2 ? 2 : 0]);

/** Goes through the sizes. At each, these parts must show, and no part may cover another. */
async function expectUncovered(game: Game, state: string, parts: string[]): Promise<void> {
  for (const [width, height] of SIZES) {
    await game.page.setViewportSize({ width, height });
    await game.root.evaluate((root) => root.scrollIntoView());
    const { shown, faults } = await layoutOf(game);
    const missing = [...PANEL, ...parts].filter((part) => !shown.some((name) => name.startsWith(part)));
    expect.soft({ missing, faults }, `${state} at ${width}x${height}`).toEqual({ missing: [], faults: [] });
  }
}

/** Brings back the touch controls, which a key has sent away, without ending a pause. */
async function touch(game: Game): Promise<void> {
  await game.root.dispatchEvent("pointerdown", { pointerType: "touch" });
  await expect(game.root.getByRole("group", { name: "Touch controls" })).toBeVisible();
}

for (const [place, path] of [
  ["on /play", "play/?iwad=freedoom1.wad&map=E1M1"],
  ["embedded", "embed/"],
]) {
  test(`${place}, nothing is covered at any size`, async ({ game, page }) => {
    await page.goto(path);
    await game.expectState("playing");
    await expectUncovered(game, "the start", [...TOUCH, ...STATUS, "Tap to play"]);
    await drop(game.root, { "rooms.wad": rooms });
    await expect.poll(async () => (await game.place()).x).toBe(990);
    await game.expectState("playing");

    // A pause keeps the message up.
    await game.root.focus();
    await page.keyboard.type("idmypos");
    await page.keyboard.press("KeyM");
    await page.keyboard.press("KeyP");
    await game.expectState("paused");
    await expectUncovered(game, "the automap by mouse", [...MAP, ...STATUS, "message"]);
    await touch(game);
    await expectUncovered(game, "the automap", [...MAP, ...TOUCH, ...STATUS, "message"]);
    await page.keyboard.press("KeyM");
    await page.keyboard.type("idmypos");
    await page.keyboard.press("KeyP");
    await game.expectState("paused");
    await touch(game);
    await expectUncovered(game, "play", [...TOUCH, ...STATUS, "message"]);

    await game.pressInPanel("Spectator");
    await game.panelButton("Copy link");
    await expectUncovered(game, "the drawer", [...STATUS, "Orbit"]);
    await game.pressInPanel("Show DOM");
    await expectUncovered(game, "the inspector", [...STATUS, "Counts and switches"]);
    await game.pressInPanel("Show DOM");
    await game.pressInPanel("First person");
    await game.pressInPanel("Menu");
    await expectUncovered(game, "the menu", [...STATUS, "New game", "Close"]);
    await page.keyboard.press("Escape");

    await game.pressInPanel("Restart and record");
    const stop = page.getByRole("button", { name: "Stop" });
    await expect(stop.or(menu(page))).toBeVisible();
    if (await menu(page).isVisible()) await menu(page).getByRole("button", { name: "Yes" }).click();
    await expect(stop).toBeVisible();
    await touch(game);
    await expectUncovered(game, "a recording", [...RECORDING, ...TOUCH, ...STATUS]);
    await game.hold("Space", async () => (await game.root.locator("doom-image").count()) > 0);
    await touch(game);
    await expectUncovered(game, "the tally", [...RECORDING, "Menu", "Use", "tally"]);

    await drop(game.root, { "run.lmp": run });
    await page.getByLabel("Level", { exact: true }).selectOption({ index: 1 });
    await expect(game.root).toHaveAttribute("data-map", "E1M2");
    await page.getByRole("button", { name: "Pause" }).click();
    await game.expectState("paused");
    await expectUncovered(game, "a demo", [...DEMO, ...STATUS]);

    // The check can fail.
    await page.addStyleTag({ content: ".doom .doom-demo-bar { translate: 0 -50px }" });
    expect((await layoutOf(game)).faults).toContain("health overlaps Timeline");
    await page.addStyleTag({ content: ".doom .doom-panel { translate: 30px }" });
    expect((await layoutOf(game)).faults).toContain("More is cut off");
  });
}
