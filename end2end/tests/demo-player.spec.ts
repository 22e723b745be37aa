import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { demo, drop, room, wad } from "../support/files";
import { expect, type Game, test } from "../support/game";

test.use({ serviceWorkers: "block", viewport: { width: 800, height: 600 } });

const rooms = wad(...room("MAP01"), ...room("MAP02", { x: 300, special: 0 }));
/** Walks east and keeps pressing Use, which takes MAP01's exit and skips the tally. Then it circles. */
const run = demo(35 * 600, (tic) => [25, 0, tic > 700 ? 3 : 0, tic % 2 ? 2 : 0]);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const timeline = (page: Page) => page.getByRole("slider", { name: "Timeline" });

async function open(game: Game, files: Record<string, Buffer>): Promise<void> {
  await game.page.goto("./");
  await drop(game.page.getByRole("main"), files);
  await game.expectState("playing");
}

/** Moves a paused demo to this tic. Returns where the player then is. */
async function seek(game: Game, tic: number) {
  await timeline(game.page).fill(String(tic));
  await expect(game.page.getByText("Indexing")).toBeHidden();
  await game.frames(3);
  await game.expectState("paused");
  return game.place();
}

async function download(page: Page): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download demo").click()]);
  expect(file.suggestedFilename()).toBe("map01.lmp");
  return readFile(await file.path());
}

test("a demo pauses, steps and seeks in both directions, in any view", async ({ page, game }) => {
  await open(game, { "rooms.wad": rooms, "run.lmp": run });
  await button(page, "Pause").click();
  const late = await seek(game, 20_000);
  await expect(game.root).toHaveAttribute("data-map", "MAP02");
  await expect(game.root.getByRole("timer")).toHaveText("9:31.42 / 10:00");

  const early = await seek(game, 30);
  await expect(game.root).toHaveAttribute("data-map", "MAP01");
  await button(page, "Step forward").click();
  await expect.poll(async () => (await game.place()).x).toBeGreaterThan(early.x);
  await button(page, "Step back").click();
  await expect.poll(() => game.place()).toEqual(early);

  await button(page, "Follow").click();
  expect(await seek(game, 20_000)).toEqual(late);
  await page.getByLabel("Level", { exact: true }).selectOption({ index: 1 });
  await expect.poll(async () => (await game.place()).x).toBeCloseTo(300, -1);
  await timeline(page).fill(String(Number(await timeline(page).inputValue()) - 5));
  await expect(game.root).toHaveAttribute("data-map", "MAP01");
  await game.expectState("paused");
});

test("after a click on the panel, the timeline, a list or a notice, the game's keys work", async ({
  page,
  game,
}) => {
  await open(game, { "rooms.wad": rooms, "run.lmp": run });
  await button(page, "Pause").click();
  const clicks = {
    "a notice": () => page.locator(".doom-notices p").first().click(),
    "its button": () => button(page, "Dismiss").click(),
    "the timeline": () => timeline(page).click({ position: { x: 60, y: 14 } }),
    "a step": () => button(page, "Step forward").click(),
    "the sound": () => game.pressInPanel("Sound"),
    "a list that is left as it was": async () => {
      await page.getByLabel("Speed").dispatchEvent("pointerdown", { pointerType: "mouse" });
      await page.getByLabel("Speed").focus();
    },
  };
  for (const [what, click] of Object.entries(clicks)) {
    await click();
    await expect(page.getByText("Indexing")).toBeHidden();
    await game.frames(3);
    const shown = async () => [await timeline(page).inputValue(), await game.root.ariaSnapshot()];
    const before = await shown();
    await page.keyboard.press("Space");
    await game.frames(3);
    expect(await shown(), `Space after ${what}`).toEqual(before);
    for (const state of ["playing", "paused"]) {
      await page.keyboard.press("KeyP");
      await game.expectState(state);
    }
  }

  // A control that is reached without a click keeps the keys that work it, and no others.
  const start = Number(await timeline(page).inputValue());
  await timeline(page).press("ArrowRight");
  await expect(timeline(page)).toHaveValue(String(start + 5 * 35));
  await page.keyboard.press("KeyV");
  await expect(game.root).toHaveAttribute("data-view", "follow");
  await expect(timeline(page)).toBeFocused();
});

test("a co-operative demo is seen by either player", async ({ page, game }) => {
  await open(game, { "rooms.wad": rooms, "pair.lmp": demo(35 * 600, () => [0, 0, 0, 0], 2) });
  expect((await game.place()).y).toBe(512);
  await button(page, "Player 1").click();
  await expect(button(page, "Player 2")).toBeVisible();
  expect((await game.place()).y).toBe(612);
});

test("taking over plays on, and records the whole game", async ({ page, game }) => {
  await open(game, { "rooms.wad": rooms, "run.lmp": run });
  await button(page, "Pause").click();
  await seek(game, 30);
  await button(page, "Take over").click();
  await game.hold("KeyA", ({ y }) => y > 560);
  await button(page, "Stop").click();
  await expect(button(page, "Discard")).toBeVisible();
  const recording = await download(page);
  const taken = 13 + 30 * 4;
  expect(recording.subarray(0, taken)).toEqual(run.subarray(0, taken));
  expect(recording.subarray(taken).includes(256 - 24)).toBe(true);
});

test("a recording plays back to where the game stood", async ({ page, game }) => {
  await open(game, { "rooms.wad": rooms });
  await game.pressInPanel("Restart and record");
  await game.hold("ArrowLeft", ({ angle }) => angle > 0.2);
  await game.hold("KeyW", ({ x, y }) => Math.hypot(x - 128, y - 512) > 40);
  const hasStopped = async () => {
    const before = await game.place();
    await game.frames(15);
    return JSON.stringify(before) === JSON.stringify(await game.place());
  };
  await expect.poll(hasStopped).toBe(true);
  const end = await game.place();

  await drop(game.root, { "mine.lmp": await download(page) });
  await expect(timeline(page)).toBeVisible();
  await game.expectState("paused");
  await expect.poll(() => game.place()).toEqual(end);
});
