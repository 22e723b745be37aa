"use strict";
class MusicProcessor extends AudioWorkletProcessor {
    #synthesizer;
    #isPlaying = false;
    #shouldEnd = false;
    #left = new Float32Array();
    #right = new Float32Array();
    constructor({ processorOptions }) {
        super();
        const instance = new WebAssembly.Instance(new WebAssembly.Module(processorOptions.wasm));
        this.#synthesizer = instance.exports;
        this.port.onmessage = ({ data }) => {
            if (data === null)
                this.#shouldEnd = true;
            else if (typeof data === "boolean")
                this.#isPlaying = data;
            else
                this.#start(data);
        };
    }
    #start([lumps, scoreLength, loops]) {
        const { memory, reserve, start } = this.#synthesizer;
        const address = reserve(lumps.length);
        new Uint8Array(memory.buffer).set(lumps, address);
        start(scoreLength, sampleRate, loops);
    }
    process(_, outputs) {
        if (this.#shouldEnd) {
            this.port.postMessage(null);
            return false;
        }
        const channels = outputs[0];
        const frames = channels[0].length;
        const address = this.#isPlaying ? this.#synthesizer.render(frames) : 0;
        if (address === 0)
            return true;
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
