import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { Touchscreen } from "../support/devices";
import { drop } from "../support/files";
import { expect, Game, test } from "../support/game";
import { colourAt, screenshotOf } from "../support/screenshots";
import {
  button,
  cards,
  cellCentre,
  choose,
  download,
  drag,
  nameField,
  open,
  openSample,
  plan,
  radio,
  rows,
  total,
  touch,
} from "../support/workshop";

test.use({ viewport: { width: 1100, height: 700 } });

const corridor = "#######\n#P...E#\n#######";
const warnings = (page: Page) => page.getByRole("list", { name: "Warnings" });

async function expectAccessible(page: Page, what: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).exclude("doom-level").exclude("svg").analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
  expect.soft(found, what).toEqual([]);
}

/** The red, green and blue of each pixel of a square on the screen. */
async function pixels(page: Page, middle: [number, number], side: number): Promise<number[][]> {
  const screen = await screenshotOf(page);
  const [left, top] = middle.map((at) => Math.round(at - side / 2));
  const pixel = (index: number) => colourAt(screen, left + (index % side), top + Math.floor(index / side));
  return Array.from({ length: side * side }, (_, index) => pixel(index));
}

test.describe("on a phone", () => {
  const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
  test.use(phone);

  const tap = async (page: Page, column: number, row: number) =>
    page.touchscreen.tap(...(await cellCentre(page, column, row)));

  test("a level is made, named, shared and finished by touch", async ({ game, page, browser }) => {
    await page.goto("workshop/");
    await expect(nameField(page)).toHaveValue("First steps");
    for (const part of [plan(page), button(page, "Play"), radio(page, "Stone wall")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expectAccessible(page, "the editor");
    await button(page, "Levels").tap();
    await button(page, "New level").tap();
    await expect(warnings(page)).toContainText("no exit");

    await radio(page, "Red wall").tap();
    await radio(page, "Outline").tap();
    await touch(page, [[await cellCentre(page, 1, 2)], [await cellCentre(page, 3, 7)]]);
    const wall = await pixels(page, await cellCentre(page, 3, 4), 16);
    expect(wall.filter(([red, green]) => red > 2 * green).length).toBeGreaterThan(wall.length / 3);
    expect(new Set(wall.map(String)).size, "a texture has many colours").toBeGreaterThan(20);
    await button(page, "Start and exit").tap();
    await radio(page, "Exit").tap();
    await tap(page, 2, 3);
    await expect(page.getByText("This level can be finished")).toBeVisible();

    // The start faces away from the exit, and then towards it.
    await radio(page, "Start").tap();
    await touch(page, [[await cellCentre(page, 2, 5)], [await cellCentre(page, 0, 5)]]);
    await tap(page, 2, 5);
    const message = page.getByText("The start faces north");
    await expect(message).toBeInViewport({ ratio: 1 });
    expect(
      Math.abs(((await message.boundingBox())?.y ?? 0) - (await cellCentre(page, 2, 5))[1]),
    ).toBeLessThan(110);

    await button(page, "Play").tap();
    await expect(new Touchscreen(game).control("Stick to move with")).toBeInViewport();
    await expect(game.root).toBeInViewport({ ratio: 1 });
    expect((await game.root.boundingBox())?.height).toBeGreaterThan(600);
    await button(page, "Edit").tap();

    const name = 'Mia\'s <b>"red"</b> hall';
    await nameField(page).tap();
    await page.keyboard.type(name);
    await button(page, "Share").tap();
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page, "Copy link").tap();
    await expect(page.getByText("The link is copied")).toBeInViewport();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await expectAccessible(page, "sharing");
    await page.reload();
    await button(page, "Levels").tap();
    await expect(cards(page)).toHaveText([new RegExp(`^${name}13 × 11.*\\d:\\d\\d.*Open now$`)]);
    await expectAccessible(page, "the levels");
    await page.close();

    const visitor = await (await browser.newContext(phone)).newPage();
    const shared = new Game(visitor);
    await visitor.goto(link);
    await shared.expectState("playing");
    await expect(visitor.getByText(name).first()).toBeInViewport();
    await expect(shared.root).toBeInViewport({ ratio: 1 });
    expect((await shared.root.boundingBox())?.height).toBeGreaterThan(600);
    expect((await shared.place()).angle).toBeCloseTo(Math.PI / 2, 2);
    const screen = new Touchscreen(shared);
    await screen.send("touchStart", [await screen.pointOf("Stick to move with", 0.5, 0.27)]);
    await expect(visitor.getByText("You reached the exit")).toBeInViewport();
    await screen.send("touchEnd", []);
    await expectAccessible(visitor, "the finish");
    await button(visitor, "Edit").tap();
    await expect(plan(visitor)).toBeInViewport({ ratio: 1 });
    await expect(nameField(visitor)).toHaveValue(name);

    await visitor.goto(link.slice(0, -9));
    await expect(visitor.getByRole("alert")).toContainText("the link: is damaged or cut short");
    await visitor.context().close();
  });

  test("two fingers zoom and draw nothing, and cells are copied by the buttons", async ({ page }) => {
    await page.goto("workshop/");
    await drop(page.locator("h1"), { "level.txt": Buffer.from("#########\n#Pi....E#\n#########") });
    await expect(total(page, "Monsters")).toHaveText("1");
    const width = async () => (await plan(page).boundingBox())?.width ?? 0;
    const [first, second, third] = await Promise.all([3, 5, 7].map((column) => cellCentre(page, column, 1)));
    const before = await width();
    await touch(page, [[first], [first, second], [first, third]]);
    await expect.poll(width).toBeGreaterThan(1.8 * before);
    await expect(button(page, "Undo")).toBeDisabled();
    await button(page, "Show the whole plan").tap();

    await radio(page, "Select").tap();
    await tap(page, 2, 1);
    await button(page, "Copy").tap();
    await button(page, "Paste").tap();
    await expect(page.getByText("Pasted")).toBeVisible();
    await touch(page, [[await cellCentre(page, 2, 1)], [await cellCentre(page, 5, 1)]]);
    expect((await rows(page))[1]).toBe("#Pi..i.E#");
  });
});

test("a level is drawn with the mouse and the keys, and the 3D view follows", async ({ game, page }) => {
  await open(game, "#######\n#P....#\n#....E#\n#######");
  await choose(page, "Brick wall");
  await choose(page, "Line");
  await drag(page, [3, 1], [3, 2]);
  await expect(warnings(page)).toContainText("The exit at row 3, column 6 cannot be reached");
  await expect(game.root.locator('doom-wall[style*="--start-x: 192"]').first()).toBeAttached();
  for (const key of ["ArrowUp", "S", "ArrowLeft", "h"]) await page.keyboard.press(key);
  await expect(warnings(page)).toBeEmpty();
  await expect(total(page, "Health")).toHaveText("25");
  await choose(page, "Rectangle");
  await choose(page, "Imp");
  for (const key of ["ArrowDown", "Space", "ArrowLeft", "Space"]) await plan(page).press(key);
  expect((await rows(page)).slice(1, 3)).toEqual(["#PhS..#", "#ii2.E#"]);
  await page.getByLabel("Show threat").check();
  await expect(page.locator(".density .threat").first()).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(total(page, "Monsters")).toHaveText("0");
  await choose(page, "south");
  await expect.poll(async () => Math.sin((await game.place()).angle)).toBeCloseTo(-1, 2);
  await expectAccessible(page, "the editor");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("z\t\r\n\t$\r\n"));
  await page.mouse.move(...(await cellCentre(page, 4, 1)));
  await plan(page).press("Control+v");
  await expect(total(page, "Monsters")).toHaveText("1");
  await page.keyboard.press("Control+x");
  await expect(total(page, "Monsters")).toHaveText("0");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("z\t.\n.\t$\n");

  await drop(page.locator("h1"), { "<b>.xlsx": Buffer.from("PK\x03\x04") });
  await expect(page.getByRole("alert")).toHaveText(/^<b>.xlsx: is a workbook; save its sheet as CSV/);
  await plan(page).press("+");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await button(page, "Levels").press("ArrowDown");
  await expect(total(page, "Health")).toHaveText("35");
  await openSample(page, "City");
  await expect(game.root.locator("doom-solid").first()).toBeAttached();
});

