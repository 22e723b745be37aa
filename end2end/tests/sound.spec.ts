import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { menu } from "../support/devices";
import { type Lump, room, wad } from "../support/files";
import { expect, type Game, test } from "../support/game";
import { serveRooms } from "../support/rooms";
import { areSounding, installTaps, lumpOf } from "../support/sound";

test("sound starts at the first gesture, and follows its volumes, mute and a hidden tab", async ({
  game,
  page,
}) => {
  await page.addInitScript(installTaps, {});
  const state = () => page.evaluate(() => window.taps[0].meter.context.state);
  const hide = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await game.open(await serveRooms(page, "E1M1"));
  expect(await areSounding(page)).toEqual([]);
  await page.keyboard.press("KeyQ");
  await expect.poll(() => areSounding(page)).toEqual([false, true]);
  await game.hold("KeyF", async () => (await areSounding(page))[0]);
  await hide(true);
  await expect.poll(state).toBe("suspended");
  await hide(false);
  await expect.poll(state).toBe("running");

  await page.keyboard.press("F4");
  await menu(page).getByRole("slider", { name: "Music volume" }).fill("0");
  await page.keyboard.press("Escape");
  await game.hold("KeyF", async () => String(await areSounding(page)) === "true,false");
  await page.keyboard.press("F4");
  await menu(page).getByRole("switch", { name: "Mute" }).click();
  await expect.poll(state).toBe("suspended");
});

const sample = (path: string) => readFileSync(new URL(`../../crates/content/tests/${path}`, import.meta.url));

/** A lump of `ogg.wad`. Each is a tone of 440 Hz. */
const soundFile = (name: string) => lumpOf(sample("files/reported/ogg.wad"), name);

/** The loudest frequency of the effects (0) or the music (1), to the nearest 20 Hz. It is 0 for silence. */
function pitch(page: Page, tap: 0 | 1): Promise<number> {
  return page.evaluate((tap) => {
    const { meter } = window.taps[tap];
    const levels = new Float32Array(meter.frequencyBinCount);
    meter.smoothingTimeConstant = 0;
    meter.getFloatFrequencyData(levels);
    const loudest = Math.max(...levels);
    const hertz = (levels.indexOf(loudest) * meter.context.sampleRate) / meter.fftSize;
    return loudest < -70 ? 0 : Math.round(hertz / 20) * 20;
  }, tap);
}

/** Under a content security policy that allows no media, and no fetching of blobs. */
async function playWith(game: Game, ...lumps: Lump[]): Promise<void> {
  const { page } = game;
  await page.addInitScript(installTaps, {});
  await page.route(/\/play\/\?/, async (route) => {
    const response = await route.fetch();
    const headers = {
      ...response.headers(),
      "content-security-policy": "media-src 'none'; connect-src 'self'",
    };
    await route.fulfill({ response, headers });
  });
  await page.route(/\/songs\.wad$/, (route) => route.fulfill({ body: wad(...room("MAP01"), ...lumps) }));
  await game.open("iwad=freedoom2.wad&wad=songs.wad&map=MAP01");
  await page.keyboard.press("KeyQ");
}

for (const [format, lump] of [
  ["Ogg", "D_RUNNIN"],
  ["MP3", "D_STALKS"],
  ["FLAC", "D_COUNTD"],
] as const) {
  test(`${format} plays as music and as an effect`, async ({ game, page }) => {
    await playWith(game, ["D_RUNNIN", soundFile(lump)], ["DSPISTOL", soundFile(lump)]);
    await expect.poll(() => pitch(page, 1)).toBe(440);
    expect(await pitch(page, 0)).toBe(0);
    await game.hold("KeyF", async () => (await pitch(page, 0)) === 440);
    await expect(page.locator(".doom-notices")).toHaveCount(0);
  });
}

test("a song repeats from its loop tag, and goes on from there after a pause", async ({ game, page }) => {
  // Half a second of 400 Hz, and then the part that repeats, of 1000 Hz.
  await playWith(game, ["D_RUNNIN", sample("audio/samples/loop.ogg")]);
  const clock = () => page.evaluate(() => window.taps[1].meter.context.currentTime);
  const pitchesFor = async (seconds: number) => {
    const heard = new Set<number>();
    for (const end = (await clock()) + seconds; (await clock()) < end; ) heard.add(await pitch(page, 1));
    return [...heard];
  };
  await expect.poll(() => pitch(page, 1)).toBe(1000);
  expect(await pitchesFor(2)).toEqual([1000]);
  await page.keyboard.press("KeyP");
  await expect.poll(() => pitch(page, 1)).toBe(0);
  await page.keyboard.press("KeyP");
  const resumed = await pitchesFor(2);
  expect(resumed).toContain(1000);
  expect(resumed).not.toContain(400);
});

test("a file that the browser cannot decode is named, and the game goes on", async ({ game, page }) => {
  const broken = Buffer.from("ID3".padEnd(500, "x"));
  await playWith(game, ["D_RUNNIN", broken], ["DSPISTOL", broken]);
  const notice = (lump: string) =>
    page.getByText(`songs.wad: lump ${lump} is MP3 that this browser cannot decode`);
  await expect(notice("D_RUNNIN")).toBeVisible();
  await game.hold("KeyF", () => notice("DSPISTOL").isVisible());
  await game.expectState("playing");
});
