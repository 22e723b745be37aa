/** What `press`, `release` and `tap` take. */
export declare const ACTIONS: readonly ["forward", "backward", "strafe-left", "strafe-right", "turn-left", "turn-right", "strafe", "run", "fire", "use", "next-weapon", "previous-weapon", "fist", "pistol", "shotgun", "chaingun", "rocket-launcher", "plasma-rifle", "bfg", "automap", "minimap", "map-grid", "add-mark", "clear-marks", "next-view", "zoom-in", "zoom-out", "fit-map", "centre-on-player", "camera-up", "camera-down", "camera-left", "camera-right", "menu", "pause", "help", "save-game", "load-game", "options", "quick-save", "quick-load", "mute", "full-screen"];
export type Action = (typeof ACTIONS)[number];
export type GameState = "poster" | "loading" | "title" | "playing" | "paused" | "intermission" | "finale" | "finished" | "lobby" | "error";
export type Weapon = "fist" | "pistol" | "shotgun" | "chaingun" | "launcher" | "plasma" | "bfg" | "chainsaw" | "super-shotgun";
export type Key = "blue-card" | "yellow-card" | "red-card" | "blue-skull" | "yellow-skull" | "red-skull";
/** How many of a level's monsters, items or secrets have been found. */
export interface Tally {
    found: number;
    total: number;
}
/** One of the players in a room. */
export interface Player {
    /** Any text that he has typed. */
    name: string;
    colour: "green" | "indigo" | "brown" | "red";
    isYou: boolean;
    isHost: boolean;
    isReady: boolean;
    presence: "here" | "away" | "disconnected";
    frags: number;
    kills: number;
}
/** Where the player's eyes are, in map units. The angle is in degrees: 0 is east and 90 north. */
export interface Position {
    x: number;
    y: number;
    z: number;
    angle: number;
}
/** The point that a camera looks at, its angles in degrees, and its distance in map units. */
export interface CameraPose {
    x: number;
    y: number;
    z: number;
    angle: number;
    tilt: number;
    distance: number;
}
/** Something that the player picked up. */
export interface Pickup {
    weapon: Weapon | null;
    key: Key | null;
    /** What the game tells the player about it. */
    message: string;
}
/** How a level went. */
export interface LevelResult {
    map: string;
    skill: number;
    /** In seconds, without pauses. */
    time: number;
    /** There are 35 in a second. */
    tics: number;
    kills: Tally;
    items: Tally;
    secrets: Tally;
    usedCheat: boolean;
    usedSave: boolean;
    usedDemo: boolean;
    movedStart: boolean;
    noMonsters: boolean;
    /** Whether none of the five flags above is set. */
    isClean: boolean;
    /** With `record`, the `.lmp` file of the game up to this exit, if it can be replayed. */
    demo: Uint8Array<ArrayBuffer> | null;
}
/** Why something has failed. */
export interface DoomError {
    kind: "download" | "file" | "prop" | "grid" | "browser" | "crash" | "feature" | "save" | "placement";
    /** A sentence that names the file or the attribute, and the cause. */
    message: string;
    /** Whether the game has stopped. */
    isFatal: boolean;
    /** Whether the site seems to have been updated since the page was loaded. */
    needsReload: boolean;
}
