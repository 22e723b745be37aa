//! What is on.

use super::title::Title;
use crate::session::Session;

/// What is on.
pub enum Mode {
    /// A stored game is being looked for. If there is none, this one starts, or else the title.
    Resuming(Option<Session>),
    Title(Title),
    /// The player is in control.
    Playing(Session),
    /// A demo that the viewer can pause, seek in and take over.
    Demo(Session),
    /// The player's game, which the host has stopped at the exit.
    Finished(Session),
}

impl Mode {
    /// The game that is shown.
    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Resuming(_) => None,
            Self::Title(title) => title.session.as_ref(),
            Self::Playing(session) | Self::Demo(session) | Self::Finished(session) => Some(session),
        }
    }

    pub(super) fn session_mut(&mut self) -> Option<&mut Session> {
        match self {
            Self::Resuming(_) => None,
            Self::Title(title) => title.session.as_mut(),
            Self::Playing(session) | Self::Demo(session) | Self::Finished(session) => Some(session),
        }
    }
}
