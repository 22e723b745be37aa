import type { Props } from "./attributes.js";
import type { Readings } from "./readings.js";
import type { DoomError, LevelResult, Pickup } from "./types.js";
type Announced = Omit<Readings, "time" | "tics" | "position" | "hasFocus"> & Pick<Props, "view" | "look" | "camera">;
/** A property's name, with its new value. */
export type Change = {
    [Name in keyof Announced]: {
        name: Name;
        value: Announced[Name];
    };
}[keyof Announced];
/** Every event bubbles. */
export interface DoomEventMap {
    /** A level has begun, after a death or a restart too. The detail is its map. */
    "doom-level-start": CustomEvent<string>;
    /** The player, or a demo, has left a level by an exit. */
    "doom-level-end": CustomEvent<LevelResult>;
    /** The player has died. */
    "doom-death": CustomEvent<null>;
    /** The player has picked something up. */
    "doom-pickup": CustomEvent<Pickup>;
    /** The demo has played to its end. */
    "doom-demo-end": CustomEvent<null>;
    /** `save()` was called, or the player has saved. The detail is the save. */
    "doom-save": CustomEvent<Uint8Array<ArrayBuffer>>;
    /** A saved game has taken over. */
    "doom-load": CustomEvent<null>;
    /** The game has started again, by `restart()` or by `after-exit`. */
    "doom-restart": CustomEvent<null>;
    /** The focus has entered or left the game. */
    "doom-focus-change": CustomEvent<boolean>;
    /** Something has failed. The element also shows it. */
    "doom-error": CustomEvent<DoomError>;
    /** A property such as `state`, `health` or `view` has another value. */
    "doom-change": CustomEvent<Change>;
}
export {};
