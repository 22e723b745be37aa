import type { DoomError } from "./types.js";
/** Why the program could not be loaded. */
export type LoadFailure = Pick<DoomError, "message" | "needsReload">;
/** Resolves when the program can be used, or with the reason why not. After a failure, the next call tries again. */
export declare function loadProgram(): Promise<LoadFailure | undefined>;
/** The files that the program fetches for its music. Bundlers know this form, and copy the files that it names. */
export declare function musicUrls(): [worklet: string, synthesizer: string];
