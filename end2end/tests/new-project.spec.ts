import { test } from "../support/game";

test.skip(!process.env.NEW_PROJECT, "scripts/try-package builds and serves the project, and runs this");

test("a new project plays the game", async ({ game, page }) => {
  await page.goto("./");
  await game.expectState("playing", 90_000);
  await game.root.focus();
  await game.hold("KeyW", ({ x }) => x > -150);
});
