import { setTimeout as sleep } from "node:timers/promises";
import { test as base } from "../support/faulty-test";
import { expect } from "../support/game";
import {
  fetchDigest,
  install,
  publish,
  publishNext,
  publishWithFirstWorker,
  readRelease,
} from "../support/releases";
import { expectWorkletMusic, installTaps } from "../support/sound";

const e1m1 = "play/?iwad=freedoom1.wad&map=E1M1&still=1";
const map20 = "play?iwad=freedoom2.wad&map=MAP20&still=1";
const READY = "Ready to play offline";

const piecesOf = (release) => Object.keys(release.files).filter((path) => path.endsWith(".bin"));
const patternOf = (path) => new RegExp(`${path.slice(1)}$`);

const test = base.extend({
  /** Whether the worker stores every piece. Eight are enough where no game is played from the store. */
  hasEveryPiece: false,
  release: [
    async ({ server, hasEveryPiece }, use) => {
      const release = await readRelease(server);
      if (!hasEveryPiece) {
        for (const path of piecesOf(release).slice(8)) delete release.files[path];
        publish(server, "short", release);
      }
      await use(release);
    },
    { auto: true },
  ],
  /** A piece that is stored about half way through. */
  piece: async ({ release }, use) => {
    const pieces = piecesOf(release);
    const path = pieces[pieces.length >> 1];
    await use({ path, digest: release.files[path], pattern: patternOf(path) });
  },
});

const wholeSiteTest = test.extend({ hasEveryPiece: true });

// With reduced motion the front page plays no demo, whose requests would be counted.
test.use({ serviceWorkers: "allow", viewport: { width: 480, height: 360 }, reducedMotion: "reduce" });

const status = (page) => page.locator(".offline");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const count = (server, pattern) => server.requests.filter((path) => pattern.test(path)).length;

async function storeSite(page, server) {
  await page.goto(server.url);
  expect(await install(page)).toBe(true);
  await expect(status(page)).toHaveText(READY);
}

/** Writes a web page over the stored copy of a file. */
function damage(page, path) {
  return page.evaluate(async (path) => {
    for (const name of await caches.keys()) await (await caches.open(name)).put(path, new Response("<html>"));
  }, path);
}

/** Skips the page's wait until it next has the site stored, for as long as that takes. */
async function expectReadySoon(page) {
  await expect(async () => {
    await page.clock.fastForward("05:00");
    await expect(status(page)).toHaveText(READY, { timeout: 5000 });
  }).toPass();
}

wholeSiteTest(
  "a game stores the site, says so, and then plays with no server",
  async ({ game, page, server }) => {
    await page.goto(server.url);
    await expect(status(page)).toBeEmpty();
    await page.clock.install();
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto(server.url + e1m1);
    await game.expectState("playing");
    await page.clock.fastForward("00:10");
    await expect(status(page)).toHaveText(READY, { timeout: 90_000 });
    await expect(status(page)).toBeInViewport({ ratio: 1 });
    const opacityAt = (time) =>
      status(page).evaluate((line, time) => {
        for (const animation of line.getAnimations()) animation.currentTime = time;
        return getComputedStyle(line).opacity;
      }, time);
    expect([await opacityAt(1000), await opacityAt(10_000)]).toEqual(["1", "0"]);

    server.stop();
    await page.goto(`${server.url}${map20}&hud=0`);
    await game.expectState("playing");
    await expect(page.getByText(READY)).toBeHidden();
    await page.evaluate(installTaps, {});
    await page.keyboard.press("KeyQ");
    await expectWorkletMusic(page);
    await page.goto(`${server.url}workshop/`);
    await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
    await page.goto(server.url);
    await expect(page.getByText(READY)).toBeVisible();
  },
);

test("a browser with no service workers plays, and is promised nothing", async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.clock.install();
  await page.goto(e1m1);
  await game.expectState("playing");
  await page.clock.fastForward("05:00");
  await game.frames(5);
  await expect(status(page)).toBeEmpty();
});

