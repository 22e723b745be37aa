import { Keyboard } from "../support/devices";
import { type FaultyServer, serveFaulty } from "../support/faulty-server";
import { room, wad } from "../support/files";
import { test as base, expect, type Game } from "../support/game";
import { passTallyUntil } from "../support/intermission";

const test = base.extend<{ server: FaultyServer }>({
  server: async ({ baseURL }, use) => {
    const server = await serveFaulty(baseURL);
    await use(server);
    server.stop();
  },
});
test.use({ viewport: { width: 640, height: 480 } });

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
  await expect(page.getByRole("alert")).toContainText(/\.bin: the server does not answer/, {
    timeout: 60_000,
  });
  server.clearFaults();
  await page.getByRole("button", { name: "Try again" }).click();
  await expectNextLevel(game);
  await expect(page.getByText("Waiting for the network…")).toBeHidden();
});

test("a piece that keeps stalling does not stop the prefetching of the others", async ({ game, server }) => {
  await openAtExit(game, server);
  server.fail(PIECES, "stall", 1);
  const before = pieces(server).length;
  await expect.poll(() => pieces(server).length).toBeGreaterThan(before);
  server.fail(new RegExp(pieces(server)[before]), "stall");
  await expect.poll(() => new Set(pieces(server).slice(before)).size).toBeGreaterThan(5);
});

for (const fault of ["stall", "cut", "html", 503] as const) {
  test(`a piece and an index that meet "${fault}" once are fetched again`, async ({ game, server }) => {
    server.fail(PIECES, fault, 1);
    server.fail(/\.pack$/, fault, 1);
    await game.page.goto(`${server.url}play/?map=E1M1`);
    await game.expectState("playing", 60_000);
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
  await expect(page.getByRole("alert")).toContainText("far.wad: the server does not answer");
  server.clearFaults();
  server.trickleSeconds = 8;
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
