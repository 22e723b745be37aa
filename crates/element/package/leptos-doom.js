// <leptos-doom>: the whole of DOOM, drawn by CSS. Importing this module defines the element.
// `npm run compile` in end2end/ compiles it to ../package/, so that building the site needs no Node.js.
import { attributeOf, PROP_NAMES, writeAttribute } from "./attributes.js";
import { Controller } from "./controller.js";
import { WITHOUT_GAME } from "./readings.js";
import { ACTIONS } from "./types.js";
/** A bundler merges this module into a page's own script, which no other page could use. */
const SCRIPT_URL = /\/leptos-doom\.js$/.test(import.meta.url) ? import.meta.url : undefined;
/** `HTMLElement` with the accessors that are defined below. A server that imports this module has no such class. */
const Base = (globalThis.HTMLElement ?? Object);
/** A game of DOOM. It is as wide as its container, and 4:3 unless it is given a height. */
export class LeptosDoom extends Base {
    static observedAttributes = PROP_NAMES.map(attributeOf);
    #controller = new Controller(this, SCRIPT_URL);
    static {
        for (const name of PROP_NAMES) {
            Object.defineProperty(LeptosDoom.prototype, name, {
                configurable: true,
                get() {
                    return this.#controller.prop(name);
                },
                set(value) {
                    writeAttribute(this, name, value);
                },
            });
        }
        for (const name of Object.keys(WITHOUT_GAME)) {
            Object.defineProperty(LeptosDoom.prototype, name, {
                configurable: true,
                get() {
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
    connectedCallback() {
        this.#controller.schedule();
    }
    disconnectedCallback() {
        this.#controller.schedule();
    }
    attributeChangedCallback(attribute) {
        this.#controller.schedule(PROP_NAMES.find((name) => attributeOf(name) === attribute));
    }
    /** Loads the game now, though it is out of view or shows its poster. */
    start() {
        this.#controller.start();
    }
    /** Starts a new game on a map, such as `E1M2`. */
    startMap(map) {
        check(typeof map === "string", "startMap takes a map's name, such as E1M1");
        this.start();
        this.#controller.send("startMap", map);
    }
    /** Starts the game of the attributes again. */
    restart() {
        this.start();
        this.#controller.send("restart");
    }
    /** Ends a demo at this tic, and lets the player go on from there. */
    takeOver() {
        this.#controller.send("takeOver");
    }
    /** Dispatches `doom-save` with the game as bytes, or else `doom-error`. */
    save() {
        this.#controller.send("save");
    }
    /** Loads the bytes of a save, and dispatches `doom-load` or `doom-error`. */
    load(bytes) {
        check(bytes instanceof Uint8Array || bytes instanceof ArrayBuffer, "load takes a Uint8Array or an ArrayBuffer");
        this.start();
        this.#controller.send("load", bytes.slice(0));
    }
    /** Gives the game, or else its poster, the keyboard. */
    focus() {
        this.#controller.focus();
    }
    /** Gives the game the keyboard, and locks the pointer. Browsers allow that only after a click or a key. */
    lockPointer() {
        this.#controller.send("lockPointer");
    }
    /** Holds an action, such as `forward`. It needs no focus. */
    press(action) {
        this.#controller.send("press", checked(action));
    }
    /** Lets go of an action. */
    release(action) {
        this.#controller.send("release", checked(action));
    }
    /** Presses an action, and lets go of it. */
    tap(action) {
        this.#controller.send("tap", checked(action));
    }
    /** Turns the player to the left, or to the right if it is negative. */
    turn(degrees) {
        check(Number.isFinite(degrees), "turn takes a number of degrees");
        this.#controller.send("turn", degrees % 360);
    }
}
function check(isValid, message) {
    if (!isValid)
        throw new TypeError(`<leptos-doom>: ${message}.`);
}
function checked(action) {
    check(ACTIONS.includes(action), `there is no action "${action}". The actions are ${ACTIONS.join(", ")}`);
    return action;
}
if (globalThis.customElements && !customElements.get("leptos-doom")) {
    customElements.define("leptos-doom", LeptosDoom);
}