wholeSiteTest(
  "the stored site plays while its host fails, hangs or is behind a portal",
  async ({ game, page, server, piece }) => {
    await storeSite(page, server);
    for (const fault of [500, 502, 503, 404, "html", "cut", "stall", "hang"]) {
      await test.step(String(fault), async () => {
        server.clearFaults();
        server.fail(/./, fault);
        const checks = count(server, /service-worker/);
        await page.goto(server.url);
        // The worker asks whether another site has taken the address, and must not conclude so.
        await expect.poll(() => count(server, /service-worker/)).toBeGreaterThan(checks);
        await expect(status(page)).toHaveText(READY);
        expect(await fetchDigest(page, piece.path)).toBe(piece.digest);
      });
    }
    await page.goto(server.url + map20);
    await game.expectState("playing");
    await expect(status(page)).toHaveText(READY);
  },
);

test.describe("while the site is being stored", () => {
  test("a piece that fails once is fetched again, and a slow one is waited for", async ({
    page,
    server,
    release,
  }) => {
    // A page's fake clock does not reach its worker, so the worker's timers and the server run five times as fast.
    const quickTimers = "const wait = setTimeout; self.setTimeout = (call, ms) => wait(call, ms / 5);";
    publish(server, "quick", { ...release, code: quickTimers + release.code });
    server.passSecond = () => sleep(200);
    const cases = ["html", "cut", "stall", "hang", 503, "slow"].map((fault, index) => ({
      fault,
      path: piecesOf(release)[index],
    }));
    for (const { fault, path } of cases) server.fail(patternOf(path), fault, 1);
    await storeSite(page, server);
    server.stop();
    for (const { fault, path } of cases) {
      expect(count(server, patternOf(path)), String(fault)).toBe(fault === "slow" ? 1 : 2);
      expect(await fetchDigest(page, path), String(fault)).toBe(release.files[path]);
    }
  });

  test("no kind of file is taken on trust", async ({ page, server }) => {
    await page.goto(server.url);
    for (const file of [/\.svg$/, /\/library\/$/, /\.pack$/, /studio-\w+\.js$/, /studio-\w+_bg\.wasm$/]) {
      server.clearFaults();
      server.fail(file, "html");
      expect(await install(page), String(file)).toBe(false);
    }
    await expect(status(page)).toBeEmpty();
  });

  test("a failure is taken up again by the game, where it stopped", async ({
    game,
    page,
    server,
    piece,
    release,
  }) => {
    server.fail(piece.pattern, "html");
    await page.goto(server.url);
    expect(await install(page)).toBe(false);
    server.clearFaults();
    // The game fetches neither of these, and they come first and last.
    const early = /freedoom-licence/;
    const late = /\/workshop\/$/;
    expect([count(server, early), count(server, late)]).toEqual([1, 0]);

    server.fail(/service-worker/, 503, 1);
    await page.clock.install();
    await page.goto(server.url + e1m1);
    await game.expectState("playing");
    await expectReadySoon(page);
    expect([count(server, early), count(server, late)]).toEqual([1, 1]);
    server.stop();
    expect(await fetchDigest(page, piece.path)).toBe(release.files[piece.path]);
  });
});

test.describe("a damaged copy", () => {
  test("is never served, and is replaced", async ({ page, server, piece }) => {
    await storeSite(page, server);
    await damage(page, piece.path);
    expect(await fetchDigest(page, piece.path)).toBe(piece.digest);
    server.stop();
    await expect(async () => expect(await fetchDigest(page, piece.path)).toBe(piece.digest)).toPass();
  });

  test("is not replaced by a wrong reply, and nor is a good one", async ({ page, server, piece }) => {
    await storeSite(page, server);
    await damage(page, piece.path);
    server.fail(piece.pattern, "html", 1);
    expect(await fetchDigest(page, piece.path)).not.toBe(piece.digest);
    expect(await fetchDigest(page, piece.path, "reload")).toBe(piece.digest);
    const storedSize = () =>
      page.evaluate(async (path) => (await (await caches.match(path)).blob()).size, piece.path);
    await expect.poll(storedSize).toBeGreaterThan(100);

    const before = count(server, piece.pattern);
    server.fail(piece.pattern, "html");
    expect(await fetchDigest(page, piece.path, "reload")).toBe(piece.digest);
    await expect.poll(() => count(server, piece.pattern)).toBe(before + 1);
    expect(await fetchDigest(page, piece.path)).toBe(piece.digest);
  });

  test("that release c7099b3 stored is not taken over", async ({ page, server, piece, release }) => {
    publishWithFirstWorker(server, release);
    server.fail(piece.pattern, "html", 1);
    await page.goto(server.url);
    expect(await install(page)).toBe(true);
    expect(await fetchDigest(page, piece.path)).not.toBe(piece.digest);
    await expect(status(page)).toBeEmpty();

    server.requests.length = 0;
    publish(server, "next", release);
    await install(page);
    await expect(status(page)).toHaveText(READY);
    expect(new Set(server.requests.filter((path) => path.endsWith(".bin"))).size).toBe(1);
    server.stop();
    expect(await fetchDigest(page, piece.path)).toBe(piece.digest);
  });
});

