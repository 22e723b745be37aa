import type { GameState, Key, Player, Position, Tally, Weapon } from "./types.js";
export interface Readings {
    /** What the game is doing. */
    readonly state: GameState;
    /** The level's name, such as `E1M1`. */
    readonly currentMap: string | null;
    /** The level's title. */
    readonly levelTitle: string | null;
    /** The level's time in seconds, without pauses. */
    readonly time: number;
    /** The level's time in tics, of which a second has 35. */
    readonly tics: number;
    /** Where the player's eyes are. */
    readonly position: Position;
    /** In percent; 0 when dead. */
    readonly health: number;
    /** In percent. */
    readonly armor: number;
    /** For the weapon in hand, if it needs any. */
    readonly ammo: number | null;
    /** The weapon in hand. */
    readonly weapon: Weapon | null;
    /** The keys that the player holds. */
    readonly keys: readonly Key[];
    /** Monsters killed on this level. */
    readonly kills: Tally;
    /** Bonuses and power-ups taken on this level. */
    readonly items: Tally;
    /** Secret areas entered on this level. */
    readonly secrets: Tally;
    /** The players of the game's room, in the order of their colours. */
    readonly players: readonly Player[];
    /** Whether the focus is within the game. */
    readonly hasFocus: boolean;
    /** Whether the game has stopped because it is out of view. */
    readonly isOffScreen: boolean;
}
/** The readings while there is no game. */
export declare const WITHOUT_GAME: Readings;
