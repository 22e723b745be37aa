// Leaving a level, with one press for each screen.

import type { Locator } from "@playwright/test";
import type { Device } from "./devices";
import { expect, type Game } from "./game";

/** The intermission's text for screen readers, once it has counted every figure. */
const completeTally = (game: Game): Locator => game.root.getByText(/ finished\..* Time \d/);

/** Presses the exit switch that the player stands before. */
export async function useExit(game: Game, device: Device): Promise<void> {
  await device.use();
  await game.expectState("intermission");
}

/** Goes from a tally that has just begun to the next level or to the finale. */
export async function leaveIntermission(game: Game, device: Device): Promise<void> {
  // Presses in two tics in a row would be one long press.
  await game.tics(2);
  // This completes the tally, which would count for over five seconds.
  await device.use();
  await expect(completeTally(game)).toBeAttached();
  await game.tics(2);
  const hasEpisodeMap = (await game.root.getAttribute("data-map"))?.startsWith("E");
  await device.use();
  await expect(completeTally(game)).toHaveCount(0);
  if (hasEpisodeMap) {
    await game.tics(2);
    await device.use();
  }
}

/**
 * Moves the page's fake clock until the root element matches `selector`, and leaves the tally if that comes first.
 * Which downloads a failing server stops decides whether the game halts before the tally or after it.
 */
export async function passTallyUntil(game: Game, device: Device, selector: string): Promise<void> {
  const goal = game.root.and(game.page.locator(selector));
  const runUntilFound = async (locator: Locator) => {
    while ((await locator.count()) === 0) await game.page.clock.fastForward(200);
  };
  await runUntilFound(goal.or(completeTally(game)));
  if ((await goal.count()) === 0) await device.use();
  await runUntilFound(goal);
}
