// What a page's games send to the speakers, and the samples that a song should have.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

interface Tap {
  meter: AnalyserNode;
  /** All that has passed, with the left and the right sample of each frame side by side. */
  blocks: Float32Array[];
}

declare global {
  interface Window {
    /** What reaches the speakers. Each game adds two: first its effects, then its music. */
    taps: Tap[];
    /** The worklet nodes that the games have made. */
    workletNodes: WeakRef<AudioNode>[];
  }
}

/** A page of Playwright's, or a window of another browser. */
interface Evaluator {
  evaluate<R, A>(script: (argument: A) => R, argument: A): Promise<Awaited<R>>;
}

interface TapOptions {
  /** Keeps the music's samples. It takes a script from a blob, which a content security policy may refuse. */
  records?: boolean;
  /** Hides the worklet from the game, as a page does that is not a secure context. */
  hidesWorklet?: boolean;
}

/** Runs in the page, before the first gesture. */
export function installTaps({ records, hidesWorklet }: TapOptions): void {
  const recorder = `registerProcessor("recorder", class extends AudioWorkletProcessor {
    samples = [];
    process([[left, right = left]]) {
      for (let frame = 0; frame < 128; frame++) this.samples.push(left?.[frame] ?? 0, right?.[frame] ?? 0);
      if (this.samples.length >= 4096) this.port.postMessage(new Float32Array(this.samples.splice(0)));
      return true;
    }
  });`;
  const workletOf = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "audioWorklet")?.get;
  if (hidesWorklet) Reflect.deleteProperty(BaseAudioContext.prototype, "audioWorklet");
  const connect = AudioNode.prototype.connect as (this: AudioNode, ...to: unknown[]) => AudioNode;

  async function record(source: AudioNode, tap: Tap): Promise<void> {
    const script = URL.createObjectURL(new Blob([recorder], { type: "text/javascript" }));
    await workletOf?.call(source.context).addModule(script);
    const node = new AudioWorkletNode(source.context, "recorder");
    node.port.onmessage = ({ data }) => tap.blocks.push(data);
    connect.call(source, node);
    connect.call(node, source.context.destination);
  }

  window.taps = [];
  window.workletNodes = [];
  AudioNode.prototype.connect = function (this: AudioNode, ...to: unknown[]) {
    if ("port" in this) window.workletNodes.push(new WeakRef(this));
    if (to[0] instanceof AudioDestinationNode) {
      const tap = { meter: new AnalyserNode(this.context, { fftSize: 16384 }), blocks: [] };
      connect.call(this, tap.meter);
      if (window.taps.push(tap) % 2 === 0 && records) record(this, tap);
    }
    return connect.apply(this, to);
  } as typeof AudioNode.prototype.connect;
}

/** Whether each tap has had a sound in the last third of a second. */
export function areSounding(page: Evaluator): Promise<boolean[]> {
  return page.evaluate(
    () =>
      window.taps.map(({ meter }) => {
        const samples = new Float32Array(meter.fftSize);
        meter.getFloatTimeDomainData(samples);
        return samples.some((sample) => Math.abs(sample) > 0.005);
      }),
    null,
  );
}

/** Waits until the page's last game has music, and each game has one worklet node. */
export async function expectWorkletMusic(page: Evaluator): Promise<void> {
  await expect.poll(async () => (await areSounding(page)).at(-1)).toBe(true);
  await expect
    .poll(() => page.evaluate(() => window.workletNodes.length / (window.taps.length / 2), null))
    .toBe(1);
}

/** The last lump of that name. */
export function lumpOf(wad: Buffer, name: string): Buffer {
  const entry = wad.lastIndexOf(name.padEnd(8, "\0")) - 8;
  return wad.subarray(wad.readInt32LE(entry)).subarray(0, wad.readInt32LE(entry + 4));
}

export const freedoomLump = (name: string) =>
  lumpOf(readFileSync(`${process.env.FREEDOOM_DIR}/freedoom1.wad`), name);

/** The square of the usual volume of 70%. */
const GAIN = 0.49;

/** The first game's music as it has been recorded, and the song that it should be. */
export class Recording {
  /** The song so far, without the frames that are silent. */
  private readonly expected: number[] = [];

  private constructor(
    private readonly page: Evaluator,
    private readonly sampleRate: number,
    private readonly render: (frames: number) => Float32Array,
  ) {}

