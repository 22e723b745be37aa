import { AxeBuilder } from "@axe-core/playwright";
import { skipSecond } from "../support/clock";
import { test } from "../support/faulty-test";
import { drop } from "../support/files";
import { expect } from "../support/game";

const files = { script: /(site|studio)-\w+\.js$/, wasm: /_bg\.wasm$/ };
const programs = [
  { path: "library/", content: (page) => page.getByText("Open files").first() },
  { path: "workshop/", content: (page) => page.getByRole("button", { name: "Play" }) },
];
const failures = [
  ["html", /A web page arrived in place of the program/],
  ["cut", /failed or was cut off/],
  [503, /status 503/],
  [404, /no longer on the server/],
];

const button = (page, name) => page.getByRole("button", { name, exact: true });
const open = (page, url) => page.goto(url, { waitUntil: "domcontentloaded" });

async function expectAccessible(page) {
  // The screen holds its text back for a moment.
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
}

test.use({ viewport: { width: 390, height: 664 } });

for (const { path, content } of programs) {
  test.describe(path, () => {
    test("starts with one request for each of its two files", async ({ page, server }) => {
      await page.goto(server.url + path);
      await expect(content(page)).toBeVisible();
      await expect(page.locator("#start-up")).toHaveCount(0);
      const code = server.requests.filter((path) =>
        /(site|studio)-\w+\.js$|_bg\.wasm$|\.(css|html)$/.test(path),
      );
      expect(code.sort()).toEqual([expect.stringMatching(files.script), expect.stringMatching(files.wasm)]);
    });

    for (const [name, file] of Object.entries(files)) {
      test(`says why its ${name} did not come, and starts on another try`, async ({ page, server }) => {
        for (const [fault, message] of failures) {
          server.fail(file, fault);
          await open(page, server.url + path);
          await expect(page.getByRole("alert")).toHaveText(message);
          await expect(page.getByText("Loading…")).toBeHidden();
          server.clearFaults();
          await button(page, "Try again").click();
          await expect(content(page)).toBeVisible();
        }
      });

      test(`says when its ${name} hangs or stalls`, async ({ page, server }) => {
        await page.clock.install();
        for (const fault of ["hang", "stall"]) {
          server.fail(file, fault, 1);
          await open(page, server.url + path);
          await expect(page.getByRole("status")).toHaveText("Loading…");
          await expect(async () => {
            await page.clock.fastForward(15_000);
            await expect(page.getByRole("alert")).toHaveText(/stalled/, { timeout: 200 });
            await expect(button(page, "Try again")).toBeVisible({ timeout: 200 });
          }).toPass();
          // Bytes that were still on their way may have hidden the button again.
          await page.getByText("Try again").dispatchEvent("click");
          await expect(content(page)).toBeVisible();
          server.clearFaults();
        }
      });
    }

    test("says when the browser has no WebAssembly", async ({ page }) => {
      await page.addInitScript(() => delete window.WebAssembly);
      await page.goto(path);
      await expect(page.getByRole("alert")).toHaveText(/has no WebAssembly/);
      await expect(button(page, "Try again")).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
    });
  });
}

test("a slow download shows that it is loading, and is no failure", async ({ page, server }) => {
  await page.clock.install();
  server.fail(files.wasm, "slow");
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.hasFailed ||= document.querySelector("#start-up .failure")?.checkVisibility();
    }).observe(document, { subtree: true, attributes: true });
  });
  await open(page, `${server.url}library/`);
  await expect(page.getByRole("status")).toHaveText("Loading…");
  await expectAccessible(page);
  server.passSecond = () => skipSecond(page);
  await expect(programs[0].content(page)).toBeVisible();
  expect(await page.evaluate(() => window.hasFailed)).toBeFalsy();
});

test("one wrong reply is fetched again, past the cache", async ({ page, server }) => {
  for (const file of Object.values(files)) server.fail(file, "html", 1);
  await page.goto(`${server.url}library/`);
  await expect(programs[0].content(page)).toBeVisible();
});

test("a damaged program is reported, and one with the wrong media type starts", async ({ page, server }) => {
  await page.goto(`${server.url}library/`);
  await expect(programs[0].content(page)).toBeVisible();
  const path = server.requests.find((path) => files.wasm.test(path));
  const bytes = Buffer.from(await (await fetch(new URL(path, server.url))).arrayBuffer());
  server.put(path, bytes.subarray(0, 100_000));
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText(/arrived damaged/);
  server.put(path, bytes, "application/octet-stream");
  await button(page, "Try again").click();
  await expect(programs[0].content(page)).toBeVisible();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("without JavaScript the page says what it needs, and not that it is loading", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.getByText("Loading…")).toBeHidden();
  });
});

test.describe("an abort", () => {
  /** Leptos unwraps the result of this call, so the program panics when it next makes an element. */
  const breakElements = () => {
    Document.prototype.createElement = () => {
      throw new Error("No more elements");
    };
  };
  const dialog = (page) => page.getByRole("dialog", { name: "The page has stopped" });

  test("at the start is reported, in the first call or in a task that it leaves", async ({ page }) => {
    await page.addInitScript(breakElements);
    await page.goto("workshop/");
    await expect(page.getByRole("alert")).toHaveText(/stopped as it started/);
    await expect(button(page, "Try again")).toBeVisible();
    await page.goto("./");
    await expect(dialog(page)).toBeVisible();
  });

  test("on the way to a game gets one message, and Reload fixes it", async ({ page }) => {
    await page.goto("library/");
    const link = page.getByRole("main").getByRole("link", { name: "Play" }).first();
    await link.waitFor();
    await page.evaluate(breakElements);
    await link.click();
    await expect(dialog(page)).toHaveCount(1);
    await button(page, "Reload").click();
    await expect(dialog(page)).toHaveCount(0);
    await expect(page.locator(".doom")).toHaveAttribute("data-state", "title");
  });

  test("in the workshop gets a Reload that can be pressed", async ({ page }) => {
    await page.setViewportSize({ width: 1100, height: 700 });
    await page.goto("workshop/");
    await expect(page.locator(".doom")).toHaveAttribute("data-state", "playing");
    await page.evaluate(breakElements);
    await drop(page.locator("h1"), { "level.txt": Buffer.from("#####\n#P.E#\n#####") });
    await dialog(page).getByRole("button", { name: "Reload" }).click();
    await expect(page.locator(".doom")).toHaveAttribute("data-state", "playing");
    await expect(dialog(page)).toHaveCount(0);
  });

  test("that a game reports gets no second message, and nor does another script's error", async ({
    page,
  }) => {
    const throwAndWait = (kind) =>
      page.evaluate(async (kind) => {
        reportError(
          kind === "abort" ? new WebAssembly.RuntimeError("unreachable") : new Error("Another script"),
        );
        for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
      }, kind);
    await page.goto("library/");
    await expect(programs[0].content(page)).toBeVisible();
    await throwAndWait("other");
    await expect(dialog(page)).toHaveCount(0);

    await page.evaluate(() =>
      document.body.insertAdjacentHTML("beforeend", '<div class="doom" data-crashed>'),
    );
    await throwAndWait("abort");
    await expect(dialog(page)).toHaveCount(0);

    await page.locator(".doom").evaluate((game) => game.remove());
    await throwAndWait("abort");
    await expect(dialog(page)).toBeVisible();
    await expectAccessible(page);
  });
});
