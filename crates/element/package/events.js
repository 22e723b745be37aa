// The element's events. ../src/game.rs emits them.
export {};
