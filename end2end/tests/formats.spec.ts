// Pictures and demos in the formats of later engines, as they reach the screen.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { crc32, deflateSync } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import { drop, type Lump, room, wad } from "../support/files";
import { expect, type Game, test } from "../support/game";

test.use({ viewport: { width: 800, height: 600 } });

type Rgb = [number, number, number];
const RED: Rgb = [255, 0, 0];
const BLUE: Rgb = [0, 0, 255];
const YELLOW: Rgb = [255, 255, 0];

const reported = (name: string) =>
  readFileSync(new URL(`../../crates/content/tests/files/reported/${name}`, import.meta.url));

function png(
  width: number,
  height: number,
  colourAt: (x: number) => Rgb,
  offsets?: [number, number],
): Buffer {
  const longs = (...numbers: number[]) => Buffer.from(Int32Array.from(numbers).buffer).swap32();
  const chunk = (kind: string, content: Buffer) => {
    const body = Buffer.concat([Buffer.from(kind), content]);
    return Buffer.concat([longs(content.length), body, longs(crc32(body))]);
  };
  const row = Buffer.from([0, ...Array.from({ length: width }, (_, x) => colourAt(x)).flat()]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([longs(width, height), Buffer.from([8, 2, 0, 0, 0])])),
    offsets ? chunk("grAb", longs(...offsets)) : Buffer.alloc(0),
    chunk("IDAT", deflateSync(Buffer.concat(Array(height).fill(row)))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** The colour on the screen at each point, which is given in fractions of the element's width and height. */
async function colours(element: Locator, ...points: [number, number][]): Promise<string[]> {
  const shot = [...(await element.screenshot())];
  return element.page().evaluate(
    async ({ shot, points }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(shot)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas?.drawImage(image, 0, 0);
      const names: Record<string, string> = { "100": "red", "001": "blue", "110": "yellow" };
      return points.map(([x, y]) => {
        const rgb = [...(canvas?.getImageData(x * image.width, y * image.height, 1, 1).data ?? [])].slice(
          0,
          3,
        );
        const levels = rgb.map((channel) => (channel > 90 ? "1" : channel < 25 ? "0" : "?"));
        return names[levels.join("")] ?? "other";
      });
    },
    { shot, points },
  );
}

const between = (kind: string, ...lumps: Lump[]): Lump[] => [
  [`${kind}_START`, Buffer.alloc(0)],
  ...lumps,
  [`${kind}_END`, Buffer.alloc(0)],
];

async function play(game: Game, ...lumps: Lump[]): Promise<void> {
  await game.page.route(/\/art\.wad$/, (route) => route.fulfill({ body: wad(...room("MAP01"), ...lumps) }));
  await game.open("iwad=freedoom2.wad&wad=art.wad&map=MAP01");
  await game.page.addStyleTag({ content: ".doom-hints { display: none !important }" });
}

const notices = (page: Page) => page.locator(".doom-notices");

test("a PNG flat is drawn, and a PNG weapon where its grAb chunk puts it", async ({ game, page }) => {
  const pistol = png(40, 100, () => YELLOW, [-240, -100]);
  await play(
    game,
    ...between("FF", ["FLOOR4_8", png(64, 64, () => BLUE)]),
    ...between("SS", ["PISGA0", pistol]),
  );
  const weapon = game.root.locator("doom-weapon");
  await expect
    .poll(() => colours(weapon, [0.5, 0.9], [0.7, 0.9], [0.81, 0.9], [0.91, 0.9]))
    .toEqual(["blue", "blue", "yellow", "blue"]);
  await expect(notices(page)).toHaveCount(0);
});

for (const left of [0, 53]) {
  test(`a wide status bar with the offset ${left} is centred`, async ({ game }) => {
    const colourAt = (x: number) => (x < 53 || x >= 373 ? RED : x < 213 ? BLUE : YELLOW);
    await play(game, ["STBAR", png(426, 32, colourAt, [left, 0])]);
    await expect.poll(() => colours(game.status("ammo"), [0.05, 0.95])).toEqual(["blue"]);
    expect(await colours(game.status("armor"), [0.05, 0.95])).toEqual(["yellow"]);
    expect(await colours(game.status("ammo-table"), [0.97, 0.95])).toEqual(["yellow"]);
  });
}

test("a large PNG title fills the screen and the library's card", async ({ game, page }) => {
  const title = png(640, 400, (x) => (x < 600 ? BLUE : RED));
  await page.goto("./");
  await drop(page.getByRole("main"), { "title.wad": wad(["TITLEPIC", title]) });
  await game.expectState("title");
  const points: [number, number][] = [
    [0.9, 0.5],
    [0.97, 0.5],
  ];
  await expect.poll(() => colours(game.root.locator("doom-image"), ...points)).toEqual(["blue", "red"]);
  await page.goto("library/");
  const picture = page.getByRole("img", { name: "Title picture" });
  await expect.poll(() => colours(picture, ...points)).toEqual(["blue", "red"]);
});

test("what cannot be drawn or played is named over the game", async ({ game, page }) => {
  await play(
    game,
    ["STBAR", Buffer.from("\xff\xd8\xff\xe0\0\x10JFIF", "latin1")],
    ["D_RUNNIN", Buffer.from("IMPM".repeat(20))],
    ["ZMAPINFO", Buffer.from('map MAP01 { next = "MAP05" }')],
  );
  await expect(notices(page)).toContainText("art.wad: lump STBAR is a JPEG picture");
  await expect(notices(page)).toContainText("art.wad: lump D_RUNNIN is tracker music");
  await expect(notices(page)).toContainText("art.wad: lump ZMAPINFO");
});

test("a longtics demo plays, and is downloaded whole after it is taken over", async ({ game, page }) => {
  const demo = reported("longtics.lmp");
  await page.goto("./");
  await drop(page.getByRole("main"), { "room.wad": wad(...room("MAP01")), "run.lmp": demo });
  await expect(game.root.getByRole("timer")).toHaveText("0:02.00 / 0:02");
  await expect.poll(async () => (await game.place()).angle).toBeCloseTo((7000 / 65536) * 2 * Math.PI, 2);
  await page.getByRole("button", { name: "Take over" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download demo" }).click();
  const recording = await readFile(await (await download).path());
  expect(recording.subarray(0, demo.length - 1)).toEqual(demo.subarray(0, -1));
});
