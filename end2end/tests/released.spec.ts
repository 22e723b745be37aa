// What the first release stored in a browser or exported from it.

import { readFileSync } from "node:fs";
import { menu } from "../support/devices";
import { pick } from "../support/files";
import { expect, test } from "../support/game";
import { expectAt, menuButtons } from "../support/progress";

const read = (path: string) => readFileSync(new URL(path, import.meta.url));
const sample = (name: string) => read(`../../crates/engine/tests/game/released/${name}`);

test.use({ viewport: { width: 640, height: 480 } });
test.beforeEach(async ({ request }) => {
  const size = (await request.head("freedoom1.wad")).headers()["content-length"];
  test.skip(
    size !== "27284992",
    "The samples were made with Debian's Freedoom, which has its own fingerprint.",
  );
});

test("its saves, scores, settings, keys and library all open", async ({ game, page }) => {
  await page.goto("icon.svg");
  await page.evaluate(
    async (stored) => {
      Object.assign(localStorage, stored.localStorage);
      for (const [name, entries] of Object.entries(stored.databases)) {
        const opening = indexedDB.open(name, 1);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore("bytes");
          for (const [key, text] of Object.entries(entries)) {
            store.put(
              Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)),
              key,
            );
          }
        };
        await new Promise((resume) => opening.addEventListener("success", resume));
      }
    },
    JSON.parse(read("../released/storage.json").toString()),
  );

  await page.goto("./");
  await page.getByRole("link", { name: /^Continue.*rooms.wad, E1M2/ }).click();
  await expectAt(game, "E1M2", { x: 139.919, y: 255.95 });
  await game.hold("KeyK", ({ x }) => x < 130);
  await page.keyboard.press("F4");
  await expect(menu(page).getByRole("slider", { name: "Brightness" })).toHaveValue("150");
  await page.keyboard.press("Escape");
  for (const [name, map, x] of [
    ["Évening", "E1M1", 256],
    ["Quick save", "E1M2", 139.919],
    ["Autosave, new game", "E1M1", 256],
    ["Autosave E1M2", "E1M2", 256],
  ] as const) {
    await page.keyboard.press("F3");
    await menuButtons(page, `Load ${name}`).click();
    await expectAt(game, map, { x, y: expect.closeTo(256, 0) });
  }
  await page.keyboard.press("Escape");
  await menu(page).getByRole("button", { name: "High scores" }).click();
  await expect(menu(page).getByRole("row").nth(1)).toHaveText("E1M130:010/00/00/0");

  await page.goto("library/");
  await expect(
    page.getByRole("article", { name: "rooms.wad" }).getByLabel("In the load order"),
  ).toBeChecked();
  await page.getByRole("link", { name: /^Watch/ }).click();
  await expect(game.root.getByText("idle.lmp plays on freedoom1.wad, rooms.wad.")).toBeVisible();
});

for (const [name, iwad, wad, shown] of [
  ["level", "freedoom1.wad", "", [95, 304]],
  ["intermission", "freedoom1.wad", "", "Outer Prison finished"],
  ["crusher", "freedoom2.wad", "states.wad", [219, 512]],
  ["story", "freedoom2.wad", "states.wad", /.{200}/s],
  ["cast", "freedoom2.wad", "states.wad", /^zombie$/i],
  ["sliding-door", "freedoom2.wad", "doors.wad", [96, -96]],
  ["push-wall", "freedoom2.wad", "push.wad", [160, -96]],
] as const) {
  test(`its exported save "${name}" is imported and shows`, async ({ game, page }) => {
    if (wad) await page.route(`**/${wad}`, (route) => route.fulfill({ body: sample(wad) }));
    await game.open(`iwad=${iwad}&wad=${wad}&map=${wad ? "MAP01" : "E1M1"}&still=1`);
    await page.keyboard.press("F3");
    await pick(menu(page).getByLabel("Import a save"), { [`${name}.ldsave`]: sample(`${name}.ldsave`) });
    await menuButtons(page, `Load ${name}`).click();
    if (Array.isArray(shown)) {
      await expect
        .poll(() => game.place())
        .toMatchObject({ x: expect.closeTo(shown[0], -0.5), y: expect.closeTo(shown[1], -0.5) });
      await expect(game.status("health")).toContainText("100");
    } else {
      await expect(game.root.locator(".doom-full-screen-image").getByText(shown).first()).toBeAttached();
    }
  });
}
