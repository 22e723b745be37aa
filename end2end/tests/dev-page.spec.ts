import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test } from "../support/faulty-test";
import { expect } from "../support/game";

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const colourOf = (element) => element.evaluate((element) => getComputedStyle(element).outlineColor);

test("the page of scripts/dev takes edited sheets, and reloads after a build", async ({
  game,
  page,
  server,
}, info) => {
  const compiled = info.outputPath("compiled");
  const tsc = inCheckout("end2end/node_modules/.bin/tsc");
  execFileSync(tsc, ["--project", inCheckout("scripts/dev-page"), "--outDir", compiled]);
  server.put("dev/refresh.js", readFileSync(`${compiled}/refresh.js`));
  const html = await (await fetch(`${server.url}play/`)).text();
  const build = (name) => {
    server.put("play/", `${html}<script type="module" src="dev/refresh.js" data-build="${name}"></script>`);
    server.put("dev/changes", name);
  };
  const edit = (colour) => {
    const sheets = { "crates/site/style/frame/play.css": ".play", "style/doom.css": ".doom" };
    for (const [sheet, selector] of Object.entries(sheets)) {
      const built = selector === ".doom" ? gameSheet : readFileSync(inCheckout(sheet), "utf8");
      server.put(`dev/built/${sheet}`, built);
      server.put(`dev/edited/${sheet}`, `${built}${selector} { outline-color: ${colour} !important }`);
    }
    server.put("dev/edited/new.css", "* { display: none }");
    const lines = [...Object.keys(sheets), "new.css"].map((sheet) => `${colour.length} 1 ${sheet}`);
    server.put("dev/changes", ["first", ...lines].join("\n"));
  };
  const colours = () => Promise.all([page.locator(".play"), game.root].map(colourOf));
  const loads = () => server.requests.filter((path) => path.endsWith("/play/")).length;

  build("first");
  await page.goto(`${server.url}play/?iwad=freedoom1.wad&map=E1M1&still=1`);
  await game.expectState("playing");
  // The published build has the game's sheets without their comments.
  const gameSheet = await game.root.locator("style").first().textContent();
  const before = await colours();
  const loadsBefore = loads();
  for (const colour of ["rgb(1, 2, 3)", "rgb(40, 50, 60)"]) {
    edit(colour);
    await expect.poll(colours).toEqual([colour, colour]);
    await expect(game.root).toBeVisible();
  }
  server.put("dev/changes", "first");
  await expect.poll(colours).toEqual(before);
  expect(loads()).toBe(loadsBefore);

  build("second");
  await expect(page.locator("script[data-build]")).toHaveAttribute("data-build", "second");
});
