import type { CDPSession, Locator, Page } from "@playwright/test";
import { expect, type Game, type Place } from "./game";

type Arrival = (place: Place) => boolean;

/** An input device, and what a player does with it. */
export interface Device {
  openMenu(): Promise<void>;
  /** Goes to the menu's button of this name, and presses it. */
  choose(name: string | RegExp): Promise<void>;
  walk(hasArrived: Arrival): Promise<void>;
  use(): Promise<void>;
}

export const menu = (page: Page): Locator => page.getByRole("dialog");

/** Takes one step, such as a press of Tab, which must move the focus. */
export async function moveFocus(page: Page, step: () => Promise<void>): Promise<void> {
  const before = await page.evaluateHandle(() => document.activeElement);
  await step();
  await expect.poll(() => before.evaluate((element) => element === document.activeElement)).toBe(false);
}

async function stepTo(page: Page, name: string | RegExp, step: () => Promise<void>): Promise<void> {
  const control = menu(page).getByRole("button", { name, exact: true }).first();
  await expect(control).toBeVisible();
  await expect(menu(page).locator(":focus")).toHaveCount(1);
  for (let steps = 0; steps < 60 && !(await control.evaluate((it) => it.matches(":focus"))); steps++)
    await moveFocus(page, step);
  await expect(control).toBeFocused();
}

async function waitForArrival(game: Game, hasArrived: Arrival): Promise<void> {
  await expect.poll(async () => hasArrived(await game.place()), { intervals: [15] }).toBe(true);
}

export class Keyboard implements Device {
  constructor(readonly game: Game) {}

  openMenu = () => this.game.page.keyboard.press("Escape");
  walk = (hasArrived: Arrival) => this.game.hold("KeyW", hasArrived);
  use = () => this.game.page.keyboard.press("Space");

  async choose(name: string | RegExp): Promise<void> {
    const { page } = this.game;
    await stepTo(page, name, () => page.keyboard.press("ArrowDown"));
    await page.keyboard.press("Enter");
  }
}

export const PAD = { a: 0, b: 1, rightBumper: 5, rightTrigger: 7, start: 9, down: 13, right: 15 };

/** A gamepad with the standard mapping, in the browser's second slot. */
export class Gamepad implements Device {
  constructor(readonly game: Game) {}

  openMenu = () => this.press(PAD.start);
  use = () => this.press(PAD.a);

  async set(state: { buttons?: number[]; axes?: number[] } | null): Promise<void> {
    await this.game.page.evaluate((state) => {
      const pad = state && {
        mapping: "standard",
        axes: state.axes ?? [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, (_, index) => ({
          pressed: state.buttons?.includes(index) ?? false,
        })),
      };
      navigator.getGamepads = () => [null, pad as unknown as globalThis.Gamepad];
    }, state);
    await this.game.frames(2);
  }

  /** Presses a button for exactly one frame, however slow the machine: a longer press would repeat. */
  async press(button: number): Promise<void> {
    await this.game.page.evaluate((button) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
      const pads = [
        null,
        { mapping: "standard", axes: [0, 0, 0, 0], buttons } as unknown as globalThis.Gamepad,
      ];
      navigator.getGamepads = () => pads.splice(0);
    }, button);
    await this.game.frames(3);
  }

  async choose(name: string | RegExp): Promise<void> {
    await stepTo(this.game.page, name, () => this.press(PAD.down));
    await this.press(PAD.a);
  }

  async walk(hasArrived: Arrival): Promise<void> {
    await this.set({ axes: [0, -0.6, 0, 0] });
    await waitForArrival(this.game, hasArrived);
    await this.set({});
  }
}

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

export class Touchscreen implements Device {
  private session?: CDPSession;

  constructor(readonly game: Game) {}

  control = (name: string) =>
    this.game.root.getByRole("group", { name: "Touch controls" }).getByLabel(name, { exact: true });
  use = () => this.control("Use").tap();
  choose = (name: string | RegExp) =>
    menu(this.game.page).getByRole("button", { name, exact: true }).first().tap();
  openMenu = () =>
    this.control("Menu")
      .or(this.game.root.getByRole("button", { name: "Start:" }))
      .tap();

  /** A point of a control, in parts of its width and height. */
  async pointOf(name: string, across = 0.5, down = 0.5): Promise<{ x: number; y: number }> {
    const box = await this.control(name).boundingBox();
    if (!box) throw new Error(`${name} is not shown`);
    return { x: box.x + across * box.width, y: box.y + down * box.height };
  }

  async send(
    type: "touchStart" | "touchMove" | "touchEnd",
    points: { x: number; y: number }[],
  ): Promise<void> {
    this.session ??= await this.game.page.context().newCDPSession(this.game.page);
    await this.session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  }

  async walk(hasArrived: Arrival): Promise<void> {
    await this.send("touchStart", [await this.pointOf("Stick to move with", 0.5, 0.27)]);
    await waitForArrival(this.game, hasArrived);
    await this.send("touchEnd", []);
  }
}

/** Where the player comes to rest. */
export async function restingPlace(game: Game): Promise<Place> {
  let last = "";
  const hasSettled = async () => {
    await game.frames(12);
    const [before, { x, y }] = [last, await game.place()];
    last = `${x} ${y}`;
    return before === last;
  };
  await expect.poll(hasSettled, { intervals: [50] }).toBe(true);
  return game.place();
}
