//! Audio nodes that leave the graph when they are dropped.

use std::ops::{Deref, Range};

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioNode, AudioScheduledSourceNode, GainNode};

/// How quickly a gain follows a change, in seconds. A sudden step would click.
const GLIDE_SECONDS: f64 = 0.008;

/// A volume control.
pub struct Gain {
    node: GainNode,
    level: f32,
}

impl Gain {
    /// Makes a gain that feeds the input of `output` with that number.
    pub fn new(output: &AudioNode, input: u32, level: f32) -> Result<Self, JsValue> {
        let node = output.context().create_gain()?;
        node.gain().set_value(level);
        node.connect_with_audio_node_and_output_and_input(output, 0, input)?;
        Ok(Self { node, level })
    }

    /// Moves smoothly to another level.
    pub fn glide_to(&mut self, level: f32) {
        if level != self.level {
            self.level = level;
            _ = self.node.gain().set_target_at_time(level, self.node.context().current_time(), GLIDE_SECONDS);
        }
    }
}

impl Deref for Gain {
    type Target = AudioNode;

    fn deref(&self) -> &AudioNode {
        &self.node
    }
}

impl Drop for Gain {
    fn drop(&mut self) {
        _ = self.node.disconnect();
    }
}

/// A buffer that is playing, or waiting for its time.
pub struct BufferSource {
    node: AudioBufferSourceNode,
    end: f64,
}

impl BufferSource {
    /// Plays a buffer once, from the time `start` on the context's clock.
    pub fn new(
        buffer: &AudioBuffer,
        speed: f32,
        start: f64,
        outputs: &[&AudioNode],
    ) -> Result<Self, JsValue> {
        let node = outputs[0].context().create_buffer_source()?;
        node.set_buffer(Some(buffer));
        node.playback_rate().set_value(speed);
        for output in outputs {
            node.connect_with_audio_node(output)?;
        }
        node.start_with_when(start)?;
        Ok(Self { node, end: start + buffer.duration() / f64::from(speed) })
    }

    /// Starts at once, `offset` seconds into the buffer. It then repeats the seconds of `repeat`, if there are any.
    pub fn from_offset(
        buffer: &AudioBuffer,
        offset: f64,
        repeat: Option<Range<f64>>,
        output: &AudioNode,
    ) -> Result<Self, JsValue> {
        let context = output.context();
        let node = context.create_buffer_source()?;
        node.set_buffer(Some(buffer));
        let mut end = context.current_time() + buffer.duration() - offset;
        if let Some(repeat) = repeat {
            node.set_loop(true);
            node.set_loop_start(repeat.start);
            node.set_loop_end(repeat.end);
            end = f64::INFINITY;
        }
        node.connect_with_audio_node(output)?;
        node.start_with_when_and_grain_offset(0.0, offset)?;
        Ok(Self { node, end })
    }

    /// Whether it has played to its end.
    pub fn is_over(&self) -> bool {
        self.node.context().current_time() > self.end
    }
}

impl Drop for BufferSource {
    fn drop(&mut self) {
        _ = AudioScheduledSourceNode::stop(&self.node);
        _ = self.node.disconnect();
    }
}
