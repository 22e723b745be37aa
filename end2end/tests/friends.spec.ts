import { readFileSync } from "node:fs";
import type { BrowserContext } from "@playwright/test";
import { room, wad, words } from "../support/files";
import { expect, Game, test } from "../support/game";
import { Lobby } from "../support/lobby";

test.use({ viewport: { width: 480, height: 480 } });

/** In co-op both start before the exit switch. A deathmatch has only two places, which face each other. */
function arena(map: string) {
  const spots = [400, 512, 0, 11, 7, 480, 512, 180, 11, 7];
  const things = words(990, 512, 0, 1, 7, 990, 612, 0, 2, 7, ...spots, ...spots);
  return room(map).map(([name, data]): [string, Buffer] => [name, name === "THINGS" ? things : data]);
}

async function openTab(context: BrowserContext, link: string, errors: string[]): Promise<[Game, Lobby]> {
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(link);
  return [new Game(page), new Lobby(page)];
}

test("friends play co-op and deathmatch by a link, and a third watches", async ({
  game: ann,
  context,
}, info) => {
  const body = wad(...arena("MAP01"), ...arena("MAP02"));
  await context.route(/\/arena\.wad$/, (route) => route.fulfill({ body }));
  const errors: string[] = [];
  const annsLobby = new Lobby(ann.page);
  const score = (game: Game) => game.root.getByRole("list", { name: "Score" }).getByRole("listitem");

  await ann.open("iwad=freedoom2.wad&wad=arena.wad");
  await (await ann.panelButton("Play with friends")).click();
  await annsLobby.dialog.getByLabel("Your name").fill("<b>Ann</b>");
  const link = await annsLobby.link("play");
  const watchingLink = await annsLobby.link("watch");

  await test.step("somebody with other files is told which are needed", async () => {
    const [other, lobby] = await openTab(context, link.replace("&wad=arena.wad", ""), errors);
    await expect(lobby.dialog.getByRole("alert")).toContainText("other files: freedoom2.wad, arena.wad");
    await lobby.button("Leave").click();
    await expect(score(ann)).toHaveCount(1);
    await other.page.close();
  });

  const [bob, bobsLobby] = await openTab(context, link, errors);

  await test.step("they finish a level together", async () => {
    await bobsLobby.dialog.getByLabel("Your name").fill("Bob");
    await annsLobby.startWith(bobsLobby);
    for (const game of [ann, bob]) await game.expectState("playing");
    expect([(await ann.place()).y, (await bob.place()).y]).toEqual([512, 612]);
    const useUntil = (attribute: string, value: string) =>
      expect
        .poll(async () => {
          await bob.page.keyboard.press("Space");
          return ann.root.getAttribute(attribute);
        })
        .toBe(value);
    await useUntil("data-state", "intermission");
    await useUntil("data-map", "MAP02");
    await expect(bob.root).toHaveAttribute("data-map", "MAP02");
  });

  await test.step("chat stays text", async () => {
    await bob.page.keyboard.press("t");
    await bob.page.keyboard.type("<i>well done</i>\n");
    await expect(ann.root.getByRole("log")).toHaveText("Bob: <i>well done</i>");
  });

  await test.step("one frags the other", async () => {
    await ann.root.getByRole("button", { name: "Room", exact: true }).click();
    await annsLobby.button("End match").click();
    await annsLobby.choose({ Mode: "Deathmatch" });
    await annsLobby.startWith(bobsLobby);
    for (const game of [ann, bob]) await game.expectState("playing");
    await ann.page.keyboard.down("f");
    await expect(score(bob)).toHaveText(["<b>Ann</b> 1", "Bob 0"]);
    await ann.page.keyboard.up("f");
  });

  await test.step("one reloads and is himself", async () => {
    await bob.page.reload();
    await bob.expectState("playing");
    await expect(bob.status("health")).toContainText(/\b0\b/);
    await bob.hold("Space", async () => /100/.test((await bob.status("health").textContent()) ?? ""));
  });

  await test.step("a third comes late, sees their names, and rewinds", async () => {
    const [cy] = await openTab(context, watchingLink, errors);
    await expect(score(cy)).toHaveText(["<b>Ann</b> 1", "Bob 0"]);
    await cy.pressInPanel("Spectator");
    for (const name of ["<b>Ann</b>", "Bob"]) {
      await expect(cy.root.locator(`doom-marker[data-label="${name}"]`)).toBeVisible();
    }
    const live = cy.root.getByRole("button", { name: "Live" });
    await cy.root.getByRole("slider", { name: "Timeline" }).fill("1");
    await expect(live).toHaveAttribute("aria-pressed", "false");
    await live.click();
    await expect(live).toHaveAttribute("aria-pressed", "true");
    await cy.page.close();
  });

  await test.step("the host leaves, and the other keeps the demo", async () => {
    await ann.root.getByRole("button", { name: "Room", exact: true }).click();
    await annsLobby.button("Leave").click();
    await ann.expectState("title");
    await bob.root.getByRole("button", { name: "Room", exact: true }).click();
    await bobsLobby.button("End match").click();
    await bob.expectState("lobby");
    const download = bob.page.waitForEvent("download");
    await bobsLobby.button("Download demo").click();
    await (await download).saveAs(info.outputPath("match.lmp"));
    const header = [...readFileSync(info.outputPath("match.lmp")).subarray(0, 13)];
    expect(header).toEqual([109, 2, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 0]);
  });
  expect(errors).toEqual([]);
});
