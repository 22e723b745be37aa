//! Sound effects as audio nodes: a buffer feeds a gain for each ear.

use std::cell::RefCell;
use std::future::ready;
use std::rc::Rc;

use doom_client::platform::Task;
use doom_content::audio::{EffectData, Playback, Stereo};
use doom_engine::wad::{Archive, LumpName};
use futures::future::Either;
use rustc_hash::FxHashMap;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioNode, ChannelMergerNode};

use super::decoding::{Decoding, Notices};
use super::nodes::{BufferSource, Gain};
use crate::spawn;

/// The sample rate of every buffer. Browsers refuse low rates, so each sound plays at its own speed instead.
const BUFFER_RATE: f32 = 22050.0;

/// One sound that is playing, or about to. It stops when it is dropped.
pub struct Effect {
    stage: Rc<RefCell<Stage>>,
    _start: Task,
}

enum Stage {
    /// It has no nodes until the frame's tics have run, and its file has been decoded. In a crowd, most sounds have
    /// lost their channel by then.
    Waiting(Stereo),
    Playing(Nodes),
    Failed,
}

struct Nodes {
    source: BufferSource,
    left: Gain,
    right: Gain,
}

impl Nodes {
    fn start(buffer: &AudioBuffer, speed: f32, stereo: Stereo, merger: &AudioNode) -> Result<Self, JsValue> {
        let left = Gain::new(merger, 0, stereo.left)?;
        let right = Gain::new(merger, 1, stereo.right)?;
        let source = BufferSource::new(buffer, speed, merger.context().current_time(), &[&left, &right])?;
        Ok(Self { source, left, right })
    }
}

impl Playback for Effect {
    fn is_over(&self) -> bool {
        match &*self.stage.borrow() {
            Stage::Waiting(_) => false,
            Stage::Playing(nodes) => nodes.source.is_over(),
            Stage::Failed => true,
        }
    }

    fn set_stereo(&mut self, stereo: Stereo) {
        match &mut *self.stage.borrow_mut() {
            Stage::Waiting(first) => *first = stereo,
            Stage::Playing(nodes) => {
                nodes.left.glide_to(stereo.left);
                nodes.right.glide_to(stereo.right);
            }
            Stage::Failed => {}
        }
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
        let (buffer, speed) = match sound {
            Sound::Samples { buffer, speed } => (Either::Left(ready(Some(buffer.clone()))), *speed),
            Sound::File(decoding) => (Either::Right(decoding.buffer()), 1.0),
        };
        let stage = Rc::new(RefCell::new(Stage::Waiting(stereo)));
        let task_stage = stage.clone();
        let merger = merger.clone();
        let start = spawn(async move {
            let buffer = buffer.await;
            let mut stage = task_stage.borrow_mut();
            if let Stage::Waiting(stereo) = *stage {
                let nodes = buffer.and_then(|buffer| Nodes::start(&buffer, speed, stereo, &merger).ok());
                *stage = nodes.map_or(Stage::Failed, Stage::Playing);
            }
        });
        Some(Effect { stage, _start: start })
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
