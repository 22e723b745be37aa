// The workshop, as its user sees it.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { drop } from "./files";
import { expect, type Game } from "./game";

type Cell = [column: number, row: number];

export const plan = (page: Page) => page.getByRole("application", { name: "Plan" });
export const total = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);
export const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
export const choose = (page: Page, name: string) => radio(page, name).click();
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const nameField = (page: Page) => page.getByLabel("Name of the level");

/** The buttons that open the levels of one list in the dialog of levels. */
export const cards = (page: Page, list = "Your levels") =>
  page.getByRole("list", { name: list }).locator(".level-card");

/** Opens the workshop on a wide screen, with this level, and waits for its 3D view. */
export async function open(game: Game, text?: string): Promise<void> {
  await game.page.goto("workshop/");
  await game.expectState("playing");
  await game.page.getByLabel("Lamplight").uncheck();
  if (!text) return;
  await drop(game.page.locator("h1"), { "level.txt": Buffer.from(text) });
  await expect(game.page.getByLabel("Rows", { exact: true })).toHaveValue(String(text.split("\n").length));
}

export async function openSample(page: Page, name: string): Promise<void> {
  await button(page, "Levels").press("Enter");
  await cards(page, "Samples").filter({ hasText: name }).press("Enter");
}

/** The middle of a cell, on the screen. */
export async function cellCentre(page: Page, column: number, row: number): Promise<[number, number]> {
  const { x, y, width } = await plan(page).evaluate(async (plan) => {
    // The plan follows the size of its frame in the next frame.
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return plan.getBoundingClientRect().toJSON();
  });
  const side = width / Number(await page.getByLabel("Columns").inputValue());
  return [x + (column + 0.5) * side, y + (row + 0.5) * side];
}

export async function drag(page: Page, from: Cell, to: Cell): Promise<void> {
  await page.mouse.move(...(await cellCentre(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await cellCentre(page, ...to)));
  await page.mouse.up();
}

/** Puts fingers down and moves them, with the places of all at each step, and then lifts them. */
export async function touch(page: Page, steps: [number, number][][]): Promise<void> {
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

/** Gets a file from the dialog that shares the level. It uses keys, which leave the pointer where it is. */
export async function download(page: Page, name: string): Promise<Buffer> {
  const file = page.waitForEvent("download");
  await button(page, "Share").press("Enter");
  await button(page, name).press("Enter");
  const bytes = readFileSync(await (await file).path());
  await button(page, "Close").press("Enter");
  return bytes;
}

/** The rows of the open level's text. */
export async function rows(page: Page): Promise<string[]> {
  const lines = String(await download(page, "Text")).split("\n");
  return lines.slice(1).filter((line) => line && !/^(name|facing):/.test(line));
}
