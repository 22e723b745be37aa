import { skipSecond } from "../support/clock";
import { Keyboard } from "../support/devices";
import type { FaultyServer } from "../support/faulty-server";
import { test } from "../support/faulty-test";
import { room, wad } from "../support/files";
import { expect, type Game } from "../support/game";
import { passTallyUntil } from "../support/intermission";

test.use({ viewport: { width: 480, height: 360 } });
// The clock runs as usual, and the tests skip the waits for a silent server.
test.beforeEach(({ page }) => page.clock.install());

const FIRST_SILENCE_LIMIT_MS = 6000;
const PIECES = /\.bin$/;
const pieces = (server: FaultyServer) => server.requests.filter((path) => PIECES.test(path));

/** Starts before E1M1's exit, with 200 bullets. */
async function openAtExit(game: Game, server: FaultyServer): Promise<void> {
  await game.page.goto(`${server.url}play/?map=E1M1&nomonsters=1&x=-360&y=1280&angle=180`);
  await game.expectState("playing");
}

async function leaveLevel(game: Game, state: string): Promise<void> {
  await game.page.keyboard.type("idfa");
  const keyboard = new Keyboard(game);
  await keyboard.use();
  await passTallyUntil(game, keyboard, `[data-state="${state}"]`);
}

async function runUntilAlert({ page }: Game): Promise<void> {
  while ((await page.getByRole("alert").count()) === 0) await skipSecond(page);
}

async function expectNextLevel(game: Game): Promise<void> {
  await expect(game.root).not.toHaveAttribute("data-state", /error|loading/);
  await passTallyUntil(game, new Keyboard(game), '[data-map="E1M2"]');
  await game.expectState("playing");
  await expect(game.status("ammo")).toHaveText("Ammunition 200");
}

test("a stalled download shows, is then reported, and the game goes on afterwards", async ({
  game,
  page,
  server,
}) => {
  await openAtExit(game, server);
  server.fail(PIECES, "stall");
  await leaveLevel(game, "loading");
  await expect(page.getByText("Waiting for the network…")).toBeVisible();
  await runUntilAlert(game);
  await expect(page.getByRole("alert")).toContainText(".bin: the server does not answer");
  server.clearFaults();
  await page.getByRole("button", { name: "Try again" }).click();
  await expectNextLevel(game);
  await expect(page.getByText("Waiting for the network…")).toBeHidden();
});

test("a piece that keeps stalling does not stop the prefetching of the others", async ({ game, server }) => {
  await openAtExit(game, server);
  server.fail(PIECES, "stall", 1);
  const before = pieces(server).length;
  while (pieces(server).length === before) await skipSecond(game.page);
  server.fail(new RegExp(pieces(server)[before]), "stall");
  while (new Set(pieces(server).slice(before)).size <= 5) await skipSecond(game.page);
});

test("an index and a piece that stall once are fetched again", async ({ game, page, server }) => {
  server.fail(PIECES, "stall", 1);
  server.fail(/\.pack$/, "stall", 1);
  await page.goto(`${server.url}play/?map=E1M1`);
  for (const file of [/\.pack$/, PIECES]) {
    await expect.poll(() => server.requests.some((path) => file.test(path))).toBe(true);
    await page.clock.fastForward(FIRST_SILENCE_LIMIT_MS);
  }
  await game.expectState("playing");
});

for (const fault of ["cut", "html", 503] as const) {
  test(`an index and a piece that meet "${fault}" once are fetched again`, async ({ game, server }) => {
    server.fail(PIECES, fault, 1);
    server.fail(/\.pack$/, fault, 1);
    await game.page.goto(`${server.url}play/?map=E1M1`);
    await game.expectState("playing");
  });
}

test("a wad= server that never answers is reported, and one that is only slow is waited for", async ({
  game,
  page,
  server,
}) => {
  server.put("far.wad", wad(...room("MAP01", { x: 300 })));
  server.fail(/far\.wad$/, "hang");
  await page.goto(`play/?wad=${server.url}far.wad`);
  await page.getByRole("button", { name: "Download and play" }).click();
  await runUntilAlert(game);
  await expect(page.getByRole("alert")).toContainText("far.wad: the server does not answer");
  server.clearFaults();
  server.passSecond = () => skipSecond(page);
  server.fail(/far\.wad$/, "slow");
  await page.getByRole("button", { name: "Try again" }).click();
  await game.expectState("playing");
  expect(server.requests).toHaveLength(3);
});

test("a tab whose pieces are gone offers a reload, which keeps the game", async ({ game, page, server }) => {
  await openAtExit(game, server);
  server.fail(PIECES, 404);
  await leaveLevel(game, "error");
  await expect(page.getByRole("alert")).toContainText("The site may have been updated");
  server.clearFaults();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await expectNextLevel(game);
});
