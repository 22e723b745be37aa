import { expect, test } from "@playwright/test";
import type { BrowserWindow } from "./window";

/** What a player and a host's script can see of the game in a system browser. */
export function read(window: BrowserWindow) {
  return window.evaluate(() => {
    const root = document.querySelector<HTMLElement>(".doom");
    const player = (name: string) =>
      Number(root && getComputedStyle(root).getPropertyValue(`--player-${name}`));
    const ammo = root?.querySelector("[data-part=ammo]")?.textContent?.match(/\d+/);
    const { state, view } = root?.dataset ?? {};
    return {
      state,
      view,
      y: player("y"),
      ammo: Number(ammo),
      text: root?.querySelector(".doom-screen")?.textContent ?? "",
    };
  });
}

type Reading = Awaited<ReturnType<typeof read>>;

export async function until(window: BrowserWindow, isDone: (game: Reading) => boolean): Promise<void> {
  await expect(async () => {
    const game = await read(window);
    expect(isDone(game), JSON.stringify(game)).toBe(true);
  }).toPass({ intervals: [30], timeout: 30_000 });
}

/** Opens `/play` with this query, and waits for the first picture. */
export async function open(window: BrowserWindow, query: string): Promise<void> {
  await window.goto(`${test.info().project.use.baseURL}play/?${query}`);
  await until(window, ({ state }) => state === "playing");
}

export async function hold(
  window: BrowserWindow,
  key: string,
  isDone: (game: Reading) => boolean,
): Promise<void> {
  await window.key("keyDown", key);
  await until(window, isDone);
  await window.key("keyUp", key);
}

/** The game, once the player has stopped sliding. */
export async function atRest(window: BrowserWindow): Promise<Reading> {
  for (;;) {
    const before = await read(window);
    await window.evaluate(async () => {
      for (let frame = 0; frame < 15; frame++) await new Promise(requestAnimationFrame);
    });
    const after = await read(window);
    if (after.y === before.y && after.ammo === before.ammo) return after;
  }
}
