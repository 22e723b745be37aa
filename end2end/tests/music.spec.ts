import { useElementSites } from "../support/element";
import { test } from "../support/faulty-test";
import { room, wad } from "../support/files";
import { expect, Game } from "../support/game";
import { areSounding, expectWorkletMusic, freedoomLump, installTaps, Recording } from "../support/sound";

test.use({ viewport: { width: 400, height: 400 } });

/** A note on the left and one on the right, in a MUS score of a quarter of a second. */
const SHORT_LOOP = Buffer.from("4d55531a00000800" + "400400" + "41047f" + "903911" + "914512", "hex");
const ROOMS = wad(...room("E1M1"), ...room("E1M2"), ["D_E1M2", SHORT_LOOP]);
const LINK = "play/?iwad=freedoom1.wad&wad=rooms.wad&map=E1M1";
const UNBROKEN = { isSong: true, silences: 0 };

test("a worklet plays each sample of a song, through a blocked main thread, a pause and a loop", async ({
  game,
  page,
  server,
}) => {
  await page.addInitScript(installTaps, { records: true });
  server.put("rooms.wad", ROOMS);
  await page.goto(server.url + LINK);
  await game.expectState("playing");
  const musicFiles = () => server.requests.filter((path) => path.includes("/music/"));
  expect(musicFiles()).toEqual([]);

  await page.keyboard.press("KeyQ");
  const recording = await Recording.of(page, freedoomLump("D_E1M1"));
  await recording.waitForSong();
  await recording.blockMainThread();
  expect(await recording.compare()).toEqual(UNBROKEN);

  await page.keyboard.press("KeyP");
  await expect.poll(() => areSounding(page)).toEqual([false, false]);
  await page.keyboard.press("KeyP");
  await expect.poll(() => areSounding(page)).toEqual([false, true]);
  await recording.listen(0.3);
  expect(await recording.compare()).toEqual({ isSong: true, silences: 1 });

  await page.keyboard.type("idclev12");
  await (await Recording.of(page, SHORT_LOOP)).waitForSong();
  await expectWorkletMusic(page);
  expect(musicFiles()).toHaveLength(2);

  await test.step("the synthesiser's table of loudness is in its own file, and not in the program", async () => {
    const table = Buffer.from([0, 1, 3, 5, 6, 8, 10, 11, 13, 14, 16, 17, 19, 20, 22, 23]);
    for (const path of server.requests.filter((path) => path.endsWith(".wasm"))) {
      const body = await (await page.request.get(new URL(path, server.url).href)).body();
      expect(body.includes(table), path).toBe(path.includes("/music/"));
    }
  });
});

test("without worklets the main thread plays the same samples", async ({ game, page, server }) => {
  await page.addInitScript(installTaps, { records: true, hidesWorklet: true });
  server.put("rooms.wad", ROOMS);
  await page.goto(server.url + LINK);
  await game.expectState("playing");
  await page.keyboard.press("KeyQ");
  await (await Recording.of(page, freedoomLump("D_E1M1"))).waitForSong();
  await page.keyboard.type("idclev12");
  await (await Recording.of(page, SHORT_LOOP)).waitForSong();
  expect(await page.evaluate(() => window.workletNodes.length)).toBe(0);
});

test("files that fail or stall are tried again, while the game goes on", async ({ game, page, server }) => {
  await page.addInitScript(installTaps, { records: true });
  server.put("rooms.wad", ROOMS);
  server.fail(/synthesizer\.wasm$/, "html", 2);
  server.fail(/worklet\.js$/, "hang", 1);
  await page.goto(server.url + LINK);
  await game.expectState("playing");
  await game.hold("KeyF", async () => (await areSounding(page))[0]);

  // The main thread plays this song, and the worklet takes over with the next.
  await (await Recording.of(page, freedoomLump("D_E1M1"))).waitForSong();
  await expectWorkletMusic(page);
  await page.keyboard.type("idclev12");
  const recording = await Recording.of(page, SHORT_LOOP);
  await recording.waitForSong();
  await recording.blockMainThread();
  expect(await recording.compare()).toEqual(UNBROKEN);
  await expect(page.locator(".doom-notices")).toHaveCount(0);
});

test.describe("the custom element", () => {
  const sites = useElementSites();

  test("two from another origin each have a worklet, which goes with its game", async ({
    game: { page },
  }) => {
    await page.addInitScript(installTaps, {});
    const policy = `script-src ${sites.url} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src blob: data:; connect-src ${sites.url}`;
    const tag = `<leptos-doom iwad="${sites.url}packs/freedoom1.wad.pack" map="E1M1" no-monsters style="width: 200px"></leptos-doom>`;
    await sites.open(
      page,
      `<meta http-equiv="Content-Security-Policy" content="${policy}">${sites.script}${tag}${tag}`,
    );
    for (const index of [0, 1]) {
      const game = new Game(page, page.locator(".doom").nth(index));
      await game.expectState("playing");
      await game.root.press("KeyQ");
      await expectWorkletMusic(page);
    }

    // A muted game's context is suspended, and still has to end its processor.
    await page
      .locator("leptos-doom")
      .first()
      .evaluate((element) => element.setAttribute("muted", ""));
    await expect.poll(() => page.evaluate(() => window.taps[1].meter.context.state)).toBe("suspended");
    await page.evaluate(() => document.querySelector("leptos-doom")?.remove());
    await expect.poll(() => page.evaluate(() => window.taps[1].meter.context.state)).toBe("closed");
    await page.evaluate(() => void window.taps.splice(0, 2));
    await expect(async () => {
      await page.requestGC();
      expect(await page.evaluate(() => window.workletNodes.map((node) => Boolean(node.deref())))).toEqual([
        false,
        true,
      ]);
    }).toPass({ timeout: 30_000 });
    await expect.poll(() => areSounding(page)).toEqual([false, true]);
  });
});
