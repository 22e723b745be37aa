import type { DoomError } from "./types.js";
/** Why the program could not be loaded. */
export type LoadFailure = Pick<DoomError, "message" | "needsReload">;
/** Resolves when the program can be used, or with the reason why not. After a failure, the next call tries again. */
export declare function loadProgram(): Promise<LoadFailure | undefined>;
