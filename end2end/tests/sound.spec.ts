import { menu } from "../support/devices";
import { expect, test } from "../support/game";
import { serveRooms } from "../support/rooms";

declare global {
  interface Window {
    /** What reaches the speakers: first the effects, then the music. */
    taps: { meter: AnalyserNode }[];
  }
}

test("sound starts at the first gesture, and obeys its volumes, mute and a hidden tab", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.taps = [];
    const connect = AudioNode.prototype.connect as (this: AudioNode, ...to: unknown[]) => AudioNode;
    AudioNode.prototype.connect = function (this: AudioNode, ...to: unknown[]) {
      if (to[0] instanceof AudioDestinationNode) {
        const tap = { meter: new AnalyserNode(this.context, { fftSize: 16384 }) };
        window.taps.push(tap);
        connect.call(this, tap.meter);
      }
      return connect.apply(this, to);
    };
  });
  const areSounding = () =>
    page.evaluate(() =>
      window.taps.map(({ meter }) => {
        const samples = new Float32Array(meter.fftSize);
        meter.getFloatTimeDomainData(samples);
        return samples.some((sample) => Math.abs(sample) > 0.005);
      }),
    );
  const state = () => page.evaluate(() => window.taps[0].meter.context.state);
  const hide = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await game.open(await serveRooms(page, "E1M1"));
  expect(await areSounding()).toEqual([]);
  await page.keyboard.press("KeyQ");
  await expect.poll(areSounding).toEqual([false, true]);
  await game.hold("KeyF", async () => (await areSounding())[0]);
  await hide(true);
  await expect.poll(state).toBe("suspended");
  await hide(false);
  await expect.poll(state).toBe("running");

  await page.keyboard.press("F4");
  await menu(page).getByRole("slider", { name: "Music volume" }).fill("0");
  await page.keyboard.press("Escape");
  await game.hold("KeyF", async () => String(await areSounding()) === "true,false");
  await page.keyboard.press("F4");
  await menu(page).getByRole("switch", { name: "Mute" }).click();
  await expect.poll(state).toBe("suspended");
  await page.getByRole("link", { name: "leptos-doom" }).click();
  await expect.poll(state).toBe("closed");
});
