// <leptos-doom>: the whole of DOOM, drawn by CSS. Importing this module defines the element.
// `npm run compile` in end2end/ compiles it to ../package/, so that building the site needs no Node.js.

import { attributeOf, PROP_NAMES, type Props, writeAttribute } from "./attributes.js";
import { Controller } from "./controller.js";
import type { DoomEventMap } from "./events.js";
import { type Readings, WITHOUT_GAME } from "./readings.js";
import { ACTIONS, type Action } from "./types.js";

export type { Props } from "./attributes.js";
export type { Change, DoomEventMap } from "./events.js";
export type { Readings } from "./readings.js";
export type * from "./types.js";

/** A bundler merges this module into a page's own script, which no other page could use. */
const SCRIPT_URL = /\/leptos-doom\.js$/.test(import.meta.url) ? import.meta.url : undefined;

/** `HTMLElement` with the accessors that are defined below. A server that imports this module has no such class. */
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement & Props & Readings;

/** A game of DOOM. It is as wide as its container, and 4:3 unless it is given a height. */
export class LeptosDoom extends Base {
  static readonly observedAttributes: string[] = PROP_NAMES.map(attributeOf);

  readonly #controller = new Controller(this, SCRIPT_URL);

  static {
    for (const name of PROP_NAMES) {
      Object.defineProperty(LeptosDoom.prototype, name, {
        configurable: true,
        get(this: LeptosDoom) {
          return this.#controller.prop(name);
        },
        set(this: LeptosDoom, value: unknown) {
          writeAttribute(this, name, value);
        },
      });
    }
    for (const name of Object.keys(WITHOUT_GAME) as (keyof Readings)[]) {
      Object.defineProperty(LeptosDoom.prototype, name, {
        configurable: true,
        get(this: LeptosDoom) {
          return this.#controller.reading(name);
        },
      });
    }
  }

  constructor() {
    super();
    // A property that was set before the element was defined hides its accessor.
    for (const name of PROP_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      writeAttribute(this, name, value);
    }
  }

  connectedCallback(): void {
    this.#controller.schedule();
  }

  disconnectedCallback(): void {
    this.#controller.schedule();
  }

  attributeChangedCallback(attribute: string): void {
    this.#controller.schedule(PROP_NAMES.find((name) => attributeOf(name) === attribute));
  }

  /** Loads the game now, though it is out of view or shows its poster. */
  start(): void {
    this.#controller.start();
  }

  /** Starts a new game on a map, such as `E1M2`. */
  startMap(map: string): void {
    check(typeof map === "string", "startMap takes a map's name, such as E1M1");
    this.start();
    this.#controller.send("startMap", map);
  }

  /** Starts the game of the attributes again. */
  restart(): void {
    this.start();
    this.#controller.send("restart");
  }

  /** Ends a demo at this tic, and lets the player go on from there. */
  takeOver(): void {
    this.#controller.send("takeOver");
  }

  /** Dispatches `doom-save` with the game as bytes, or else `doom-error`. */
  save(): void {
    this.#controller.send("save");
  }

  /** Loads the bytes of a save, and dispatches `doom-load` or `doom-error`. */
  load(bytes: Uint8Array | ArrayBuffer): void {
    check(
      bytes instanceof Uint8Array || bytes instanceof ArrayBuffer,
      "load takes a Uint8Array or an ArrayBuffer",
    );
    this.start();
    this.#controller.send("load", bytes.slice(0));
  }

  /** Gives the game, or else its poster, the keyboard. */
  override focus(): void {
    this.#controller.focus();
  }

  /** Gives the game the keyboard, and locks the pointer. Browsers allow that only after a click or a key. */
  lockPointer(): void {
    this.#controller.send("lockPointer");
  }

  /** Holds an action, such as `forward`. It needs no focus. */
  press(action: Action): void {
    this.#controller.send("press", checked(action));
  }

  /** Lets go of an action. */
  release(action: Action): void {
    this.#controller.send("release", checked(action));
  }

  /** Presses an action, and lets go of it. */
  tap(action: Action): void {
    this.#controller.send("tap", checked(action));
  }

  /** Turns the player to the left, or to the right if it is negative. */
  turn(degrees: number): void {
    check(Number.isFinite(degrees), "turn takes a number of degrees");
    this.#controller.send("turn", degrees % 360);
  }
}

function check(isValid: boolean, message: string): void {
  if (!isValid) throw new TypeError(`<leptos-doom>: ${message}.`);
}

function checked(action: Action): Action {
  check(ACTIONS.includes(action), `there is no action "${action}". The actions are ${ACTIONS.join(", ")}`);
  return action;
}

declare global {
  interface HTMLElementTagNameMap {
    "leptos-doom": LeptosDoom;
  }
  interface GlobalEventHandlersEventMap extends DoomEventMap {}
}

if (globalThis.customElements && !customElements.get("leptos-doom")) {
  customElements.define("leptos-doom", LeptosDoom);
}
