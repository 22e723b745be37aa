// No single click, key, reload, drop or second tab loses a level.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { drop } from "../support/files";
import { expect, test } from "../support/game";
import {
  button,
  cards,
  cellCentre,
  download,
  drag,
  open,
  openSample,
  plan,
  rows,
  total,
} from "../support/workshop";

test.use({ viewport: { width: 1100, height: 700 } });

const LEGACY = "leptos-doom/workshop";
const released = (name: string) =>
  readFileSync(new URL(`../../crates/grid/tests/grid/released/workshop-${name}`, import.meta.url), "utf8");
const level = (row: string) => ["#".repeat(row.length), row, "#".repeat(row.length)].join("\n");
const showLevels = (page: Page) => button(page, "Levels").press("Enter");
const deleteFirst = (page: Page) => page.getByRole("button", { name: /^Delete / }).first();
const middleRow = async (page: Page) => (await rows(page))[1];

async function bring(page: Page, row: string) {
  await drop(page.locator("h1"), { "level.txt": Buffer.from(level(row)) });
  await expect.poll(() => middleRow(page)).toBe(row);
}

async function type(page: Page, column: number, key: string) {
  await page.mouse.move(...(await cellCentre(page, column, 1)));
  await plan(page).press(key);
}

/** Opens each of the user's levels, newest first, and gives their middle rows. */
async function openEach(page: Page, count: number): Promise<string[]> {
  const found = [];
  for (let index = 0; index < count; index++) {
    await showLevels(page);
    await expect(cards(page)).toHaveCount(count);
    await cards(page).nth(index).press("Enter");
    found.push(await middleRow(page));
  }
  return found;
}

async function expectLevels(page: Page, expected: string[]) {
  expect(await openEach(page, expected.length)).toEqual(expected);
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

test("Delete takes one level, and can be taken back", async ({ page }) => {
  await page.goto("workshop/");
  await bring(page, "#PiE#");
  await bring(page, "#PhE#");
  await showLevels(page);
  await deleteFirst(page).dblclick();
  await page.reload();
  await expectLevels(page, ["#PiE#"]);

  await showLevels(page);
  await page.getByText("Deleted levels (1)").click();
  page.once("dialog", (dialog) => dialog.dismiss());
  await button(page, "Erase them for good…").click();
  await cards(page, "Deleted levels").click();
  await expectLevels(page, ["#PhE#", "#PiE#"]);

  await showLevels(page);
  await deleteFirst(page).press("Enter");
  await page.getByText("Deleted levels (1)").press("Enter");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Erase them for good…").press("Enter");
  await expect(page.getByText("Deleted levels (")).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("#PhE#");
});

test("a sample becomes the user's own with its first change, and arrow keys open nothing", async ({
  page,
}) => {
  await page.goto("workshop/");
  await openSample(page, "Maze");
  await showLevels(page);
  for (const key of ["ArrowDown", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator('.level-card[aria-current="true"]')).toHaveText(/^Maze/);
  await expect(cards(page)).toHaveCount(0);
  await page.keyboard.press("Escape");
  await type(page, 0, "7");
  await showLevels(page);
  await expect(cards(page)).toHaveText([/^Maze.*Open now/]);
});

test("levels from links and from every file of a drop are kept, once each", async ({ page }) => {
  await page.goto("workshop/");
  for (const row of ["#PiE#", "#PhE#", "#PiE#"]) {
    await page.goto(linkTo(page, row));
    await button(page, "Edit").press("Enter");
    await expect.poll(() => middleRow(page)).toBe(row);
  }
  await page.reload();
  const files = { "a.txt": level("#PzE#"), "bad.txt": "#?", "b.txt": level("#PdE#") };
  await drop(
    page.locator("h1"),
    Object.fromEntries(Object.entries(files).map(([n, t]) => [n, Buffer.from(t)])),
  );
  await expect(page.getByRole("alert")).toContainText("bad.txt");
  await page.reload();
  const found = await openEach(page, 4);
  expect(found.sort()).toEqual(["#PdE#", "#PhE#", "#PiE#", "#PzE#"]);
});

test("a change can be undone after opening another level, and after a reload", async ({ page }) => {
  await page.goto("workshop/");
  await bring(page, "#PihE#");
  await drag(page, [1, 1], [4, 1]);
  await openSample(page, "Maze");
  await openEach(page, 1);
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
  await showLevels(later);
  await later.getByText("Deleted levels (1)").click();
  await cards(later, "Deleted levels").click();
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
  await showLevels(other);
  await expect(cards(other)).toHaveCount(2);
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
  await showLevels(page);
  await write(released("localStorage.txt"));
  await expect(cards(page)).toHaveCount(1);
  await page.reload();
  expect(String(await download(page, "Text"))).toBe(released("level.txt"));
  for (const [name, count] of Object.entries({ Monsters: 1, Health: 1, Armour: 0, Ammo: 8, Secrets: 1 })) {
    await expect(total(page, name)).toHaveText(String(count));
  }
  await write(`${level("#PhE#")}\f${released("localStorage.txt")}`);
  await expectLevels(page, ["#PhE#", "#P.G.S.i.E#"]);

  await page.goto(released("link.txt").trim());
  await button(page, "Edit").click();
  expect(String(await download(page, "Text"))).toBe(released("level.txt"));
  await showLevels(page);
  await expect(cards(page)).toHaveCount(2);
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
  await openSample(page, "Maze");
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
