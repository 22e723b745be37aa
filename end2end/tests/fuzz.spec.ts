import { type Lump, room, wad, words } from "../support/files";
import { expect, type Game, test } from "../support/game";
import { screenshotOf } from "../support/screenshots";
import { expectShimmer, type Viewer } from "../support/shimmer";

const SPECTRE = 58;
const SPRITE = "doom-thing.doom-fuzzy > doom-face";

test.use({ viewport: { width: 640, height: 480 }, reducedMotion: "reduce" });

/** Opens a room with these things in it, where the player faces east. */
async function openRoom(game: Game, things: number[], query: string): Promise<Viewer> {
  const { page } = game;
  const placed: Lump = ["THINGS", words(448, 512, 0, 1, 7, ...things)];
  const body = wad(...room("E1M1").map((lump) => (lump[0] === "THINGS" ? placed : lump)));
  await page.route(/\/room\.wad$/, (route) => route.fulfill({ body }));
  await game.open(`iwad=freedoom1.wad&wad=room.wad&${query}`);
  return { evaluate: (script, text) => page.evaluate(script, text), screenshot: () => screenshotOf(page) };
}

for (const look of ["classic", "enhanced"]) {
  for (const view of ["first", "follow", "spectator"]) {
    test(`a spectre shimmers within its outline: ${view}, ${look}`, async ({ game }) => {
      const query = `view=${view}&look=${look}&hud=0&still=1`;
      await expectShimmer(await openRoom(game, [560, 540, 180, SPECTRE, 7], query), SPRITE);
    });
  }
}

for (const [part, view, selector] of [
  ["weapon", "first", "doom-weapon-sprite"],
  ["body", "follow", SPRITE],
]) {
  test(`an invisible player's ${part} shimmers within its outline`, async ({ game, page }) => {
    const viewer = await openRoom(game, [], `view=${view}`);
    await page.keyboard.type("idbeholdi");
    // The weapon is up once it can fire.
    await game.hold("KeyF", async () => (await game.status("ammo").textContent()) !== "Ammunition 50");
    await page.keyboard.press("KeyP");
    await game.expectState("paused");
    await expect(page.locator(".doom-fuzzy").first()).toBeAttached();
    await expectShimmer(viewer, selector);
  });
}
