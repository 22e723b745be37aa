//! How far a client has come.

use crate::DoomError;
use crate::campaign::Campaign;

/// How far the client has come with what it was asked for.
pub enum State {
    /// Nothing is fetched until the player or the host says so.
    Poster,
    /// The files are on their way, or none have been asked for yet.
    Loading,
    /// The WADs are here. The campaign's mode says whether the title, a game or a demo is on.
    Loaded(Box<Campaign>),
    Failed(DoomError),
}

impl State {
    pub fn campaign(&self) -> Option<&Campaign> {
        if let Self::Loaded(campaign) = self { Some(campaign) } else { None }
    }

    pub(super) fn campaign_mut(&mut self) -> Option<&mut Campaign> {
        if let Self::Loaded(campaign) = self { Some(campaign) } else { None }
    }

    /// Why nothing can go on. After a download has failed the game is kept, and a second try goes on with it.
    pub fn error(&self) -> Option<DoomError> {
        match self {
            Self::Poster | Self::Loading => None,
            Self::Loaded(campaign) => campaign.wads.downloads.failure().map(DoomError::of_piece),
            Self::Failed(error) => Some(error.clone()),
        }
    }
}
