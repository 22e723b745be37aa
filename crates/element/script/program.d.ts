// What wasm-bindgen makes of ../src/main.rs, and the line that scripts/lib/element.sh adds to it.

export type Command =
  | "startMap"
  | "restart"
  | "takeOver"
  | "save"
  | "load"
  | "focus"
  | "lockPointer"
  | "press"
  | "release"
  | "tap"
  | "turn";

export class Game {
  constructor(
    parent: HTMLElement,
    values: Record<string, unknown>,
    emit: (name: string, detail: unknown) => void,
    workletUrl: string,
    synthesizerUrl: string,
    scriptUrl?: string,
  );
  set(name: string, value: unknown): void;
  read(name: string): unknown;
  call(name: Command, argument: unknown): void;
  free(): void;
}

export function wasmUrl(): string;

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
