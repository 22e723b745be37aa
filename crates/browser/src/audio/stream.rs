//! Music as a queue of short buffers, rendered a little ahead of the context's clock.

use std::collections::VecDeque;

use doom_content::audio::Sequencer;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioNode, BaseAudioContext};

use super::node::Player;

/// A slice takes a millisecond or two to render.
const SLICES_PER_SECOND: f64 = 24.0;
/// How far ahead the queue reaches, in seconds, and so how long the page may stall.
const LEAD: f64 = 0.4;
/// An empty queue starts this much later, so that a stall is harmless from the first slice on.
const START_DELAY: f64 = 0.2;

pub struct Stream {
    sequencer: Sequencer,
    context: BaseAudioContext,
    output: AudioNode,
    queue: VecDeque<(AudioBuffer, Player)>,
    /// What was in the queue when the music was paused.
    held: VecDeque<AudioBuffer>,
    /// Counting in whole frames makes the slices meet exactly.
    end_frame: f64,
    last_fed: f64,
}

impl Stream {
    /// The sequencer must have the sample rate of the output's context.
    pub fn new(sequencer: Sequencer, output: AudioNode) -> Self {
        let context = output.context();
        let (queue, held) = Default::default();
        Self { sequencer, context, output, queue, held, end_frame: 0.0, last_fed: 0.0 }
    }

    /// Adds one slice if there is room, and more only to make up for the time since the last call.
    pub fn feed(&mut self) -> Result<(), JsValue> {
        let (now, rate) = (self.context.current_time(), f64::from(self.context.sample_rate()));
        self.forget_played();
        if self.queue.is_empty() {
            (self.end_frame, self.last_fed) = (((now + START_DELAY) * rate).ceil(), now);
        }
        let owed = ((now - self.last_fed) * SLICES_PER_SECOND) as usize;
        self.last_fed = now;
        for _ in 0..=owed {
            if self.end_frame / rate >= now + LEAD {
                break;
            }
            let Some(slice) = self.next_slice()? else { break };
            let player = Player::new(&slice, 1.0, self.end_frame / rate, &[&self.output])?;
            self.end_frame += f64::from(slice.length());
            self.queue.push_back((slice, player));
        }
        Ok(())
    }

    /// Falls silent. The next [`Stream::feed`] goes on from the slice that was playing.
    pub fn pause(&mut self) {
        self.forget_played();
        while let Some((slice, _)) = self.queue.pop_back() {
            self.held.push_front(slice);
        }
    }

    fn forget_played(&mut self) {
        self.queue.retain(|(_, player)| !player.is_over());
    }

    fn next_slice(&mut self) -> Result<Option<AudioBuffer>, JsValue> {
        if !self.held.is_empty() || self.sequencer.is_finished() {
            return Ok(self.held.pop_front());
        }
        let rate = self.context.sample_rate();
        let mut left = vec![0.0; (f64::from(rate) / SLICES_PER_SECOND) as usize];
        let mut right = left.clone();
        self.sequencer.render(&mut left, &mut right);
        let slice = self.context.create_buffer(2, left.len() as u32, rate)?;
        slice.copy_to_channel(&left, 0)?;
        slice.copy_to_channel(&right, 1)?;
        Ok(Some(slice))
    }
}
