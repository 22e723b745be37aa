import type { Locator, Page } from "@playwright/test";

/** The lobby of the room that a page is in. */
export class Lobby {
  readonly dialog: Locator;

  constructor(readonly page: Page) {
    this.dialog = page.getByRole("dialog", { name: "Room" });
  }

  button(name: string): Locator {
    return this.dialog.getByRole("button", { name, exact: true });
  }

  /** The link that one of the two buttons copies. */
  async link(purpose: "play" | "watch"): Promise<string> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.button(`Copy link to ${purpose}`).click();
    await this.page.waitForFunction(() => document.body.textContent?.includes("Link copied"));
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Chooses an entry in each of these lists. */
  async choose(choices: Record<string, string>): Promise<void> {
    for (const [name, label] of Object.entries(choices)) {
      await this.dialog.getByRole("combobox", { name, exact: true }).selectOption({ label });
    }
  }

  /** Has a guest get ready, and starts a match as the host. Both double-click, which must count once. */
  async startWith(guest: Lobby): Promise<void> {
    await guest.button("Ready").dblclick({ delay: 60 });
    await this.button("Start").dblclick();
  }
}
