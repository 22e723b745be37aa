// Making progress in a game, and finding it again.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { Keyboard, menu, restingPlace } from "./devices";
import { expect, type Game, type Place } from "./game";
import { leaveIntermission, useExit } from "./intermission";

/** Walks forwards a little, and returns where the player comes to rest. */
export async function walkForwards(game: Game): Promise<Place> {
  const start = await game.place();
  await game.hold("KeyW", ({ x, y }) => Math.hypot(x - start.x, y - start.y) > 8);
  return restingPlace(game);
}

export async function expectAt(game: Game, map: string, { x, y }: Pick<Place, "x" | "y">): Promise<void> {
  await expect(game.root).toHaveAttribute("data-map", map);
  await expect.poll(() => game.place()).toMatchObject({ x, y });
  await game.expectState("playing");
}

/** Leaves one of `serveRooms`' rooms by its exit. */
export async function finishRoom(game: Game): Promise<void> {
  const keyboard = new Keyboard(game);
  await keyboard.walk(({ x }) => x < 50);
  await useExit(game, keyboard);
  await leaveIntermission(game, keyboard);
  await game.expectState("playing");
}

export async function quickSave(game: Game): Promise<void> {
  await game.page.keyboard.press("F6");
  await expect(game.root.getByText("Quick save made.")).toBeAttached();
}

/** The menu's buttons whose names begin like this. */
export const menuButtons = (page: Page, start: string): Locator =>
  menu(page).getByRole("button", { name: new RegExp(`^${start}`) });

/** Presses a button, and returns the file that the browser then downloads. */
export async function downloadFrom(button: Locator): Promise<Buffer> {
  const [file] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFile(await file.path());
}

/** Counts the times that the page asks the browser to keep its storage. */
export async function watchPersistence(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    navigator.storage.persist = async () =>
      Reflect.set(window, "asked", (Reflect.get(window, "asked") ?? 0) + 1);
  });
  return () => page.evaluate(() => Reflect.get(window, "asked") ?? 0);
}
