import { type Props } from "./attributes.js";
import type { DoomEventMap } from "./events.js";
import { type Readings } from "./readings.js";
import { type Action } from "./types.js";
export type { Props } from "./attributes.js";
export type { Change, DoomEventMap } from "./events.js";
export type { Readings } from "./readings.js";
export type * from "./types.js";
/** `HTMLElement` with the accessors that are defined below. A server that imports this module has no such class. */
declare const Base: new () => HTMLElement & Props & Readings;
/** A game of DOOM. It is as wide as its container, and 4:3 unless it is given a height. */
export declare class LeptosDoom extends Base {
    #private;
    static readonly observedAttributes: string[];
    constructor();
    connectedCallback(): void;
    disconnectedCallback(): void;
    attributeChangedCallback(attribute: string): void;
    /** Loads the game now, though it is out of view or shows its poster. */
    start(): void;
    /** Starts a new game on a map, such as `E1M2`. */
    startMap(map: string): void;
    /** Starts the game of the attributes again. */
    restart(): void;
    /** Ends a demo at this tic, and lets the player go on from there. */
    takeOver(): void;
    /** Dispatches `doom-save` with the game as bytes, or else `doom-error`. */
    save(): void;
    /** Loads the bytes of a save, and dispatches `doom-load` or `doom-error`. */
    load(bytes: Uint8Array | ArrayBuffer): void;
    /** Gives the game, or else its poster, the keyboard. */
    focus(): void;
    /** Gives the game the keyboard, and locks the pointer. Browsers allow that only after a click or a key. */
    lockPointer(): void;
    /** Holds an action, such as `forward`. It needs no focus. */
    press(action: Action): void;
    /** Lets go of an action. */
    release(action: Action): void;
    /** Presses an action, and lets go of it. */
    tap(action: Action): void;
    /** Turns the player to the left, or to the right if it is negative. */
    turn(degrees: number): void;
}
declare global {
    interface HTMLElementTagNameMap {
        "leptos-doom": LeptosDoom;
    }
    interface GlobalEventHandlersEventMap extends DoomEventMap {
    }
}
