//! Scores that are synthesised on the audio thread, by `crates/synthesizer/script/worklet.ts`.

use doom_client::platform::LocalBoxFuture;
use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioNode, BaseAudioContext};

use super::synthesizer::{ScorePlayer, Song};
use crate::fetch::with_timeout;

/// The name that the script registers.
const PROCESSOR: &str = "leptos-doom-music";
/// How long a processor may take to end. One whose context cannot run never answers.
const END_LIMIT_MS: u32 = 2000;

#[wasm_bindgen]
extern "C" {
    type WorkletContext;

    /// The binding in web-sys does not allow for a context that has none.
    #[wasm_bindgen(method, getter, js_name = audioWorklet)]
    fn audio_worklet(this: &WorkletContext) -> Option<AudioWorklet>;

    /// Loads scripts on a context's audio thread.
    pub type AudioWorklet;

    #[wasm_bindgen(method, js_name = addModule)]
    pub fn add_module(this: &AudioWorklet, url: &str) -> Promise;

    #[wasm_bindgen(extends = AudioNode)]
    type AudioWorkletNode;

    #[wasm_bindgen(constructor, catch)]
    fn new(context: &BaseAudioContext, name: &str, options: &Object) -> Result<AudioWorkletNode, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn port(this: &AudioWorkletNode) -> MessagePort;
    #[wasm_bindgen(method, setter)]
    fn set_onprocessorerror(this: &AudioWorkletNode, handler: &Function);

    type MessagePort;

    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &MessagePort, message: &JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &MessagePort, handler: &Function);
    #[wasm_bindgen(method)]
    fn close(this: &MessagePort);
}

/// A context's worklet. It has none outside a secure context, such as on plain HTTP from another machine.
pub fn audio_worklet(context: &BaseAudioContext) -> Option<AudioWorklet> {
    context.unchecked_ref::<WorkletContext>().audio_worklet()
}

/// The node of one processor, which plays all of a game's scores.
pub struct WorkletPlayer(AudioWorkletNode);

impl WorkletPlayer {
    /// Fails unless the script has run in the worklet of the output's context.
    pub fn new(wasm: &[u8], output: &AudioNode) -> Result<Self, JsValue> {
        let processor_options = Object::new();
        Reflect::set(&processor_options, &"wasm".into(), &Uint8Array::from(wasm))?;
        let options = Object::new();
        Reflect::set(&options, &"processorOptions".into(), &processor_options)?;
        Reflect::set(&options, &"numberOfInputs".into(), &0.into())?;
        Reflect::set(&options, &"outputChannelCount".into(), &Array::of1(&2.into()))?;
        let node = AudioWorkletNode::new(&output.context(), PROCESSOR, &options)?;
        node.connect_with_audio_node(output)?;
        Ok(Self(node))
    }

    /// Ends if the processor throws an exception, after which it is silent for good.
    pub fn failure(&self) -> JsFuture {
        Promise::new(&mut |resolve, _| self.0.set_onprocessorerror(&resolve)).into()
    }
}

impl ScorePlayer for WorkletPlayer {
    fn load(&mut self, song: &Song) {
        let lumps = Uint8Array::from(&song.lumps[..]);
        self.0.port().post_message(&Array::of3(&lumps, &song.score_length.into(), &song.loops.into()));
    }

    fn set_playing(&mut self, is_playing: bool) {
        self.0.port().post_message(&is_playing.into());
    }

    fn end_processor(&self) -> Option<LocalBoxFuture<'static, ()>> {
        let port = self.0.port();
        let answer = Promise::new(&mut |resolve, _| port.set_onmessage(&resolve));
        port.post_message(&JsValue::NULL);
        Some(Box::pin(async move {
            _ = with_timeout(END_LIMIT_MS, answer).await;
            port.close();
        }))
    }
}

impl Drop for WorkletPlayer {
    fn drop(&mut self) {
        _ = self.0.disconnect();
    }
}
