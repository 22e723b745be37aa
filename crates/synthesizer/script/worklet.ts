// The AudioWorklet that plays one game's scores. crates/browser/src/audio/worklet_player.rs makes its node.
// `npm run compile` in end2end/ compiles this to public/, so that building the site needs no Node.js.

// TypeScript has no library for a worklet's globals.
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof MusicProcessor): void;

/** The exports of ../src/main.rs. */
interface Synthesizer {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  start(scoreLength: number, sampleRate: number, loops: boolean): void;
  render(frames: number): number;
}

/** `lumps` has the score, and then the instruments. */
type Song = [lumps: Uint8Array, scoreLength: number, loops: boolean];

/** Another song, or whether to play. `null` asks the processor to end, and is also its answer. */
type Message = Song | boolean | null;

class MusicProcessor extends AudioWorkletProcessor {
  readonly #synthesizer: Synthesizer;
  #isPlaying = false;
  #shouldEnd = false;
  /** Views of the synthesiser's samples. They are kept, because a collection of garbage could be heard. */
  #left = new Float32Array();
  #right = new Float32Array();

  constructor({ processorOptions }: { processorOptions: { wasm: Uint8Array<ArrayBuffer> } }) {
    super();
    const instance = new WebAssembly.Instance(new WebAssembly.Module(processorOptions.wasm));
    this.#synthesizer = instance.exports as unknown as Synthesizer;
    this.port.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data === null) this.#shouldEnd = true;
      else if (typeof data === "boolean") this.#isPlaying = data;
      else this.#start(data);
    };
  }

  #start([lumps, scoreLength, loops]: Song): void {
    const { memory, reserve, start } = this.#synthesizer;
    const address = reserve(lumps.length);
    new Uint8Array(memory.buffer).set(lumps, address);
    start(scoreLength, sampleRate, loops);
  }

  /** The outputs are silent unless they are written. */
  process(_: unknown, outputs: Float32Array[][]): boolean {
    if (this.#shouldEnd) {
      this.port.postMessage(null);
      return false;
    }
    const channels = outputs[0];
    const frames = channels[0].length;
    const address = this.#isPlaying ? this.#synthesizer.render(frames) : 0;
    if (address === 0) return true;
    // A view is emptied when the memory grows.
    if (this.#left.byteOffset !== address || this.#left.length !== frames) {
      const { buffer } = this.#synthesizer.memory;
      this.#left = new Float32Array(buffer, address, frames);
      this.#right = new Float32Array(buffer, address + this.#left.byteLength, frames);
    }
    channels[0].set(this.#left);
    channels[1].set(this.#right);
    return true;
  }
}

registerProcessor("leptos-doom-music", MusicProcessor);
