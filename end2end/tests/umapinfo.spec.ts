import { Keyboard, menu } from "../support/devices";
import { expect, test } from "../support/game";
import { leaveIntermission, useExit } from "../support/intermission";
import { serveRoomsWith } from "../support/rooms";

test.use({ viewport: { width: 640, height: 480 } });

const UMAPINFO = `
  map E5M1 { episode = clear episode = "", "Fifth <b>", "f" levelname = "Landing" next = "E5M10" }
  map E5M10 { episode = "", "Last", "l" nointermission = true endcast = true }`;

test("an episode of UMAPINFO is in the menu, takes its route and ends", async ({ game, page }) => {
  const keyboard = new Keyboard(game);
  const files = await serveRoomsWith(page, ["E5M1", "E5M10"], [["UMAPINFO", Buffer.from(UMAPINFO)]]);
  await game.open(files);
  await keyboard.openMenu();
  await keyboard.choose("New game");
  await expect(menu(page).getByRole("button")).toHaveText(["Fifth <b>", "Last", "Back"]);
  for (const name of ["Fifth <b>", "Hard"]) await keyboard.choose(name);
  await game.expectState("playing");

  await keyboard.walk(({ x }) => x < 50);
  await useExit(game, keyboard);
  await expect(game.root.getByText("E5M1: Landing finished")).toBeAttached();
  await leaveIntermission(game, keyboard);
  await expect(game.root).toHaveAttribute("data-map", "E5M10");
  await game.expectState("playing");

  await keyboard.walk(({ x }) => x < 50);
  await keyboard.use();
  await game.expectState("finale");
  const said = game.root.locator(".doom-full-screen-image").getByRole("status");
  await expect(said).toHaveText(/zombie/i);
});
