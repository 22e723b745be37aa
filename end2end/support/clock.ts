import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { Game } from "./game";

/** Opens `/play` under a clock that only the test moves, so that a fight goes the same way on any machine. */
export async function openWithPausedClock(game: Game, query: string): Promise<void> {
  await game.page.clock.install({ time: 0 });
  await game.page.clock.pauseAt(1000);
  await game.page.goto(`play/?${query}`);
  await runUntil(game, "playing", 16);
}

/** Moves the clock in frames of `milliseconds` until the game is in `state`. */
export async function runUntil(game: Game, state: string, milliseconds: number): Promise<void> {
  while ((await game.root.getAttribute("data-state")) !== state)
    await game.page.clock.fastForward(milliseconds);
}

export async function holdFor(game: Game, key: string, milliseconds: number): Promise<void> {
  await game.page.keyboard.down(key);
  await game.page.clock.runFor(milliseconds);
  await game.page.keyboard.up(key);
}

/** Moves the page's fake clock on by a second, after a moment in which bytes that are on their way can arrive. */
export async function skipSecond(page: Page): Promise<void> {
  await sleep(50);
  await page.clock.fastForward(1000);
}
