import { test } from "../support/game";
import { serve } from "../support/server";

test.skip(!process.env.HOST_SITE, "scripts/try-package builds the project, and runs this");

test("a new project plays the game", async ({ game, page }) => {
  const server = await serve(process.env.HOST_SITE);
  try {
    await page.goto(server.url);
    await game.expectState("playing", 90_000);
    await game.root.focus();
    await game.hold("KeyW", ({ x }) => x > -150);
  } finally {
    server.stop();
  }
});