test("a store that has lost a file is not called ready, until a game fills it", async ({
  game,
  page,
  server,
  piece,
}) => {
  await storeSite(page, server);
  await page.evaluate(async (path) => (await caches.open((await caches.keys())[0])).delete(path), piece.path);
  await page.addInitScript(() => {
    navigator.serviceWorker.addEventListener("message", () => Object.assign(window, { isAnswered: true }));
  });
  await page.reload();
  await page.waitForFunction(() => window.isAnswered);
  await expect(status(page)).toBeEmpty();

  await page.clock.install();
  await page.goto(server.url + e1m1);
  await game.expectState("playing");
  await expectReadySoon(page);
});

test.describe("a new release", () => {
  wholeSiteTest(
    "is found by a visit, and takes the old one's place",
    async ({ game, page, server, release }) => {
      await storeSite(page, server);
      await publishNext(server, release);
      server.requests.length = 0;
      await page.reload();
      await expect(status(page)).toHaveText("Reload for a new release");
      expect(count(server, /\.bin$/)).toBe(0);

      server.stop();
      await page.goto(server.url + map20);
      await game.expectState("playing");
      await expect(page).toHaveTitle(/^Next /);
      await expect(status(page)).toHaveText(READY);
      await expect.poll(() => cacheNames(page)).toEqual([expect.stringMatching(/ next$/)]);
    },
  );

  test("that does not arrive whole leaves the old one playable", async ({ game, page, server, release }) => {
    await storeSite(page, server);
    await publishNext(server, release);
    server.fail(/_bg\.wasm$/, "cut");
    expect(await install(page)).toBe(false);
    await page.goto(server.url + map20);
    await game.expectState("playing");
    await expect(page).toHaveTitle(/^Play/);
  });

  test("leaves an open tab its own pieces", async ({ context, page, server, piece, release }) => {
    await storeSite(page, server);
    delete release.files[piece.path];
    server.fail(piece.pattern, 404);
    await publishNext(server, release);
    expect(await install(page)).toBe(true);

    const second = await context.newPage();
    await second.goto(server.url);
    await expect(second).toHaveTitle(/^Next /);
    await expect(status(second)).toHaveText(READY);
    expect(await fetchDigest(page, piece.path)).toBe(piece.digest);
    expect(await fetchDigest(page, piece.path, "reload")).toBe(piece.digest);

    await page.close();
    const openTabs = () =>
      context
        .serviceWorkers()
        .at(-1)
        .evaluate(async () => (await clients.matchAll()).length);
    await expect.poll(openTabs).toBe(1);
    await second.reload();
    await expect(status(second)).toHaveText(READY);
    await expect.poll(() => cacheNames(second)).toHaveLength(1);
  });
});

test.describe("the stored site gives way to another at its address", () => {
  const other = '<!doctype html><title>Another site</title><link rel="help" href="app_bg.wasm">';

  test("on a file server, such as that of scripts/dev", async ({ page, server }) => {
    await storeSite(page, server);
    server.put("./", other);
    server.fail(/service-worker/, 404);
    await page.goto(server.url, { waitUntil: "commit" });
    await expect(page).toHaveTitle("Another site");
  });

  test("on a server that answers every path with its page, as Trunk's does", async ({ page, server }) => {
    await storeSite(page, server);
    server.put("./", other);
    server.put("service-worker.js", other, "text/html");
    await page.goto(server.url, { waitUntil: "commit" });
    await expect(page).toHaveTitle("Another site");
  });
});
