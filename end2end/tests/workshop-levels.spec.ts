// No single click, key, reload, drop or second tab loses a level.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { drop } from "../support/files";
import { expect, Game, test } from "../support/game";
import { cellCentre, choose, download, drag, open, plan, rows, total } from "../support/workshop";

test.use({ viewport: { width: 1100, height: 700 } });

const LEGACY = "leptos-doom/workshop";
const released = (name: string) =>
  readFileSync(new URL(`../../crates/grid/tests/grid/released/workshop-${name}`, import.meta.url), "utf8");
const level = (row: string) => ["#".repeat(row.length), row, "#".repeat(row.length)].join("\n");
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const menu = (page: Page) => page.getByLabel("Open a level");
const own = (page: Page) => menu(page).locator('optgroup[label^="Yours"] option');
const middleRow = async (page: Page) => (await rows(page))[1];

async function bring(page: Page, row: string) {
  await drop(page.locator("h1"), { "level.txt": Buffer.from(level(row)) });
  await expect.poll(() => middleRow(page)).toBe(row);
}

async function type(page: Page, column: number, key: string) {
  await page.mouse.move(...(await cellCentre(page, column, 1)));
  await plan(page).press(key);
}

/** Opens each of the user's levels, newest first. */
async function expectLevels(page: Page, expected: string[]) {
  await expect(own(page)).toHaveCount(expected.length);
  for (const [index, row] of expected.entries()) {
    await menu(page).selectOption(String(index));
    expect(await middleRow(page)).toBe(row);
  }
}

function linkTo(page: Page, row: string): string {
  return new URL(`#level=1.${deflateSync(level(row)).toString("base64url")}`, page.url()).href;
}

test("a level painted through another's exact state leaves that other alone", async ({ page }) => {
  await page.goto("workshop/");
  await bring(page, "#PiE#");
  await bring(page, "#P.E#");
  await type(page, 2, "i");
  await type(page, 2, "h");
  await page.reload();
  await expectLevels(page, ["#PhE#", "#PiE#"]);
});

test("Delete works after Share and a reload, takes one level, and can be taken back", async ({ page }) => {
  await page.goto("workshop/");
  await bring(page, "#PiE#");
  await bring(page, "#PhE#");
  await button(page, "Share a link").click();
  await page.reload();
  await button(page, "Delete").dblclick();
  await page.reload();
  await expectLevels(page, ["#PiE#"]);

  await page.getByText("Deleted levels (1)").click();
  page.once("dialog", (dialog) => dialog.dismiss());
  await button(page, "Erase them for good…").click();
  await button(page, "Restore").click();
  await expectLevels(page, ["#PhE#", "#PiE#"]);

  await button(page, "Delete").click();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Erase them for good…").click();
  await expect(page.getByText("Deleted levels (")).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("#PiE#");
});

test("a sample cannot be deleted until a change makes it the user's own", async ({ page }) => {
  await page.goto("workshop/");
  await bring(page, "#PiE#");
  await menu(page).selectOption("Maze");
  await expect(button(page, "Delete")).toBeDisabled();
  await type(page, 0, "7");
  await expect(own(page)).toHaveCount(2);
  await button(page, "Delete").click();
  await expectLevels(page, ["#PiE#"]);
});

test("levels from links and from every file of a drop are kept, once each", async ({ page }) => {
  await page.goto("workshop/");
  for (const row of ["#PiE#", "#PhE#", "#PiE#"]) {
    await page.goto(linkTo(page, row));
    await expect.poll(() => middleRow(page)).toBe(row);
  }
  await page.reload();
  const files = { "a.txt": level("#PzE#"), "bad.txt": "#?", "b.txt": level("#PdE#") };
  await drop(
    page.locator("h1"),
    Object.fromEntries(Object.entries(files).map(([n, t]) => [n, Buffer.from(t)])),
  );
  await expect(page.getByRole("alert")).toContainText("bad.txt");
  await expect(own(page)).toHaveCount(4);
  await page.reload();
  const found = [];
  for (const index of "0123") {
    await menu(page).selectOption(index);
    found.push(await middleRow(page));
  }
  expect(found.sort()).toEqual(["#PdE#", "#PhE#", "#PiE#", "#PzE#"]);
});

