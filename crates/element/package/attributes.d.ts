import { type Kind } from "./kinds.js";
/** Each attribute's kind, by the name of its property. The comments go into the types and the manifest. */
export declare const ATTRIBUTES: {
    /** The URL of the game's data, as a WAD or a pack. It is required. */
    iwad: Kind<string | null>;
    /** The URLs of WADs, zips, patches and demos to lay over the IWAD, in order. */
    pwads: Kind<readonly string[]>;
    /** A level as text, in place of the first map. */
    grid: Kind<string | null>;
    /** That level's title, on the automap and the tally. */
    gridTitle: Kind<string | null>;
    /** The map to start on, such as `E1M1`. */
    map: Kind<string | null>;
    /** From 1, the easiest, to 5. Without it, 3. */
    skill: Kind<number | null>;
    /** The rules of a new game, by name or number. Without it, those that the files call for. */
    complevel: Kind<"11" | "2" | "21" | "9" | "boom" | "mbf" | "mbf21" | "vanilla" | null>;
    /** A demo to play: a lump such as `DEMO1`, or a URL on the page's origin. */
    demo: Kind<string | null>;
    /** Where the demo starts, and where it loops back to. */
    tic: Kind<number | null>;
    /** Starts the demo paused. The player can let it play on. */
    demoPaused: Kind<boolean>;
    /** Loads the newest save or autosave in place of the title. */
    resume: Kind<boolean>;
    /** Leaves the monsters out. */
    noMonsters: Kind<boolean>;
    /** Where the player starts, in map units to the east. */
    x: Kind<number | null>;
    /** Where the player starts, in map units to the north. */
    y: Kind<number | null>;
    /** Which way the player faces at the start, in degrees: 0 is east and 90 north. */
    angle: Kind<number | null>;
    /** Records each new game, for the `demo` of its results. */
    record: Kind<boolean>;
    /** The URL of a server for rooms. The game then offers "Play with friends", and follows links that end in `#room=`. */
    roomServer: Kind<string | null>;
    /** The invite of the room to join on that server, or `new` to open one. */
    room: Kind<string | null>;
    /** Whether cheat codes work. */
    cheats: Kind<boolean>;
    /** What follows the player's exit from a level. */
    afterExit: Kind<"continue" | "restart" | "stop">;
    /** Plays the demo again when it ends. */
    loopDemo: Kind<boolean>;
    /** Stops the game. Only the page ends this pause. */
    paused: Kind<boolean>;
    /** Pauses the player's game when the focus leaves it. */
    pauseOnBlur: Kind<boolean>;
    /** Freezes each level after its first tic, for pictures. */
    still: Kind<boolean>;
    /** The view. The property has the present one, whoever chose it. */
    view: Kind<"first" | "follow" | "spectator">;
    /** The look. The property has the present one, whoever chose it. */
    look: Kind<"classic" | "enhanced">;
    /** The camera outside the player, which chooses its view too. The property has the present one. */
    camera: Kind<"chase" | "fly" | "map" | "orbit" | "overhead" | "track" | null>;
    /** Where that camera is. The property has the present pose. */
    cameraPose: Kind<import("./types.js").CameraPose | null>;
    /** Marks keys, locked doors and the exit in the views from outside. */
    landmarks: Kind<boolean>;
    /** Shows the status bar, the weapon and messages. */
    hud: Kind<boolean>;
    /** Shows the panel, and a demo's bar. */
    panel: Kind<boolean>;
    /** Where the panel's "Copy link" leads. Without it, to this page. */
    linkPage: Kind<string | null>;
    /** Silences effects and music. */
    muted: Kind<boolean>;
    /** The URL of a picture. The element shows it, and loads nothing else until it is pressed. */
    poster: Kind<string | null>;
    /** Waits for a click, with or without a picture. */
    startOnClick: Kind<boolean>;
    /** The text of the poster's button. */
    posterLabel: Kind<string>;
    /** With `false` the game is only a picture, which takes no focus, keys, clicks or wheel. */
    interactive: Kind<boolean>;
    /** Takes the focus when the game is mounted. */
    autofocus: Kind<boolean>;
    /** Lets the player drop or pick files. A change starts the game again. */
    acceptFiles: Kind<boolean>;
    /** Which pieces of a pack are fetched ahead. */
    prefetch: Kind<"everything" | "next-level" | "nothing">;
    /** Whether autosaves and recordings are stored. */
    autosave: Kind<boolean>;
    /** The name under which saves, scores and settings are kept. A change starts the game again. */
    storage: Kind<string>;
};
/** The element's properties that stand for attributes. Setting one to `null` or `undefined` removes its attribute. */
export type Props = {
    [Name in keyof typeof ATTRIBUTES]: (typeof ATTRIBUTES)[Name] extends Kind<infer T> ? T : never;
};
export declare const PROP_NAMES: (keyof Props)[];
/** The attribute of a property: `no-monsters` for `noMonsters`. */
export declare function attributeOf(name: string): string;
/** An attribute's value, or `undefined` if its text is not valid. */
export declare function readAttribute<Name extends keyof Props>(element: Element, name: Name): Props[Name] | undefined;
export declare function writeAttribute(element: Element, name: keyof Props, value: unknown): void;
/** What is wrong with the first attribute that keeps the game from starting, if any does. */
export declare function findFault(element: Element): string | undefined;
