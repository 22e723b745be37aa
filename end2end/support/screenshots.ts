import type { Page } from "@playwright/test";

/** A picture, with red, green, blue and alpha for each pixel, row by row. */
export interface Screenshot {
  width: number;
  height: number;
  data: Uint8Array;
}

/** What a Playwright page shows. The browser decodes its own PNG. */
export async function screenshotOf(page: Page): Promise<Screenshot> {
  const file = (await page.screenshot()).toString("base64");
  const { width, height, data } = await page.evaluate(async (file) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (c) => c.charCodeAt(0))]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.drawImage(image, 0, 0);
    return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data) };
  }, file);
  return { width, height, data };
}

export function colourAt({ width, data }: Screenshot, x: number, y: number): number[] {
  const start = 4 * (y * width + x);
  return [data[start], data[start + 1], data[start + 2]];
}

/** The sum of each pixel's three channels. */
export function brightnesses({ width, height, data }: Screenshot): number[] {
  return Array.from({ length: width * height }, (_, i) => data[4 * i] + data[4 * i + 1] + data[4 * i + 2]);
}

/** The side of a block in pixels. Within one, browsers may sample a texture as they like. */
const BLOCK = 10;
/** The side of a spot in blocks. It is about a monster in the middle distance. */
const SPOT = 4;

function blockColour(screenshot: Screenshot, column: number, row: number): number[] {
  const mean = [0, 0, 0];
  for (let i = 0; i < BLOCK ** 2; i++) {
    const colour = colourAt(screenshot, column * BLOCK + (i % BLOCK), row * BLOCK + Math.floor(i / BLOCK));
    for (const channel of [0, 1, 2]) mean[channel] += colour[channel] / BLOCK ** 2;
  }
  return mean;
}

function isUnlike(a: number[], b: number[]): boolean {
  return a.some((value, channel) => Math.abs(value - b[channel]) > 8 + 0.2 * Math.max(value, b[channel]));
}

/** The shares of blocks whose mean colours clearly differ: in the whole picture, and in its worst spot. */
export function difference(a: Screenshot, b: Screenshot): { whole: number; spot: number } {
  const columns = Math.floor(a.width / BLOCK);
  const rows = Math.floor(a.height / BLOCK);
  const wrong: [number, number][] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (isUnlike(blockColour(a, column, row), blockColour(b, column, row))) wrong.push([column, row]);
    }
  }
  let worst = 0;
  for (let top = 0; top <= rows - SPOT; top++) {
    const band = wrong.filter(([, row]) => row >= top && row < top + SPOT);
    for (let left = 0; left <= columns - SPOT; left++) {
      worst = Math.max(worst, band.filter(([column]) => column >= left && column < left + SPOT).length);
    }
  }
  return { whole: wrong.length / (columns * rows), spot: worst / SPOT ** 2 };
}

/** A PNG of the screenshots side by side, to look at. */
export async function sideBySide(page: Page, ...screenshots: Screenshot[]): Promise<Buffer> {
  const url = await page.evaluate((screenshots) => {
    const { width, height } = screenshots[0];
    const canvas = Object.assign(document.createElement("canvas"), {
      width: width * screenshots.length,
      height,
    });
    for (const [index, { data }] of screenshots.entries()) {
      canvas
        .getContext("2d")
        ?.putImageData(new ImageData(new Uint8ClampedArray(data), width), index * width, 0);
    }
    return canvas.toDataURL();
  }, screenshots);
  return Buffer.from(url.split(",")[1], "base64");
}
