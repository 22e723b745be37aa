//! Music as a queue of short buffers, rendered a little ahead of the context's clock.

use std::collections::VecDeque;

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioNode, BaseAudioContext};

use super::nodes::BufferSource;

/// How many buffers a second of music takes. Each takes a millisecond or two to render.
const SLICES_PER_SECOND: f64 = 24.0;
/// How far ahead the queue reaches, in seconds, and so how long the page may stall.
const LEAD_SECONDS: f64 = 0.4;
/// The seconds before an empty queue starts, so that a stall is harmless from the first slice on.
const START_DELAY_SECONDS: f64 = 0.2;

/// Fills the left and the right channel with a score's next samples, or returns `false` if the score is over.
pub type Render = Box<dyn FnMut(&mut [f32], &mut [f32]) -> bool>;

/// A score that is rendered as it plays.
pub struct Stream {
    render: Render,
    context: BaseAudioContext,
    output: AudioNode,
    queue: VecDeque<(AudioBuffer, BufferSource)>,
    /// What was in the queue when the music was paused.
    unplayed: VecDeque<AudioBuffer>,
    /// The sample frame at which the queue ends. Counting in whole frames makes the slices meet exactly.
    end_frame: f64,
    /// The context's time at the last [`Stream::feed`].
    last_fed: f64,
}

impl Stream {
    /// A stream that plays once it is fed. The samples must have the rate of the output's context.
    pub fn new(render: Render, output: AudioNode) -> Self {
        let context = output.context();
        Self {
            render,
            context,
            output,
            queue: VecDeque::new(),
            unplayed: VecDeque::new(),
            end_frame: 0.0,
            last_fed: 0.0,
        }
    }

    /// Adds one slice if there is room, and more only to make up for the time since the last call.
    pub fn feed(&mut self) -> Result<(), JsValue> {
        let now = self.context.current_time();
        let rate = f64::from(self.context.sample_rate());
        self.drop_played();
        if self.queue.is_empty() {
            self.end_frame = ((now + START_DELAY_SECONDS) * rate).ceil();
            self.last_fed = now;
        }
        let missed_slices = ((now - self.last_fed) * SLICES_PER_SECOND) as usize;
        self.last_fed = now;
        for _ in 0..=missed_slices {
            if self.end_frame / rate >= now + LEAD_SECONDS {
                break;
            }
            let Some(slice) = self.next_slice()? else { break };
            let source = BufferSource::new(&slice, 1.0, self.end_frame / rate, &[&self.output])?;
            self.end_frame += f64::from(slice.length());
            self.queue.push_back((slice, source));
        }
        Ok(())
    }

    /// Falls silent. The next [`Stream::feed`] goes on from the slice that was playing.
    pub fn pause(&mut self) {
        self.drop_played();
        while let Some((slice, _)) = self.queue.pop_back() {
            self.unplayed.push_front(slice);
        }
    }

    fn drop_played(&mut self) {
        self.queue.retain(|(_, source)| !source.is_over());
    }

    /// The next slice that a pause left over, or else a new one. There is none after the score's end.
    fn next_slice(&mut self) -> Result<Option<AudioBuffer>, JsValue> {
        if let Some(slice) = self.unplayed.pop_front() {
            return Ok(Some(slice));
        }
        let rate = self.context.sample_rate();
        let mut left = vec![0.0; (f64::from(rate) / SLICES_PER_SECOND) as usize];
        let mut right = left.clone();
        if !(self.render)(&mut left, &mut right) {
            return Ok(None);
        }
        let slice = self.context.create_buffer(2, left.len() as u32, rate)?;
        slice.copy_to_channel(&left, 0)?;
        slice.copy_to_channel(&right, 1)?;
        Ok(Some(slice))
    }
}
