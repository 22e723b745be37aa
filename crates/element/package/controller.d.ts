import { type Props } from "./attributes.js";
import { type Command } from "./program.js";
import { type Readings } from "./readings.js";
export declare class Controller {
    #private;
    constructor(element: HTMLElement, scriptUrl: string | undefined);
    /** Updates in a microtask. So several changes start one game, and an element that is moved keeps its own. */
    schedule(changed?: keyof Props): void;
    prop(name: keyof Props): unknown;
    reading(name: keyof Readings): unknown;
    start(): void;
    send(command: Command, argument?: unknown): void;
    focus(): void;
}
