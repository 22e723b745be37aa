//! Sound effects as audio nodes: a buffer feeds a gain for each ear.

use std::cell::OnceCell;
use std::rc::Rc;

use doom_client::platform::Task;
use doom_content::audio::{EffectData, Playback, Stereo};
use doom_engine::wad::{Archive, LumpName};
use rustc_hash::FxHashMap;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioNode, ChannelMergerNode};

use super::decoding::{Decoding, Problems};
use super::node::{Gain, Player};
use crate::spawn;

/// Browsers refuse buffers of low rates, so all have this one, and each plays at its own speed.
const BUFFER_RATE: f32 = 22050.0;

pub struct Effect {
    /// Empty while the sound is being decoded, and `None` if it cannot be played.
    player: Rc<OnceCell<Option<Player>>>,
    _decoding: Option<Task>,
    left: Gain,
    right: Gain,
}

impl Playback for Effect {
    fn is_over(&self) -> bool {
        self.player.get().is_some_and(|player| player.as_ref().is_none_or(Player::is_over))
    }

    fn set_stereo(&mut self, stereo: Stereo) {
        self.left.glide_to(stereo.left);
        self.right.glide_to(stereo.right);
    }
}

enum Recording {
    Samples { buffer: AudioBuffer, speed: f32 },
    File(Decoding),
}

pub struct Effects {
    ears: ChannelMergerNode,
    /// Decoded on first use. A sound that is missing, damaged or a dummy has `None`.
    recordings: FxHashMap<LumpName, Option<Recording>>,
    problems: Problems,
}

impl Effects {
    pub fn new(output: &AudioNode, problems: Problems) -> Result<Self, JsValue> {
        let ears = output.context().create_channel_merger_with_number_of_inputs(2)?;
        ears.connect_with_audio_node(output)?;
        Ok(Self { ears, recordings: FxHashMap::default(), problems })
    }

    pub fn forget(&mut self) {
        self.recordings.clear();
    }

    pub fn play(&mut self, archive: &Archive, name: LumpName, stereo: Stereo) -> Option<Effect> {
        let ears = &self.ears;
        let recording = self
            .recordings
            .entry(name)
            .or_insert_with(|| record(archive, name, ears, &self.problems))
            .as_ref()?;
        let (left, right) = (Gain::new(ears, 0, stereo.left).ok()?, Gain::new(ears, 1, stereo.right).ok()?);
        let player = Rc::new(OnceCell::new());
        let (slot, outputs) = (player.clone(), [AudioNode::clone(&left), AudioNode::clone(&right)]);
        let start = move |buffer: Option<&AudioBuffer>, speed| {
            let now = outputs[0].context().current_time();
            _ = slot.set(buffer.and_then(|buffer| Player::new(buffer, speed, now, &outputs.each_ref()).ok()));
        };
        let decoding = match recording {
            Recording::Samples { buffer, speed } => {
                start(Some(buffer), *speed);
                None
            }
            Recording::File(decoding) => {
                let decoded = decoding.buffer();
                Some(spawn(async move { start(decoded.await.as_ref(), 1.0) }))
            }
        };
        Some(Effect { player, _decoding: decoding, left, right })
    }
}

impl Drop for Effects {
    fn drop(&mut self) {
        _ = self.ears.disconnect();
    }
}

fn record(archive: &Archive, name: LumpName, output: &AudioNode, problems: &Problems) -> Option<Recording> {
    let (lump, context) = (archive.lump(name)?, output.context());
    match EffectData::parse(lump).inspect_err(|error| problems.add_if_packed(archive, lump, error)).ok()? {
        EffectData::Silence => None,
        EffectData::Encoded(file) => Some(Recording::File(Decoding::start(&context, lump, &file, problems))),
        EffectData::Clip(clip) => {
            let buffer = context.create_buffer(1, clip.samples.len() as u32, BUFFER_RATE).ok()?;
            buffer.copy_to_channel(&clip.samples, 0).ok()?;
            Some(Recording::Samples { buffer, speed: clip.sample_rate as f32 / BUFFER_RATE })
        }
    }
}
