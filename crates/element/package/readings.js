// The element's properties that can only be read. ../src/readings.rs gives their values.
/** The readings while there is no game. */
export const WITHOUT_GAME = {
    state: "loading",
    currentMap: null,
    levelTitle: null,
    time: 0,
    tics: 0,
    position: { x: 0, y: 0, z: 0, angle: 0 },
    health: 0,
    armor: 0,
    ammo: null,
    weapon: null,
    keys: [],
    kills: { found: 0, total: 0 },
    items: { found: 0, total: 0 },
    secrets: { found: 0, total: 0 },
    players: [],
    hasFocus: false,
    isOffScreen: false,
};
