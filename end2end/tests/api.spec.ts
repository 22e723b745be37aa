import { expect, Game, test } from "../support/game";

test("in an iframe, the game leaves the focus to its host and a demo plays on without it", async ({
  game: { page },
}) => {
  const body = `<input aria-label="Search"><iframe width="480" height="360"></iframe>`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("host.html");
  const search = page.getByLabel("Search");
  await search.focus();
  await page
    .locator("iframe")
    .evaluate((frame) => frame.setAttribute("src", "play/?iwad=freedoom1.wad&demo=DEMO1"));
  const game = new Game(page, page.frameLocator("iframe").locator(".doom"));
  await game.expectState("playing");
  await expect(search).toBeFocused();

  await game.root.focus();
  await expect(game.root).toBeFocused();
  await search.click();
  await game.frames(5);
  const before = await game.place();
  await expect.poll(() => game.place()).not.toEqual(before);
  await game.expectState("playing");
});

test("the game has a size in a parent that shrinks to fit, and is not playing without one", async ({
  game,
}) => {
  await game.open("iwad=freedoom1.wad&map=E1M1&nomonsters=1");
  await game.root.evaluate((root) =>
    document.body
      .insertBefore(document.createElement("div"), document.body.firstChild)
      .appendChild(document.createElement("div"))
      .append(root),
  );
  const styleParent = (style: string) =>
    game.root.evaluate((root, style) => root.parentElement?.setAttribute("style", style), style);

  for (const style of [
    "float: left",
    "position: absolute",
    "display: inline-block",
    "display: inline-flex",
  ]) {
    await styleParent(style);
    expect(await game.root.boundingBox(), style).toMatchObject({ width: 320, height: 240 });
  }
  for (const style of ["width: 0", "display: none"]) {
    await styleParent(style);
    await game.expectState("paused");
    await styleParent("float: left");
    // A hidden game has lost the focus, for which this page pauses until the next key.
    await game.root.press("Shift");
    await game.expectState("playing");
  }
});
