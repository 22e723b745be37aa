import { expect } from "@playwright/test";
import { freedoomLump, installTaps, Recording } from "../support/sound";
import { test } from "./fixtures";
import { open } from "./game";

test("a worklet plays each sample of a song through a blocked main thread", async ({ other, engine }) => {
  await open(other, "iwad=freedoom1.wad&map=E1M1&nomonsters=1");
  await other.evaluate(installTaps, { records: true });
  await other.press("q");
  await expect.poll(() => other.evaluate(() => window.workletNodes.length)).toBe(1);
  test.skip(
    engine === "firefox" && !process.env.PULSE_SERVER,
    "Firefox plays nothing without a sound server",
  );
  const recording = await Recording.of(other, freedoomLump("D_E1M1"));
  await recording.waitForSong();
  await recording.blockMainThread();
  expect(await recording.compare()).toEqual({ isSong: true, silences: 0 });
});
