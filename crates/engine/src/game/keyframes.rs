//! Stored states of a demo's game, from which a seek replays.

use doom_lazy::lazy;

use super::{Game, LocalState, SharedState, stored};
use crate::map::MapName;

/// The tics between two keyframes, ten seconds, until the demo outgrows `MAX_BYTES`.
const FIRST_INTERVAL: usize = 350;
const MAX_BYTES: usize = 32 << 20;

/// The code that unpacks a keyframe.
pub struct KeyframeReader(fn(&[u8]) -> Option<(SharedState, LocalState)>);

lazy! {
    /// Until it is loaded, a long seek plays the demo again from its start.
    #[module = extras]
    pub static KEYFRAME_READER: KeyframeReader =
        KeyframeReader(|packed| stored::unpack(packed, stored::SAVE_VERSION).ok());
}

pub(super) struct Keyframe {
    pub tic: usize,
    pub map: MapName,
    packed: Box<[u8]>,
}

impl Keyframe {
    pub fn unpack(&self) -> Option<(SharedState, LocalState)> {
        KEYFRAME_READER.get()?.0(&self.packed)
    }
}

/// Packed states of a game at even intervals, in bounded memory.
pub(super) struct Keyframes {
    frames: Vec<Keyframe>,
    interval: usize,
    max_bytes: usize,
}

impl Default for Keyframes {
    fn default() -> Self {
        Self { frames: Vec::new(), interval: FIRST_INTERVAL, max_bytes: MAX_BYTES }
    }
}

impl Keyframes {
    /// Stores the game if a keyframe is due at this tic.
    pub fn offer(&mut self, tic: usize, game: &Game) {
        if tic.is_multiple_of(self.interval) {
            self.push(Keyframe { tic, map: game.map.name, packed: stored::pack(game).into() });
        }
    }

    pub fn last_before(&self, tic: usize) -> Option<&Keyframe> {
        self.frames.iter().rfind(|frame| frame.tic < tic)
    }

    pub fn bytes(&self) -> usize {
        self.frames.iter().map(|frame| frame.packed.len()).sum()
    }

    fn push(&mut self, frame: Keyframe) {
        self.frames.push(frame);
        while self.bytes() > self.max_bytes {
            self.interval *= 2;
            self.frames.retain(|frame| frame.tic.is_multiple_of(self.interval));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_second_frame_goes_when_memory_runs_out() {
        let mut frames = Keyframes { frames: Vec::new(), interval: 10, max_bytes: 400 };
        for tic in [10, 20, 30, 40, 50] {
            frames.push(Keyframe { tic, map: MapName::default(), packed: [0; 100].into() });
        }
        assert_eq!((frames.interval, frames.bytes()), (20, 200));
        assert_eq!([20, 21, 99].map(|tic| Some(frames.last_before(tic)?.tic)), [None, Some(20), Some(40)]);
    }
}
