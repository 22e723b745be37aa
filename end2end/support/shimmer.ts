import { expect } from "@playwright/test";
import { brightnesses, colourAt, type Screenshot } from "./screenshots";

/** A page in any browser. */
export interface Viewer {
  evaluate(script: (argument: string) => unknown, argument: string): Promise<unknown>;
  screenshot(): Promise<Screenshot>;
}

/** Darker pixels have too few levels to show a change. */
const DARKEST = 45;
/** At the corners of a layer, Chromium changes each channel of a few clear pixels by a level or two. */
const ROUNDING = 9;

let trials = 0;

/** A screenshot with these rules added to the page. A screen can lag, so its top row is coloured to show that they apply. */
async function screenshotWithRules(viewer: Viewer, rules: string): Promise<Screenshot> {
  const red = trials++ % 256;
  const mark = `#trial { display: block; position: fixed; inset: 0 0 auto; z-index: 99; height: 1px;
    font-size: 0; will-change: transform; background: rgb(${red} 0 255) }`;
  await viewer.evaluate((rules) => {
    document.getElementById("trial")?.remove();
    document.body.append(Object.assign(document.createElement("style"), { id: "trial", textContent: rules }));
  }, mark + rules);
  await expect.poll(async () => colourAt(await viewer.screenshot(), 0, 0)).toEqual([red, 0, 255]);
  return viewer.screenshot();
}

/** Expects what `selector` matches to darken the pixels within its sprite's outline, with a moving grain, and no others. */
export async function expectShimmer(viewer: Viewer, selector: string): Promise<void> {
  const still = ".doom *, .doom ::before { animation-play-state: paused !important }";
  const later = `${selector}::before { animation-delay: -0.2s !important }`;
  const white = `${selector} { background-size: auto !important; filter: brightness(0) invert(1) }
    ${selector}::before { display: none }`;
  // Light maps and shades may still be arriving.
  await expect(async () => {
    const without = await screenshotWithRules(viewer, `${still} ${selector} { visibility: hidden }`);
    const behind = brightnesses(without);
    const outline = brightnesses(await screenshotWithRules(viewer, still + white));
    const first = brightnesses(await screenshotWithRules(viewer, still));
    const second = brightnesses(await screenshotWithRules(viewer, still + later));

    const pixels = [...behind.keys()].slice(without.width);
    // The filter gives the sprite a surface of its own, whose edge may fall a pixel away.
    const neighbours = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => row * without.width + column));
    const isOutside = (i: number) => neighbours.every((step) => outline[i + step] === behind[i + step]);
    const inside = pixels.filter((i) => outline[i] === 3 * 255 && behind[i] >= DARKEST);
    const share = (test: (i: number) => boolean) => inside.filter(test).length / inside.length;
    const total = (picture: number[]) => inside.reduce((sum, i) => sum + picture[i], 0);

    expect(inside.length, "pixels inside").toBeGreaterThan(100);
    expect(
      pixels.filter((i) => Math.abs(first[i] - behind[i]) > ROUNDING && isOutside(i)).length,
      "changed outside",
    ).toBe(0);
    expect(
      share((i) => first[i] < behind[i]),
      "darkened inside",
    ).toBeGreaterThan(0.9);
    expect(total(first) / total(behind), "brightness").toBeGreaterThan(0.67);
    expect(total(first) / total(behind), "brightness").toBeLessThan(0.8);
    expect(
      share((i) => Math.abs(first[i] - second[i]) > 0.05 * behind[i]),
      "moved",
    ).toBeGreaterThan(0.2);
  }).toPass({ timeout: 45_000 });
}
