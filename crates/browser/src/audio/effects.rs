//! Sound effects as audio nodes: a buffer feeds a gain for each ear.

use std::cell::OnceCell;
use std::rc::Rc;

use doom_client::platform::Task;
use doom_content::audio::{EffectData, Playback, Stereo};
use doom_engine::wad::{Archive, LumpName};
use rustc_hash::FxHashMap;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioNode, ChannelMergerNode};

use super::decoding::{Decoding, Notices};
use super::nodes::{BufferSource, Gain};
use crate::spawn;

/// The sample rate of every buffer. Browsers refuse low rates, so each sound plays at its own speed instead.
const BUFFER_RATE: f32 = 22050.0;

/// One sound that is playing. It stops when it is dropped.
pub struct Effect {
    /// The playing buffer. It is unset while the sound is being decoded, and `None` if the sound cannot be played.
    source: Rc<OnceCell<Option<BufferSource>>>,
    _decoding: Option<Task>,
    left: Gain,
    right: Gain,
}

impl Playback for Effect {
    fn is_over(&self) -> bool {
        self.source.get().is_some_and(|source| source.as_ref().is_none_or(BufferSource::is_over))
    }

    fn set_stereo(&mut self, stereo: Stereo) {
        self.left.glide_to(stereo.left);
        self.right.glide_to(stereo.right);
    }
}

/// A sound's samples, or the file that the browser decodes them from.
enum Sound {
    Samples { buffer: AudioBuffer, speed: f32 },
    File(Decoding),
}

/// The player of sound effects, with a cache of their samples.
pub struct Effects {
    merger: ChannelMergerNode,
    /// The sounds that have been played. One that is missing, damaged or a dummy has `None`.
    cache: FxHashMap<LumpName, Option<Sound>>,
    notices: Notices,
}

impl Effects {
    /// Connects the effects to `output`.
    pub fn new(output: &AudioNode, notices: Notices) -> Result<Self, JsValue> {
        let merger = output.context().create_channel_merger_with_number_of_inputs(2)?;
        merger.connect_with_audio_node(output)?;
        Ok(Self { merger, cache: FxHashMap::default(), notices })
    }

    /// Empties the cache, as other WADs need.
    pub fn clear_cache(&mut self) {
        self.cache.clear();
    }

    /// Starts a sound, unless it is missing, damaged or a dummy.
    pub fn play(&mut self, archive: &Archive, name: LumpName, stereo: Stereo) -> Option<Effect> {
        let merger = &self.merger;
        let sound = self
            .cache
            .entry(name)
            .or_insert_with(|| load_sound(archive, name, merger, &self.notices))
            .as_ref()?;
        let left = Gain::new(merger, 0, stereo.left).ok()?;
        let right = Gain::new(merger, 1, stereo.right).ok()?;
        let source = Rc::new(OnceCell::new());
        let slot = source.clone();
        let outputs = [AudioNode::clone(&left), AudioNode::clone(&right)];
        let start = move |buffer: Option<&AudioBuffer>, speed| {
            let now = outputs[0].context().current_time();
            _ = slot.set(
                buffer.and_then(|buffer| BufferSource::new(buffer, speed, now, &outputs.each_ref()).ok()),
            );
        };
        let decoding = match sound {
            Sound::Samples { buffer, speed } => {
                start(Some(buffer), *speed);
                None
            }
            Sound::File(decoding) => {
                let decoded = decoding.buffer();
                Some(spawn(async move { start(decoded.await.as_ref(), 1.0) }))
            }
        };
        Some(Effect { source, _decoding: decoding, left, right })
    }
}

impl Drop for Effects {
    fn drop(&mut self) {
        _ = self.merger.disconnect();
    }
}

/// Reads a sound's lump.
fn load_sound(archive: &Archive, name: LumpName, output: &AudioNode, notices: &Notices) -> Option<Sound> {
    let lump = archive.lump(name)?;
    let context = output.context();
    match EffectData::parse(lump).inspect_err(|error| notices.add_if_packed(archive, lump, error)).ok()? {
        EffectData::Silence => None,
        EffectData::Encoded(file) => Some(Sound::File(Decoding::start(&context, lump, &file, notices))),
        EffectData::Clip(clip) => {
            let buffer = context.create_buffer(1, clip.samples.len() as u32, BUFFER_RATE).ok()?;
            buffer.copy_to_channel(&clip.samples, 0).ok()?;
            Some(Sound::Samples { buffer, speed: clip.sample_rate as f32 / BUFFER_RATE })
        }
    }
}
