import { drop } from "../support/files";
import { expect, Game, test } from "../support/game";
import { cellCentre, choose, download, drag, open, plan, rows, total } from "../support/workshop";

test.use({ viewport: { width: 1100, height: 700 }, hasTouch: true });

const corridor = "#######\n#P...E#\n#######";
const warnings = (page) => page.getByRole("list", { name: "Warnings" });

test("a level is drawn, played to its exit, and shared as a link", async ({ game, page, browser }) => {
  await open(game);
  await expect(warnings(page)).toContainText("no exit");
  await choose(page, "Exit");
  await page.touchscreen.tap(...(await cellCentre(page, 7, 5)));
  await expect(warnings(page)).toBeEmpty();

  await choose(page, "Brick wall");
  await drag(page, [5, 1], [5, 10]);
  await expect(warnings(page)).toContainText("The exit at row 6, column 8 cannot be reached");
  await expect(game.root.locator('doom-wall[style*="--start-x: 320"]').first()).toBeAttached();

  await page.mouse.move(...(await cellCentre(page, 4, 5)));
  for (const key of ["h", "ArrowRight", "S"]) await page.keyboard.press(key);
  await expect(warnings(page)).toBeEmpty();
  await expect(total(page, "Health")).toHaveText("25");
  const drawn = await rows(page);
  expect(drawn[5]).toBe("#.P.hS.E.......#");

  await choose(page, "Look from here");
  await drag(page, [3, 5], [9, 5]);
  await expect.poll(() => game.place()).toMatchObject({ x: 224, angle: 0 });
  await page.keyboard.press("Backquote");
  await expect(game.root).toBeFocused();
  const marker = () => page.locator(".plan .player").getAttribute("transform");
  const before = await marker();
  await game.hold("KeyW", ({ x }) => x > 300);
  expect(await marker()).not.toBe(before);
  await page.keyboard.press("Space", { delay: 100 });
  await page.keyboard.down("KeyW");
  await expect(page.getByText("You reached the exit")).toBeVisible();
  await page.keyboard.up("KeyW");
  await expect(page.locator("main")).toHaveAttribute("data-mode", "editing");
  await expect.poll(marker).toContain("translate(2.5 5.5)");

  await page.getByRole("button", { name: "Share a link" }).click();
  await expect(page).toHaveURL(/#level=/);
  const visitor = await browser.newPage();
  await visitor.goto(page.url());
  await new Game(visitor).expectState("playing");
  expect(await rows(visitor)).toEqual(drawn);
  await visitor.goto(page.url().slice(0, -9));
  await expect(visitor.getByRole("alert")).toContainText("the link: is damaged or cut short");
  await visitor.close();
});

test("a stroke or a rotated block is one step to undo", async ({ game, page }) => {
  await open(game, corridor);
  await choose(page, "Imp");
  await drag(page, [2, 1], [4, 1]);
  await expect(total(page, "Monsters")).toHaveText("3");
  await expect(page.locator(".density .threat").first()).toBeAttached();
  await page.keyboard.press("Control+z");
  await expect(total(page, "Monsters")).toHaveText("0");
  await page.getByRole("button", { name: "Redo" }).click();
  await expect(total(page, "Monsters")).toHaveText("3");

  await page.getByLabel("Rows", { exact: true }).fill("8");
  await choose(page, "Room block");
  await page.getByRole("button", { name: "Rotate the block" }).click();
  await page.mouse.click(...(await cellCentre(page, 1, 3)));
  expect((await rows(page))[5]).toBe("#D...##");
  await page.getByRole("button", { name: "Undo" }).click();
  expect((await rows(page))[5]).toBe("#######");
});

test("work outlasts a reload, a sample and a refused file", async ({ game, page }) => {
  // As version 1 stored two levels.
  const stored = ["#P.E#", "#PiE#"].map((row) => `// leptos-doom grid 1\n#####\n${row}\n#####\n`).join("\f");
  await page.goto("workshop/");
  await page.evaluate((text) => localStorage.setItem("leptos-doom/workshop", text), stored);
  await open(game);
  await page.mouse.move(...(await cellCentre(page, 2, 1)));
  await plan(page).press("+");
  await expect(total(page, "Health")).toHaveText("10");
  await page.getByLabel("Open a level").selectOption("City");
  await expect(game.root.locator("doom-solid").first()).toBeAttached();
  await drop(page.locator("h1"), { "<b>.txt": Buffer.from("###\n#?#") });
  await expect(page.getByRole("alert")).toContainText(/<b>.txt: .*row 2, column 2/);

  await page.reload();
  expect((await rows(page))[1]).toBe("#P+E#");
  await page.getByLabel("Open a level").selectOption("1");
  expect((await rows(page))[1]).toBe("#PiE#");
});

test("the WAD plays on the site, and the page needs no script", async ({ game, page }) => {
  await open(game, corridor);
  const wad = await download(page, "WAD");
  const html = await download(page, "Page with no JavaScript");
  expect(String(html)).not.toContain("<script");
  await page.route("**/level.wad", (route) => route.fulfill({ body: wad }));
  await game.open("wad=level.wad");
  expect(await game.place()).toMatchObject({ x: 96, y: -96 });
  await page.setContent(String(html));
  await expect(page.getByRole("radio", { checked: true }).first()).toBeAttached();
});