test("play never begins behind a locked door, and clicks that go on paint nothing", async ({
  game,
  page,
}) => {
  await open(game, "#########\n#PrR..RE#\n#.#######\n#########");
  const look = async (from: [number, number], to: [number, number]) => {
    await button(page, "Look from…").click();
    await drag(page, from, to);
    await button(page, "Look from…").click();
  };
  await look([4, 1], [8, 1]);
  await expect.poll(() => game.place()).toMatchObject({ x: 288, y: -96 });
  await button(page, "Play from here").click();
  await expect(page.getByText("You begin at the start")).toBeVisible();
  await expect(game.root).toBeFocused();
  await expect.poll(() => game.place()).toMatchObject({ x: 96, y: -96 });
  await button(page, "Edit").dblclick({ delay: 30 });
  await expect(plan(page)).toBeFocused();

  await look([1, 2], [1, 0]);
  await page.keyboard.press("Backquote");
  await expect(game.root).toBeFocused();
  const marker = () => page.locator(".plan .player").getAttribute("transform");
  await expect.poll(marker).toContain("translate(1.5 2.5)");
  await game.hold("KeyW", ({ y }) => y > -150);
  expect(await marker()).not.toContain("translate(1.5 2.5)");
  await page.keyboard.press("Backquote");

  await drop(page.locator("h1"), { "level.txt": Buffer.from("#####\n#PE.#\n#####") });
  await expect(page.getByLabel("Columns")).toHaveValue("5");
  await button(page, "Play").click();
  await expect(game.root).toBeFocused();
  await page.keyboard.down("KeyW");
  await expect(page.getByRole("region", { name: "You reached the exit" })).toBeFocused();
  await page.keyboard.press("Space");
  await button(page, "Change this level").dblclick({ delay: 30 });
  await expect(plan(page)).toBeFocused();
  await page.keyboard.down("KeyW");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("the 3D view's Try again works", async ({ game, page }) => {
  await page.route("**/*.pack", (route) => route.fulfill({ status: 403 }));
  await page.goto("workshop/");
  await game.expectState("error");
  await page.unroute("**/*.pack");
  await button(page, "Try again").click();
  await game.expectState("playing");
});

test("an export shows its progress and can be cancelled, and its files play", async ({ game, page }) => {
  const open128 = ["#P".padEnd(128, "."), ...Array(127).fill(".I..".repeat(32))].join("\n");
  await open(game, open128);
  await button(page, "Share").click();
  const started = page.waitForEvent("worker");
  await button(page, "Page with no JavaScript").click();
  await expect(page.getByRole("progressbar", { name: "Making level.html" })).toHaveAttribute(
    "value",
    /^[1-9]/,
  );
  await page.keyboard.press("Escape");
  await drop(page.locator("h1"), { "level.txt": Buffer.from(corridor) });
  await expect(page.getByLabel("Columns")).toHaveValue("7");
  const ended = (await started).waitForEvent("close");
  await button(page, "Cancel").click();
  await ended;
  await expect(page.getByRole("progressbar", { name: "Making" })).toHaveCount(0);

  const wad = await download(page, "WAD");
  const html = await download(page, "Page with no JavaScript");
  expect(String(html)).not.toContain("<script");
  await page.route("**/level.wad", (route) => route.fulfill({ body: wad }));
  await game.open("wad=level.wad");
  expect(await game.place()).toMatchObject({ x: 96, y: -96 });
  await page.setContent(String(html));
  await expect(page.getByRole("radio", { checked: true }).first()).toBeAttached();
});
