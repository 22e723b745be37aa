import { type Page, test } from "@playwright/test";
import { drop, room, wad, zip } from "../support/files";
import { expect, Game } from "../support/game";
import { expectAt, walkForwards } from "../support/progress";
import { serveRooms } from "../support/rooms";

// These use Playwright's own `test`, since each is about an uncaught error.
test.use({ viewport: { width: 640, height: 480 } });

/** Lets the program's memory grow by no more than this many megabytes. */
async function exhaustMemory(page: Page, spare = 0): Promise<void> {
  await page.evaluate((spare) => {
    const { memory } = Reflect.get(window, "wasmExports");
    memory.grow((2 ** 32 - memory.buffer.byteLength) / 2 ** 16 - 16 * spare);
  }, spare);
}

async function openRoom(page: Page): Promise<Game> {
  await page.addInitScript(() => {
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const original = WebAssembly[name];
      WebAssembly[name] = async (...parameters) => {
        const result = await original(...parameters);
        const { exports } = result.instance ?? result;
        if (exports.memory) Reflect.set(window, "wasmExports", exports);
        return result;
      };
    }
  });
  const game = new Game(page);
  await game.open(await serveRooms(page, "E1M1"));
  return game;
}

async function expectCrash(game: Game, cause: string): Promise<void> {
  await game.expectState("error");
  await expect(game.page.getByRole("alert")).toContainText(cause);
  await game.page.getByRole("button", { name: "Reload" }).click();
}

test("a frame that is cut short gets a message, and Reload goes on with the game", async ({ page }) => {
  const game = await openRoom(page);
  const place = await walkForwards(game);
  await page.keyboard.press("KeyP");
  await game.expectState("paused");
  await page.evaluate(() => {
    performance.now = () => {
      throw new Error("Broken");
    };
  });
  await expectCrash(game, "a fault in the program");
  await expectAt(game, "E1M1", place);
});

test("running out of memory is called that, and the game is kept", async ({ page }) => {
  const game = await openRoom(page);
  const place = await walkForwards(game);
  // That is enough for a frame and for a save, but not for the file.
  await exhaustMemory(page, 16);
  await drop(game.root, {
    "big.zip": zip({ "big.wad": wad(...room("MAP01"), ["BIG", Buffer.alloc(60 << 20)]) }),
  });
  await expectCrash(game, "run out of memory");
  await expectAt(game, "E1M1", place);
});

test("running out of memory while a map is read is not blamed on the map", async ({ page }) => {
  const game = await openRoom(page);
  await exhaustMemory(page);
  let map = 1;
  const enterAnother = async () => {
    map = (map % 36) + 1;
    await page.keyboard.type(`idclev${Math.ceil(map / 9)}${((map - 1) % 9) + 1}`);
    await expect(game.root).toHaveAttribute("data-state", /playing|error/);
    await game.frames(30);
    return game.root.getAttribute("data-state");
  };
  await expect.poll(enterAnother).toBe("error");
  await expect(page.getByRole("alert")).toContainText("run out of memory");
});
