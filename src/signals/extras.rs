//! How far the download of the [extras](crate::components::extras) has come.

use leptos::prelude::*;

use super::rows::SetIfChanged;
use crate::components::extras::EXTRAS;

/// One game's wait for the extras. In a program that is not split, they are here from the start.
#[derive(Clone, Copy, Default)]
pub struct ExtrasStatus {
    pub have_arrived: RwSignal<bool>,
    /// Whether something waits for them.
    pub are_needed: RwSignal<bool>,
    /// Whether it has waited for so long that the player is told.
    pub are_late: RwSignal<bool>,
    /// Whether a download has failed while something was waiting.
    pub have_failed: RwSignal<bool>,
}

impl ExtrasStatus {
    /// Whether they are here. If not, a reactive caller runs again when they are.
    pub fn are_here(self) -> bool {
        EXTRAS.get().is_some() || self.have_arrived.get()
    }

    /// The same, but has them downloaded if they are not here.
    pub fn require(self) -> bool {
        let are_here = self.are_here();
        if !are_here {
            self.are_needed.set_if_changed(true);
        }
        are_here
    }

    /// Whether a level's first picture should wait for them. After a failure it is drawn without.
    pub fn hold_up_picture(self) -> bool {
        EXTRAS.get().is_none() && self.are_needed.get_untracked() && !self.have_failed.get_untracked()
    }
}
