import { expect } from "@playwright/test";
import { brightnesses, colourAt } from "../support/screenshots";
import { test } from "./fixtures";
import { atRest, hold, open, read, until } from "./game";
import { KEYS } from "./window";

const beforeDoor = "iwad=freedoom1.wad&map=E1M1&nomonsters=1&x=832&y=440&angle=90";

test("a player walks, fires, saves, opens a door, changes the view and loads", async ({ other }) => {
  await open(other, beforeDoor);
  await hold(other, "f", ({ ammo }) => ammo < 50);
  await hold(other, "w", ({ y }) => y > 490);
  const saved = await atRest(other);
  expect(saved.y, "the door stops him").toBeLessThan(497);
  await other.press(KEYS.F6);
  await until(other, ({ text }) => text.includes("Quick save made."));

  await other.press("e");
  await hold(other, "w", ({ y }) => y > 560);
  await hold(other, "f", ({ ammo }) => ammo < saved.ammo);
  for (const next of ["follow", "spectator", "first"]) {
    await other.press("v");
    await until(other, ({ view }) => view === next);
  }

  await other.press(KEYS.F9);
  await expect.poll(() => read(other)).toMatchObject({ state: "playing", y: saved.y, ammo: saved.ammo });
});

test("a reload returns to the same game, and a fresh link does not", async ({ other }) => {
  await open(other, beforeDoor);
  await hold(other, "f", ({ ammo }) => ammo < 50);
  await hold(other, "w", ({ y }) => y > 490);
  const { y, ammo } = await atRest(other);
  await other.reload();
  await until(other, ({ state }) => state === "playing" || state === "paused");
  expect(await read(other)).toMatchObject({ y, ammo });

  await other.goto("about:blank");
  await open(other, beforeDoor);
  expect(await read(other)).toMatchObject({ y: 440, ammo: 50 });
});

test("a page that is left while it saves does not block the next one's saves", async ({ other }) => {
  await open(other, beforeDoor);
  await other.evaluate(async () => {
    const press = (type: string) =>
      document.querySelector(".doom")?.dispatchEvent(new KeyboardEvent(type, { code: "F6", key: "F6" }));
    // Several saves in each frame keep a transaction open at all times.
    setInterval(() => ["keydown", "keyup"].map(press), 8);
    await new Promise((resolve) => setTimeout(resolve, 300));
  });
  await other.goto("about:blank");
  await open(other, beforeDoor);
  await other.press(KEYS.F6);
  await until(other, ({ text }) => text.includes("Quick save made."));
});

test("the face and the digits do not blink out as they change", async ({ other }) => {
  await open(other, beforeDoor);
  const [digit, face] = await other.evaluate(() =>
    ["ammo", "face"].map((part) => {
      // After the label and the bar itself.
      const graphic = document.querySelector(`[data-part=${part}] span + doom-graphic`) as Element;
      const { x, y, width, height } = graphic.getBoundingClientRect();
      return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
    }),
  );
  const measure = () => {
    const picture = other.screenshot(digit);
    const reds = brightnesses(picture).filter((_, i) => {
      const [red, green] = colourAt(picture, i, 0);
      return red > 2 * green + 40;
    });
    return { reds: reds.length, face: brightnesses(other.screenshot(face)).reduce((a, b) => a + b) };
  };
  await hold(other, "f", ({ ammo }) => ammo < 50);
  const measures = [measure()];
  const sampler = setInterval(() => measures.push(measure()), 4);
  // Two seconds of fire make the face fierce.
  await hold(other, "f", ({ ammo }) => ammo < 41).finally(() => clearInterval(sampler));
  const faces = measures.map(({ face }) => face);
  expect(new Set(faces).size).toBeGreaterThan(1);
  expect(Math.min(...faces) / Math.max(...faces)).toBeGreaterThan(0.8);
  expect(Math.min(...measures.map(({ reds }) => reds))).toBeGreaterThan(50);
});
