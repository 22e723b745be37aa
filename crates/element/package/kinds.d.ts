import type { CameraPose } from "./types.js";
export interface Kind<T> {
    /** The property's type, for the manifest. */
    type: string;
    /** The valid texts, in words that complete "must be". */
    expected: string;
    /** The value without the attribute. */
    absent: T;
    /** The value of a text, or `undefined` if that is not valid. */
    parse(text: string): T | undefined;
    /** The text of a value, or `null` for no attribute. A value of another type gives a text that is not valid. */
    write(value: unknown): string | null;
}
export declare function text<T extends string | null>(absent: T): Kind<string | T>;
/** Unlike HTML's own, it can say `false`: some are on by default, and React 18 writes that for `false`. */
export declare function flag(absent: boolean): Kind<boolean>;
export declare function number(least: number, most: number, isWhole?: boolean): Kind<number | null>;
export declare function oneOf<const Name extends string, const Absent extends Name | null>(names: readonly Name[], absent: Absent): Kind<Name | Absent>;
/** URLs with spaces between them. */
export declare const urls: Kind<readonly string[]>;
export declare const pose: Kind<CameraPose | null>;
