import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export interface Place {
  x: number;
  y: number;
  z: number;
  /** Radians anticlockwise from east. */
  angle: number;
}

/** One game on a page, seen as a player and a host's script see it. */
export class Game {
  constructor(
    readonly page: Page,
    /** The front page's demo is not the game that a link or a drop has asked for. */
    readonly root: Locator = page.locator(".doom:not(.hero *)").first(),
  ) {}

  /** Opens `/play` with this query, and waits for the first picture. */
  async open(query: string): Promise<void> {
    await this.page.goto(`play/?${query}`);
    await this.expectState("playing");
  }

  async expectState(state: string, timeout?: number): Promise<void> {
    await expect(this.root).toHaveAttribute("data-state", state, { timeout });
  }

  place(): Promise<Place> {
    return this.root.evaluate((root) => {
      const style = getComputedStyle(root);
      const [x, y, z, angle] = ["x", "y", "z", "angle"].map((name) =>
        Number(style.getPropertyValue(`--player-${name}`)),
      );
      return { x, y, z, angle };
    });
  }

  /** A part of the status bar, such as `health`. Its text is what a screen reader says. */
  status(part: string): Locator {
    return this.root.locator(`doom-status[data-part="${part}"]`);
  }

  /** A button of the panel. If its row has no room for it, this opens the drawer. */
  async panelButton(name: string): Promise<Locator> {
    const inRow = this.rowButton(name);
    const more = this.rowButton("More");
    await expect(more).toBeVisible();
    if (await inRow.isVisible()) return inRow;
    if ((await more.getAttribute("aria-expanded")) === "false") await more.click();
    return this.root.locator(".doom-drawer").getByRole("button", { name, exact: true });
  }

  /** Clicks a button of the panel, and leaves the drawer closed. */
  async pressInPanel(name: string): Promise<void> {
    await (await this.panelButton(name)).click();
    const more = this.rowButton("More");
    if ((await more.getAttribute("aria-expanded")) === "true") await more.click();
  }

  private rowButton(name: string): Locator {
    return this.root.locator(".doom-panel").getByRole("button", { name, exact: true });
  }

  /** Holds a key down until `isDone`. */
  async hold(key: string, isDone: (place: Place) => boolean | Promise<boolean>): Promise<void> {
    await this.page.keyboard.down(key);
    await expect.poll(async () => isDone(await this.place()), { intervals: [15] }).toBe(true);
    await this.page.keyboard.up(key);
  }

  /** Waits until a running game has played at least this many tics, however slow its frames are. */
  async tics(count: number): Promise<void> {
    await this.page.evaluate(async (count) => {
      const TIC_MS = 1000 / 35;
      let last = await new Promise(requestAnimationFrame);
      for (let left = count * TIC_MS; left > 0; ) {
        const now = await new Promise(requestAnimationFrame);
        left -= Math.min(now - last, TIC_MS);
        last = now;
      }
    }, count);
  }

  async frames(count: number): Promise<void> {
    await this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }
}

/** Playwright's `test`, with the page's first game. An uncaught error, such as a panic, fails the test. */
export const test = base.extend<{ game: Game }>({
  game: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(new Game(page));
    expect(errors, "uncaught errors").toEqual([]);
  },
});
