//! The inspector's counts.

use leptos::prelude::*;

use super::{Elements, Running};
use crate::components::inspection::Counts;
use crate::components::style::WriteCount;
use crate::signals::GameSignals;

const PERIOD_MS: f64 = 500.0;

pub struct Meter {
    writes: WriteCount,
    frames: u32,
    since_ms: f64,
}

impl Meter {
    pub fn new(writes: WriteCount) -> Self {
        Self { writes, frames: 0, since_ms: 0.0 }
    }

    pub(super) fn count_frame(
        &mut self,
        now_ms: f64,
        signals: GameSignals,
        elements: &Elements,
        running: Option<&Running>,
    ) {
        self.frames += 1;
        if now_ms - self.since_ms < PERIOD_MS {
            return;
        }
        let seconds = (now_ms - std::mem::replace(&mut self.since_ms, now_ms)) as f32 / 1000.0;
        let (frames, writes) = (std::mem::take(&mut self.frames) as f32, self.writes.take() as f32);
        if signals.inspection.read_untracked().is_open {
            signals.counts.set(Counts {
                frames_per_second: frames / seconds,
                nodes: elements.picture.get_elements_by_tag_name("*").length(),
                culled: running.map_or(0, |running| running.painter.culled(running.session.game())),
                writes_per_frame: writes / frames,
            });
        }
    }
}