test("a change can be undone after opening another level, and after a reload", async ({ page }) => {
  await page.goto("workshop/");
  await bring(page, "#PihE#");
  await drag(page, [1, 1], [4, 1]);
  await menu(page).selectOption("Maze");
  await menu(page).selectOption("0");
  await page.reload();
  expect(await middleRow(page)).toBe("######");
  await button(page, "Undo").click();
  expect(await middleRow(page)).toBe("#PihE#");
});

test("what a resize cuts off outlasts the tab", async ({ page, context }) => {
  await page.goto("workshop/");
  await bring(page, "#PihE#");
  for (let step = 0; step < 4; step++) await page.getByLabel("Columns").press("ArrowDown");
  expect(await middleRow(page)).toBe("#P");
  await page.close();
  const later = await context.newPage();
  await later.goto("workshop/");
  await later.getByText("Deleted levels (1)").click();
  await button(later, "Restore").click();
  await expectLevels(later, ["#PihE", "#P"]);
});

test("two tabs on one level each keep their version, and reload to it", async ({ page, context }) => {
  await page.goto("workshop/");
  await bring(page, "#P..E#");
  const other = await context.newPage();
  await other.goto("workshop/");
  await type(other, 2, "i");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("#Pi.E#");
  await type(page, 3, "h");
  await expect(page.getByText("Another tab has changed this level")).toBeVisible();
  await expect(own(other)).toHaveCount(2);
  await other.reload();
  expect(await middleRow(other)).toBe("#Pi.E#");
  await expectLevels(other, ["#P.hE#", "#Pi.E#"]);
});

test("the first release's levels open whole, also those that arrive later", async ({ page, context }) => {
  await page.goto("workshop/");
  const other = await context.newPage();
  await other.goto("workshop/");
  const write = (text: string) =>
    other.evaluate(([key, text]) => localStorage.setItem(key, text), [LEGACY, text]);
  await write(released("localStorage.txt"));
  await expect(own(page)).toHaveCount(1);
  await page.reload();
  expect(String(await download(page, "Text"))).toBe(released("level.txt"));
  for (const [name, count] of Object.entries({ Monsters: 1, Health: 1, Armour: 0, Ammo: 8, Secrets: 1 })) {
    await expect(total(page, name)).toHaveText(String(count));
  }
  await write(`${level("#PhE#")}\f${released("localStorage.txt")}`);
  await expectLevels(page, ["#PhE#", "#P.G.S.i.E#"]);

  await page.goto(released("link.txt").trim());
  expect(String(await download(page, "Text"))).toBe(released("level.txt"));
  await expect(own(page)).toHaveCount(2);
});

test("the first release's WAD plays as MAP01", async ({ game, page }) => {
  const body = readFileSync(
    new URL("../../crates/grid/tests/grid/released/workshop-level.wad", import.meta.url),
  );
  await page.route("**/level.wad", (route) => route.fulfill({ body }));
  await game.open("iwad=freedoom2.wad&wad=level.wad&map=MAP01");
  expect(await game.place()).toMatchObject({ x: 96, y: -96 });
});

const storageFaults = {
  full: () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  },
  denied: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  },
};

for (const [name, fault] of Object.entries(storageFaults)) {
  test(`with the storage ${name}, levels stay listed and leaving asks first`, async ({ game, page }) => {
    await page.addInitScript(fault);
    await open(game);
    await bring(page, "#PiE#");
    await bring(page, "#P.E#");
    await type(page, 2, "h");
    await expect(page.getByRole("alert")).toContainText("no room to store a level");
    await expectLevels(page, ["#PhE#", "#PiE#"]);

    const questions = [];
    page.on("dialog", (dialog) => {
      questions.push(dialog.type());
      dialog.accept();
    });
    await page.reload();
    expect(questions).toEqual(["beforeunload"]);
    expect(await middleRow(page)).toBe("#PiE#");
  });
}

