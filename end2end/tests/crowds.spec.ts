import { openWithPausedClock } from "../support/clock";
import { room, wad, words } from "../support/files";
import { expect, test } from "../support/game";
import { difference, screenshotOf } from "../support/screenshots";

test.use({ viewport: { width: 900, height: 480 } });

const IMP = 3001;

test("a crowd that is drawn many to a node looks as it does with a node for each", async ({ game, page }) => {
  const imps = Array.from({ length: 441 }, (_, n) => [100 + 44 * (n % 21), 60 + 44 * Math.floor(n / 21)]);
  const things = words(20, 20, 0, 1, 7, ...imps.flatMap(([x, y], n) => [x, y, 45 * (n % 8), IMP, 7]));
  const [marker, , ...rest] = room("MAP01");
  await page.route("**/crowd.wad", (route) =>
    route.fulfill({ body: wad(marker, ["THINGS", things], ...rest) }),
  );
  await game.open("wad=crowd.wad&still=1&camera=fly&pose=512,512,0,0,40,850");
  await game.pressInPanel("Show DOM");
  await page.getByText("Counts and switches").click();
  await page.getByLabel("Outlines").uncheck();
  await page.addStyleTag({
    content:
      ".doom-hints, .doom-inspector { opacity: 0 !important } doom-face { border-image: none !important }",
  });

  const [groups, sprites] = ["doom-sprite-group", "doom-thing"].map((name) => page.locator(name));
  await page.getByLabel("Culling").first().selectOption("Frustum");
  await expect.poll(() => sprites.count()).toBeGreaterThan(400);
  await game.frames(10);
  const apart = await screenshotOf(page);

  await page.getByLabel("Culling").first().selectOption({ index: 0 });
  await expect(groups.first()).toBeAttached();
  expect((await groups.count()) + (await sprites.count())).toBeLessThan(60);
  const unlike = async () => difference(apart, await screenshotOf(page)).whole;
  // Sprites this small are sampled differently, which shows in a few blocks.
  await expect.poll(unlike).toBeLessThan(0.02);

  await page.addStyleTag({ content: "doom-sprite-group { display: none !important }" });
  expect(await unlike()).toBeGreaterThan(0.1);
});

test("a slow device keeps the game's pace and its keys, and gives up detail until it is quick again", async ({
  game,
  page,
}) => {
  const turn = async (frames: number, milliseconds: number) => {
    const before = await game.place();
    await page.keyboard.down("ArrowLeft");
    for (let frame = 0; frame < frames; frame++) await page.clock.fastForward(milliseconds);
    await page.keyboard.up("ArrowLeft");
    const { angle } = await game.place();
    return (((angle - before.angle) * 180) / Math.PI + 360) % 360;
  };
  await openWithPausedClock(game, "iwad=freedoom1.wad&map=E1M1&nomonsters=1");
  const fades = page.locator("doom-fade");
  await expect(fades.first()).toBeAttached();

  // The original turns by 3.5 degrees a tic, and by half of that in a key's first five.
  expect(Math.abs((await turn(12, 200)) - (2.4 * 35 - 2.5) * 3.516)).toBeLessThan(8);
  await expect(fades).toHaveCount(0);
  await page.keyboard.press("KeyF");
  for (let frame = 0; frame < 3; frame++) await page.clock.fastForward(200);
  await expect(game.status("ammo")).toContainText("49");

  await page.clock.runFor(6000);
  await expect(fades.first()).toBeAttached();
});
