import { expect } from "@playwright/test";
import { colourAt, type Screenshot } from "../support/screenshots";
import { type Area, type Display, SCREEN } from "./display";
import type { Driver } from "./drivers";

/** WebDriver's codes for the keys that are not characters. */
export const KEYS = { F6: "\uE036", F9: "\uE039" };

/** The window of a system browser. */
export class BrowserWindow {
  /** Where the page is on the screen. */
  private viewport = SCREEN;

  constructor(
    private readonly display: Display,
    private readonly driver: Driver,
  ) {}

  /** Gives the page this size, and finds it on the screen by colouring it. */
  async fit(size: { width: number; height: number }): Promise<void> {
    await this.goto("data:text/html,<body style='background:magenta'>");
    await this.resize(size);
    await expect(() => {
      this.viewport = magentaArea(this.display.read(SCREEN));
      expect(this.viewport).toMatchObject(size);
    }).toPass({ timeout: 30_000 });
  }

  async resize({ width, height }: { width: number; height: number }): Promise<void> {
    const frame = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.driver("resize", { width: width + frame[0], height: height + frame[1] });
    await expect.poll(() => this.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
    this.viewport = { ...this.viewport, width, height };
  }

  async goto(url: string): Promise<void> {
    await this.driver("navigate", { url });
  }

  async reload(): Promise<void> {
    await this.driver("refresh", {});
  }

  evaluate<Result, Argument>(script: (argument: Argument) => Result, argument?: Argument) {
    const parameters = { script: `return (${script})(arguments[0])`, args: [argument ?? null] };
    return this.driver("execute", parameters) as Promise<Awaited<Result>>;
  }

  async key(type: "keyDown" | "keyUp", value: string): Promise<void> {
    await this.driver("act", { actions: [{ type: "key", id: "keyboard", actions: [{ type, value }] }] });
  }

  async press(key: string): Promise<void> {
    await this.key("keyDown", key);
    await this.key("keyUp", key);
  }

  /** The page, or an area of it. */
  screenshot(area: Area = { ...this.viewport, x: 0, y: 0 }): Screenshot {
    return this.display.read({ ...area, x: this.viewport.x + area.x, y: this.viewport.y + area.y });
  }
}

function magentaArea(screen: Screenshot): Area {
  let left = screen.width;
  let top = screen.height;
  let right = 0;
  let bottom = 0;
  for (let y = 0; y < screen.height; y++) {
    for (let x = 0; x < screen.width; x++) {
      const [red, green, blue] = colourAt(screen, x, y);
      if (red === 255 && green === 0 && blue === 255) {
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
      }
    }
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
