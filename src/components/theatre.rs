//! The state and the commands of a demo, and of a recording.

/// Something that the viewer asks of a demo or a recording.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    PlayOrPause,
    /// Pauses, and moves by so many tics.
    Step(isize),
    Seek(usize),
    Speed(f32),
    NextPlayer,
    TakeOver,
    /// Starts the level again, and records.
    Record,
    StopRecording,
    DiscardRecording,
    Download,
}

/// Where a demo stands. Positions are in tics.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Playback {
    pub position: usize,
    pub length: usize,
    pub percent_indexed: u8,
    pub speed: f32,
    pub is_paused: bool,
    /// Whose view it is, from 1, if there are several players.
    pub player: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recording {
    pub seconds: usize,
    pub is_running: bool,
}

/// A time in minutes and seconds, such as `84:07`.
pub fn clock(seconds: usize) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
