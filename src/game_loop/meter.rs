//! The inspector's counts.

use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::components::inspection::Counts;
use crate::components::style::WriteCount;
use crate::signals::GameSignals;

const PERIOD_MS: f64 = 500.0;

/// Counts frames and writes of properties.
pub struct Meter {
    writes: WriteCount,
    frames: u32,
    since_ms: f64,
}

impl Meter {
    pub fn new(writes: WriteCount) -> Self {
        Self { writes, frames: 0, since_ms: 0.0 }
    }

    /// Counts a frame. After each period it shows the counts, if the inspector is open.
    pub fn count_frame(
        &mut self,
        now_ms: f64,
        signals: GameSignals,
        picture: &HtmlElement,
        culled: &dyn Fn() -> usize,
    ) {
        self.frames += 1;
        let elapsed_ms = now_ms - self.since_ms;
        if elapsed_ms < PERIOD_MS {
            return;
        }
        self.since_ms = now_ms;
        let frames = std::mem::take(&mut self.frames) as f32;
        let writes = self.writes.take() as f32;
        if signals.inspection.read_untracked().is_open {
            signals.counts.set(Counts {
                frames_per_second: frames * 1000.0 / elapsed_ms as f32,
                nodes: picture.get_elements_by_tag_name("*").length(),
                culled: culled(),
                writes_per_frame: writes / frames,
            });
        }
    }
}
