//! Sound effects as audio nodes: a buffer feeds a gain for each ear.

use leptos::logging::warn;
use rustc_hash::FxHashMap;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioNode, ChannelMergerNode};

use super::node::{Gain, Player};
use crate::audio::{Clip, Playback, Stereo};
use crate::wad::{Archive, LumpName};

/// Browsers refuse buffers of low rates, so all have this one, and each plays at its own speed.
const BUFFER_RATE: f32 = 22050.0;

pub struct Effect {
    player: Player,
    left: Gain,
    right: Gain,
}

impl Playback for Effect {
    fn is_over(&self) -> bool {
        self.player.is_over()
    }

    fn set_stereo(&mut self, stereo: Stereo) {
        self.left.glide_to(stereo.left);
        self.right.glide_to(stereo.right);
    }
}

struct Recording {
    buffer: AudioBuffer,
    speed: f32,
}

pub struct Effects {
    ears: ChannelMergerNode,
    /// Decoded on first use. A sound that is missing, damaged or a dummy has `None`.
    recordings: FxHashMap<LumpName, Option<Recording>>,
}

impl Effects {
    pub fn new(output: &AudioNode) -> Result<Self, JsValue> {
        let ears = output.context().create_channel_merger_with_number_of_inputs(2)?;
        ears.connect_with_audio_node(output)?;
        Ok(Self { ears, recordings: FxHashMap::default() })
    }

    pub fn forget(&mut self) {
        self.recordings.clear();
    }

    pub fn play(&mut self, archive: &Archive, name: LumpName, stereo: Stereo) -> Option<Effect> {
        let ears = &self.ears;
        let recording =
            self.recordings.entry(name).or_insert_with(|| record(archive, name, ears)).as_ref()?;
        let (left, right) = (Gain::new(ears, 0, stereo.left).ok()?, Gain::new(ears, 1, stereo.right).ok()?);
        let now = ears.context().current_time();
        let player = Player::new(&recording.buffer, recording.speed, now, &[&left, &right]).ok()?;
        Some(Effect { player, left, right })
    }
}

impl Drop for Effects {
    fn drop(&mut self) {
        _ = self.ears.disconnect();
    }
}

fn record(archive: &Archive, name: LumpName, output: &AudioNode) -> Option<Recording> {
    let clip = Clip::parse(archive.lump(name)?).inspect_err(|error| warn!("{error}")).ok()??;
    let buffer = output.context().create_buffer(1, clip.samples.len() as u32, BUFFER_RATE).ok()?;
    buffer.copy_to_channel(&clip.samples, 0).ok()?;
    Some(Recording { buffer, speed: clip.sample_rate as f32 / BUFFER_RATE })
}
