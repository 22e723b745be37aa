import { test as base } from "@playwright/test";
import { Display } from "./display";
import { startFirefox, startWebKit } from "./drivers";
import { BrowserWindow } from "./window";

export const SIZE = { width: 640, height: 480 };

export interface Options {
  engine: "firefox" | "webkit";
}

/** Playwright's `test`, whose `page` is Chromium's, with a window of the other browser at the same size. */
export const test = base.extend<{ other: BrowserWindow }, Options & { sharedWindow: BrowserWindow }>({
  engine: ["firefox", { option: true, scope: "worker" }],
  viewport: SIZE,
  sharedWindow: [
    async ({ engine }, use) => {
      const display = new Display();
      try {
        await display.start();
        const start = engine === "firefox" ? startFirefox : startWebKit;
        const window = new BrowserWindow(display, await start(display));
        await window.fit(SIZE);
        await use(window);
      } finally {
        await display.stop();
      }
    },
    { scope: "worker", timeout: 120_000 },
  ],
  other: async ({ sharedWindow }, use) => {
    await use(sharedWindow);
    // A game that went on running would slow the next test.
    await sharedWindow.goto("about:blank");
    await sharedWindow.resize(SIZE);
  },
});
