import { readFileSync } from "node:fs";
import { moveFocus } from "../support/devices";
import { useExample } from "../support/example";
import { expect, Game, test } from "../support/game";
import { watchResources } from "../support/resources";
import { freedoomLump, installTaps, Recording } from "../support/sound";

test.use({ viewport: { width: 900, height: 640 } });

const sample = (name: string) =>
  readFileSync(new URL(`../../crates/model/tests/model/samples/${name}`, import.meta.url));

test.describe("the Trunk host", () => {
  const example = useExample("trunk-host");
  const score = (page, row) => page.getByRole("row").nth(row);

  async function open(page) {
    await page.goto(example.url);
    const games = [0, 1].map((index) => new Game(page, page.locator(".doom").nth(index)));
    for (const game of games) await game.expectState("playing", 90_000);
    return games;
  }

  test("two games are independent, and feed the scoreboard", async ({ game: { page } }) => {
    await page.addInitScript(installTaps, { records: true });
    const [left, right] = await open(page);
    await expect(page.getByRole("log")).toHaveText("Entered E1M1");
    await expect(right.root.locator(".own-hud")).toHaveText("♥ 100");
    await expect(right.status("health")).toHaveCount(0);

    const waiting = await right.place();
    await left.root.focus();
    await left.hold("KeyF", async () => !(await score(page, 1).textContent()).includes("10050"));
    await left.hold("KeyW", ({ x }) => x > -150);
    expect(await right.place()).toEqual(waiting);
    await expect(score(page, 2)).toContainText("playingMAP0110050");

    await test.step("the built-in synthesiser makes the samples of the site's, with no file", async () => {
      await (await Recording.of(page, freedoomLump("D_E1M1"))).waitForSong();
      expect(await page.evaluate(() => window.workletNodes.length)).toBe(0);
    });

    await page.getByLabel("Pause the left game").check();
    await expect(score(page, 1)).toContainText("paused");
    await page.getByLabel("Pause the left game").uncheck();
    await page.getByRole("button", { name: "Watch from behind" }).click();
    await expect(left.root).toHaveAttribute("data-view", "follow");
    await expect(right.root).toHaveAttribute("data-view", "first");
    await page.getByRole("button", { name: "Go to E1M2" }).click();
    await expect(page.getByRole("log")).toHaveText("Entered E1M2");
    await expect(score(page, 1)).toContainText("playingE1M2");
  });

  test("the game is a good guest", async ({ game: { page } }) => {
    const held = await watchResources(page);
    const [left] = await open(page);
    const sign = left.root.getByRole("button", { name: "Clicks" });

    await test.step("the host keeps its keys, and its components live in the level", async () => {
      await left.root.focus();
      const start = await left.place();
      await page.getByLabel("Name").fill("");
      await page.getByLabel("Name").pressSequentially("wasd fv", { delay: 60 });
      await expect(page.getByLabel("Name")).toHaveValue("wasd fv");
      expect(await left.place()).toEqual(start);
      await left.expectState("playing");
      await expect(left.root.getByText("wasd fv was here")).toBeVisible();

      await sign.click();
      await expect(sign).toHaveText("Clicks: 1");
    });

    await test.step("a model stands in the level, in front of the floor, and on its own", async () => {
      await expect(page.getByRole("img", { name: "The same house" }).locator(".face")).toHaveCount(15);
      const house = left.root.locator("doom-solid");
      const roof = house.locator(".doom-roof-tile").first();
      await expect(roof).toBeVisible();
      await page.addStyleTag({ content: ".doom :is(doom-paint, doom-skin) { pointer-events: auto }" });
      await roof.hover({ timeout: 5000 });
      await left.root.focus();
      await left.hold("ArrowLeft", async () => (await house.count()) === 0 && (await sign.isHidden()));
    });

    await test.step("game keys do not scroll the page, and Tab leaves the game", async () => {
      await page.addStyleTag({ content: "html { padding-bottom: 4000px }" });
      await left.root.focus();
      const scrolled = await page.evaluate(() => scrollY);
      for (const key of ["Space", "ArrowDown"]) await page.keyboard.press(key);
      await left.frames(10);
      expect(await page.evaluate(() => scrollY)).toBe(scrolled);
      const hasFocus = () => left.root.evaluate((root) => root.contains(document.activeElement));
      const controls = await left.root.locator("a, button, input, select, summary, [tabindex]").count();
      for (let passed = 0; passed <= controls && (await hasFocus()); passed++)
        await moveFocus(page, () => page.keyboard.press("Tab"));
      expect(await hasFocus()).toBe(false);
    });

    await test.step("a CSS reset changes nothing in the game", async () => {
      await page.getByLabel("Pause the left game").check();
      await left.expectState("paused");
      const looks = () =>
        left.root
          .locator(".doom-panel button:visible, doom-status, doom-level doom-face")
          .evaluateAll((nodes) => {
            const corner = nodes[0].closest(".doom").getBoundingClientRect();
            return nodes.map((node) => {
              const [{ x, y, width, height }, { color, font }] = [
                node.getBoundingClientRect(),
                getComputedStyle(node),
              ];
              const size = [x - corner.x, y - corner.y, width, height].map(Math.round);
              return node.localName === "button" ? [size, color, font] : size;
            });
          });
      const before = await looks();
      await page.addStyleTag({
        content: `.games * * { box-sizing: border-box; margin: 3px; padding: 2px; border: 1px solid }
        button { all: unset; color: lime; font-size: 40px }`,
      });
      expect(await looks()).toEqual(before);
    });

    await test.step("a game off the screen asks for no frames", async () => {
      await left.root.scrollIntoViewIfNeeded();
      await expect.poll(async () => (await held()).frames).toBe(2);
      await page.addStyleTag({ content: "h1 { margin-top: 4000px }" });
      await expect.poll(async () => (await held()).frames).toBe(0);
    });
  });

  test("mounts and unmounts leave nothing behind", async ({ game: { page } }) => {
    const held = await watchResources(page);
    const [left, right] = await open(page);
    const shown = page.getByLabel("Show the right game");
    const census = async () => ({ ...(await held()), nodes: await page.locator("*").count() });
    await page.getByLabel("Pause the left game").check();
    await shown.uncheck();
    await left.frames(60);
    const before = await census();

    // Most go while they are still loading, at one stage or another.
    for (const frames of [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "all", "all"]) {
      await shown.check();
      if (frames === "all") {
        await right.expectState("playing", 90_000);
        await right.root.press("KeyF", { delay: 300 });
      } else {
        await left.frames(frames);
      }
      await shown.uncheck();
    }
    await expect.poll(census).toEqual(before);
  });

  test("<Model> finds files in another letter case, whatever a server answers for a missing one", async ({
    page,
  }) => {
    const files = {
      "house.obj": String(sample("letter-case.obj")).replace("letter-case.mtl", "Box.MTL"),
      "box.mtl": sample("letter-case.mtl"),
      "Check.png": sample("check.png"),
    };
    // The games are not needed, so their WADs never arrive.
    await page.route(/\.wad$/, () => {});
    for (const missing of [{ status: 404 }, { contentType: "text/html", body: "<!doctype html>" }]) {
      await page.route(/\/(house|box|check)\.(obj|mtl|png)$/i, (route) => {
        const body = files[route.request().url().split("/").at(-1)];
        return route.fulfill(body ? { body } : missing);
      });
      await page.goto(example.url);
      const face = page.getByRole("img", { name: "The same house" }).locator(".face").first();
      const url = `data:image/png;base64,${sample("check.png").toString("base64")}`;
      await expect(face).toHaveCSS("background-image", `url("${url}")`);
    }
    // The browser reports each 404.
    example.warnings = example.warnings.filter((line) => !line.includes("404"));
  });
});

test.describe("the Axum host", () => {
  const example = useExample("axum-host");

  test("the server renders the shell, and the browser hydrates it", async ({ game, page }) => {
    const html = await (await page.goto(example.url)).text();
    expect(html).toContain('data-state="loading"');
    await game.expectState("playing", 90_000);
    await expect(page.locator("#health")).toHaveText("Health: 100");
    await expect(page.getByText("Hello from Axum")).toBeVisible();
    await game.root.focus();
    await game.hold("KeyW", ({ x }) => x > -150);
  });
});
