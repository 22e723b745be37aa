// The workshop, as its user sees it.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { drop } from "./files";
import { expect, type Game } from "./game";

type Cell = [column: number, row: number];

export const plan = (page: Page) => page.getByRole("application", { name: "Plan" });
export const total = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);
export const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

export async function open(game: Game, text?: string): Promise<void> {
  await game.page.goto("workshop/");
  // A game off the screen draws nothing.
  await game.root.scrollIntoViewIfNeeded();
  await game.expectState("playing");
  await game.page.getByLabel("Light maps").uncheck();
  if (!text) return;
  await drop(game.page.locator("h1"), { "level.txt": Buffer.from(text) });
  await expect(game.page.getByLabel("Rows", { exact: true })).toHaveValue(String(text.split("\n").length));
}

/** The middle of a cell, on the screen. */
export async function cellCentre(page: Page, column: number, row: number): Promise<[number, number]> {
  const { x, y, width } = await plan(page).evaluate((plan) => plan.getBoundingClientRect().toJSON());
  const side = width / Number(await page.getByLabel("Columns").inputValue());
  return [x + (column + 0.5) * side, y + (row + 0.5) * side];
}

export async function drag(page: Page, from: Cell, to: Cell): Promise<void> {
  await page.mouse.move(...(await cellCentre(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await cellCentre(page, ...to)));
  await page.mouse.up();
}

export async function download(page: Page, name: string): Promise<Buffer> {
  const file = page.waitForEvent("download");
  await page.getByRole("button", { name, exact: true }).click();
  return readFileSync(await (await file).path());
}

/** The rows of the open level's text. */
export async function rows(page: Page): Promise<string[]> {
  const text = String(await download(page, "Text"));
  return text.trim().split("\n").slice(1);
}