  /** The song's samples come from the site's synthesiser, which runs here in one piece and without Web Audio. */
  static async of(page: Evaluator, score: Buffer): Promise<Recording> {
    const sampleRate = await page.evaluate(() => window.taps[1].meter.context.sampleRate, null);
    const wasm = await fetch(`${test.info().project.use.baseURL}music/synthesizer.wasm`);
    const { exports } = (await WebAssembly.instantiate(await wasm.arrayBuffer())).instance;
    const { reserve, start, render } = exports as Record<string, (...numbers: number[]) => number>;
    const memory = exports.memory as WebAssembly.Memory;
    const lumps = Buffer.concat([score, freedoomLump("GENMIDI")]);
    const address = reserve(lumps.length);
    new Uint8Array(memory.buffer).set(lumps, address);
    start(score.length, sampleRate, 1);
    return new Recording(page, sampleRate, (frames) => {
      const address = render(frames);
      return new Float32Array(memory.buffer, address, 2 * frames);
    });
  }

  /** Waits until half a second of the song has been heard, and forgets all before it. */
  async waitForSong(): Promise<void> {
    await expect(async () => {
      await this.forgetAllBut(0.5);
      expect(await this.compare()).toMatchObject({ isSong: true, silences: 0 });
    }).toPass({ intervals: [200], timeout: 60_000 });
  }

  /** Waits until the recording has grown by that many seconds. */
  async listen(seconds: number): Promise<void> {
    const length = () => this.page.evaluate(() => window.taps[1].blocks.length * 2048, null);
    const end = (await length()) + seconds * this.sampleRate;
    await expect.poll(length, { intervals: [100] }).toBeGreaterThan(end);
  }

  /** Keeps the main thread busy for a second and a half, and then listens until that time is in the recording. */
  async blockMainThread(): Promise<void> {
    await this.page.evaluate(() => {
      for (const end = performance.now() + 1500; performance.now() < end; );
    }, null);
    await this.listen(0.3);
  }

  /**
   * Whether the recording, without its silences, is one unbroken part of the song in both channels, sample for sample.
   * A silence counts if it is as long as a block of the browser's.
   */
  async compare(): Promise<{ isSong: boolean; silences: number }> {
    const { samples, seconds } = await this.read();
    const heard: number[] = [];
    let [silences, silentFrames] = [0, 0];
    for (let index = 0; index < samples.length; index += 2) {
      silentFrames = isSilent(samples[index], samples[index + 1]) ? silentFrames + 1 : 0;
      if (silentFrames === 0) heard.push(samples[index], samples[index + 1]);
      if (silentFrames === 128) silences++;
    }
    const expected = this.renderUpTo(seconds);
    const isAt = (start: number) =>
      heard.every((sample, index) => Math.abs(sample - expected[start + index]) < 1e-5);
    let isSong = false;
    if (heard.length > 0.4 * 2 * this.sampleRate) {
      for (let start = 0; start < expected.length && !isSong; start += 2) isSong = isAt(start);
    }
    return { isSong, silences };
  }

  private forgetAllBut(seconds: number): Promise<void> {
    const kept = Math.ceil((seconds * this.sampleRate) / 2048);
    return this.page.evaluate(
      (kept) => void window.taps[1].blocks.splice(0, window.taps[1].blocks.length - kept),
      kept,
    );
  }

  private async read(): Promise<{ samples: Float32Array; seconds: number }> {
    const { url, seconds } = await this.page.evaluate(async () => {
      const { blocks, meter } = window.taps[1];
      const reader = new FileReader();
      reader.readAsDataURL(new Blob(blocks as Float32Array<ArrayBuffer>[]));
      await new Promise((resolve) => reader.addEventListener("load", resolve));
      return { url: String(reader.result), seconds: meter.context.currentTime };
    }, null);
    const bytes = Uint8Array.from(Buffer.from(url.split(",")[1] ?? "", "base64"));
    return { samples: new Float32Array(bytes.buffer), seconds };
  }

  private renderUpTo(seconds: number): number[] {
    const frames = this.sampleRate;
    while (this.expected.length < 2 * frames * (seconds + 1)) {
      const samples = this.render(frames);
      for (let frame = 0; frame < frames; frame++) {
        const [left, right] = [GAIN * samples[frame], GAIN * samples[frames + frame]];
        if (!isSilent(left, right)) this.expected.push(left, right);
      }
    }
    return this.expected;
  }
}

/** The chip's least step is 1 in 32768. */
const isSilent = (left: number, right: number) => Math.abs(left) + Math.abs(right) < GAIN / 65536;