test("the first change asks the browser to keep the site's data", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.documentElement.dataset.persisted = "";
      return true;
    };
  });
  await page.goto("workshop/");
  await menu(page).selectOption("Maze");
  await expect(page.locator("html")).not.toHaveAttribute("data-persisted");
  await type(page, 0, "7");
  await expect(page.locator("html")).toHaveAttribute("data-persisted");
});

for (const path of ["workshop/", "models/"]) {
  test(`a save or a backup dropped on ${path} is sent to its own page`, async ({ page, baseURL }) => {
    await page.goto(path);
    await drop(page.locator("h1"), { "a.ldsave": Buffer.from("LDSV"), all: Buffer.from("LDBK\x01\x00") });
    await expect(page.getByRole("alert")).toHaveText([/^a.ldsave: is a saved game/, /^all: .* a backup/]);
    await expect(page.getByRole("alert").getByRole("link").first()).toHaveJSProperty(
      "href",
      `${baseURL}saves/`,
    );
  });
}

const row = "#P.........E#";
const hall = ["#".repeat(13), row, ...Array(9).fill(`#${".".repeat(11)}#`), "#".repeat(13)].join("\n");

async function play(game: Game) {
  await open(game, hall);
  await button(game.page, "Play").click();
  await expect(game.root).toBeFocused();
}

test("during play the plan takes no click or key, and nor does a double click on Edit", async ({
  game,
  page,
}) => {
  await play(game);
  await drag(page, [3, 3], [8, 8]);
  await game.hold("KeyW", ({ x }) => x > 110);
  await plan(page).press("w");
  await button(page, "Edit").dblclick({ delay: 30 });
  expect(await rows(page)).toEqual(hall.split("\n"));
  await expect(button(page, "Undo")).toBeDisabled();
});

test("keys and clicks that go on past the exit paint nothing", async ({ game, page }) => {
  await open(game, hall.replace(row, "#PE.........#"));
  await choose(page, "Imp");
  const cell = await cellCentre(page, 6, 6);
  await button(page, "Play").click();
  await expect(game.root).toBeFocused();
  await page.mouse.move(...cell);
  await page.keyboard.down("KeyW");
  // The page's own clock says how far apart the clicks are, so they are stamped to be one run.
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const click = async () => {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      const [x, y] = cell;
      await session.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        button: "left",
        clickCount: 1,
        timestamp,
      });
    }
  };
  await click();
  await expect(page.getByText("You reached the exit")).toBeVisible();
  await game.frames(3);
  await page.keyboard.down("KeyW");
  await page.keyboard.press("Space");
  await click();
  await expect(button(page, "Undo")).toBeDisabled();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  async function touch(page: Page, steps: [number, number][][]) {
    const session = await page.context().newCDPSession(page);
    let fingers = 0;
    for (const step of steps) {
      const touchPoints = step.map(([x, y], id) => ({ x, y, id }));
      const type = step.length > fingers ? "touchStart" : "touchMove";
      fingers = step.length;
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a swipe over the plan during play scrolls the page", async ({ game, page }) => {
    await play(game);
    await plan(page).scrollIntoViewIfNeeded();
    const [[x, y], before] = [await cellCentre(page, 6, 2), await page.evaluate(() => scrollY)];
    await touch(
      page,
      [0, 30, 60, 90, 120].map((down) => [[x, y + down]]),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(before);
    await expect(page.locator("main")).toHaveAttribute("data-mode", "playing");
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a second finger draws nothing", async ({ page }) => {
    await open(new Game(page), hall);
    await choose(page, "Imp");
    await plan(page).scrollIntoViewIfNeeded();
    const first = await cellCentre(page, 2, 3);
    const second = await cellCentre(page, 9, 8);
    const third = await cellCentre(page, 10, 9);
    await touch(page, [[first], [first, second], [first, third]]);
    await expect(total(page, "Monsters")).toHaveText("1");
  });
});
