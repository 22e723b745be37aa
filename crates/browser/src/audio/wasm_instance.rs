//! The worklet's WebAssembly file, run on the main thread.

use js_sys::{Float32Array, Object, Reflect, Uint8Array, WebAssembly};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::AudioNode;

use super::stream::Render;
use super::stream_player::StreamPlayer;
use super::synthesizer::Song;

#[wasm_bindgen]
extern "C" {
    /// The exports of `crates/synthesizer`.
    #[derive(Clone)]
    type Exports;

    #[wasm_bindgen(method, getter)]
    fn memory(this: &Exports) -> WebAssembly::Memory;
    #[wasm_bindgen(method, catch)]
    fn reserve(this: &Exports, length: usize) -> Result<u32, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn start(this: &Exports, score_length: usize, sample_rate: u32, loops: bool) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn render(this: &Exports, frames: u32) -> Result<u32, JsValue>;
}

/// A player with an instance of `wasm`.
pub async fn main_thread_player(wasm: &[u8], output: &AudioNode) -> Result<StreamPlayer, JsValue> {
    let made = JsFuture::from(WebAssembly::instantiate_buffer(wasm, &Object::new())).await?;
    let instance: WebAssembly::Instance = Reflect::get(&made, &"instance".into())?.unchecked_into();
    let exports: Exports = instance.exports().unchecked_into();
    Ok(StreamPlayer::new(output, move |song, sample_rate| start(exports.clone(), song, sample_rate).ok()))
}

fn start(exports: Exports, song: &Song, sample_rate: u32) -> Result<Render, JsValue> {
    let address = exports.reserve(song.lumps.len())?;
    Uint8Array::new_with_byte_offset_and_length(&exports.memory().buffer(), address, song.lumps.len() as u32)
        .copy_from(&song.lumps);
    exports.start(song.score_length, sample_rate, song.loops)?;
    Ok(Box::new(move |left, right| {
        let frames = left.len() as u32;
        let Ok(address @ 1..) = exports.render(frames) else { return false };
        let buffer = exports.memory().buffer();
        let channel = |address| Float32Array::new_with_byte_offset_and_length(&buffer, address, frames);
        channel(address).copy_to(left);
        channel(address + size_of_val(left) as u32).copy_to(right);
        true
    }))
}
