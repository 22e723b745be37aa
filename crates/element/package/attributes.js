// The element's attributes. Its properties, their types and its manifest are all made from this table.
import { flag, number, oneOf, pose, text, urls } from "./kinds.js";
/** Map coordinates are 16 bits. */
const MAP_REACH = 32767;
/** Each attribute's kind, by the name of its property. The comments go into the types and the manifest. */
export const ATTRIBUTES = {
    /** The URL of the game's data, as a WAD or a pack. It is required. */
    iwad: text(null),
    /** The URLs of WADs, zips, patches and demos to lay over the IWAD, in order. */
    pwads: urls,
    /** A level as text, in place of the first map. */
    grid: text(null),
    /** That level's title, on the automap and the tally. */
    gridTitle: text(null),
    /** The map to start on, such as `E1M1`. */
    map: text(null),
    /** From 1, the easiest, to 5. Without it, 3. */
    skill: number(1, 5, true),
    /** The rules of a new game, by name or number. Without it, those that the files call for. */
    complevel: oneOf(["vanilla", "boom", "mbf", "mbf21", "2", "9", "11", "21"], null),
    /** A demo to play: a lump such as `DEMO1`, or a URL on the page's origin. */
    demo: text(null),
    /** Where the demo starts, and where it loops back to. */
    tic: number(0, 2 ** 32 - 1, true),
    /** Starts the demo paused. The player can let it play on. */
    demoPaused: flag(false),
    /** Loads the newest save or autosave in place of the title. */
    resume: flag(false),
    /** Leaves the monsters out. */
    noMonsters: flag(false),
    /** Where the player starts, in map units to the east. */
    x: number(-MAP_REACH, MAP_REACH),
    /** Where the player starts, in map units to the north. */
    y: number(-MAP_REACH, MAP_REACH),
    /** Which way the player faces at the start, in degrees: 0 is east and 90 north. */
    angle: number(-360, 360),
    /** Records each new game, for the `demo` of its results. */
    record: flag(false),
    /** The URL of a server for rooms. The game then offers "Play with friends", and follows links that end in `#room=`. */
    roomServer: text(null),
    /** The invite of the room to join on that server, or `new` to open one. */
    room: text(null),
    /** Whether cheat codes work. */
    cheats: flag(true),
    /** What follows the player's exit from a level. */
    afterExit: oneOf(["continue", "stop", "restart"], "continue"),
    /** Plays the demo again when it ends. */
    loopDemo: flag(false),
    /** Stops the game. Only the page ends this pause. */
    paused: flag(false),
    /** Pauses the player's game when the focus leaves it. */
    pauseOnBlur: flag(false),
    /** Freezes each level after its first tic, for pictures. */
    still: flag(false),
    /** The view. The property has the present one, whoever chose it. */
    view: oneOf(["first", "follow", "spectator"], "first"),
    /** The look. The property has the present one, whoever chose it. */
    look: oneOf(["classic", "enhanced"], "classic"),
    /** The camera outside the player, which chooses its view too. The property has the present one. */
    camera: oneOf(["overhead", "chase", "map", "track", "orbit", "fly"], null),
    /** Where that camera is. The property has the present pose. */
    cameraPose: pose,
    /** Marks keys, locked doors and the exit in the views from outside. */
    landmarks: flag(false),
    /** Shows the status bar, the weapon and messages. */
    hud: flag(true),
    /** Shows the panel, and a demo's bar. */
    panel: flag(true),
    /** Where the panel's "Copy link" leads. Without it, to this page. */
    linkPage: text(null),
    /** Silences effects and music. */
    muted: flag(false),
    /** The URL of a picture. The element shows it, and loads nothing else until it is pressed. */
    poster: text(null),
    /** Waits for a click, with or without a picture. */
    startOnClick: flag(false),
    /** The text of the poster's button. */
    posterLabel: text("Play"),
    /** With `false` the game is only a picture, which takes no focus, keys, clicks or wheel. */
    interactive: flag(true),
    /** Takes the focus when the game is mounted. */
    autofocus: flag(false),
    /** Lets the player drop or pick files. A change starts the game again. */
    acceptFiles: flag(false),
    /** Which pieces of a pack are fetched ahead. */
    prefetch: oneOf(["nothing", "next-level", "everything"], "next-level"),
    /** Whether autosaves and recordings are stored. */
    autosave: flag(true),
    /** The name under which saves, scores and settings are kept. A change starts the game again. */
    storage: text("leptos-doom"),
};
export const PROP_NAMES = Object.keys(ATTRIBUTES);
/** The attribute of a property: `no-monsters` for `noMonsters`. */
export function attributeOf(name) {
    return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
/** An attribute's value, or `undefined` if its text is not valid. */
export function readAttribute(element, name) {
    const kind = ATTRIBUTES[name];
    const text = element.getAttribute(attributeOf(name));
    if (text === null)
        return kind.absent;
    // HTML lets a boolean attribute have its own name as its value.
    return kind.parse(kind.type === "boolean" && text === attributeOf(name) ? "" : text);
}
export function writeAttribute(element, name, value) {
    const text = value === null || value === undefined ? null : ATTRIBUTES[name].write(value);
    if (text === null)
        element.removeAttribute(attributeOf(name));
    else
        element.setAttribute(attributeOf(name), text);
}
/** What is wrong with the first attribute that keeps the game from starting, if any does. */
export function findFault(element) {
    for (const name of PROP_NAMES) {
        if (readAttribute(element, name) !== undefined)
            continue;
        const attribute = attributeOf(name);
        const text = element.getAttribute(attribute)?.slice(0, 80);
        return `<leptos-doom> has ${attribute}="${text}", but ${attribute} must be ${ATTRIBUTES[name].expected}.`;
    }
    if (!readAttribute(element, "iwad"))
        return "<leptos-doom> needs the attribute iwad, the URL of a WAD or a pack.";
}
