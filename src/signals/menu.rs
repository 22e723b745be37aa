//! The signals of the menu.

use doom_client::controls::Action;
use doom_client::menu::{MenuState, MenuStep, Page, SaveLists};
use doom_engine::game::Scores;
use leptos::html;
use leptos::prelude::*;

/// Which page of the menu is open, and what its pages show.
#[derive(Clone, Copy, Default)]
pub struct Menu {
    /// The pages that lead to the open one, which is last. Each has the number of its control with the focus.
    pub trail: RwSignal<Vec<(Page, usize)>>,
    /// The dialog, while it is open.
    pub element: NodeRef<html::Div>,
    /// Whether its graphics have arrived. Until then, the menu is written in the small font.
    pub has_art: RwSignal<bool>,
    pub can_save: RwSignal<bool>,
    /// The stored saves. `None` while they are being read.
    pub saves: RwSignal<Option<SaveLists>>,
    /// What has been typed as a save's name.
    pub save_name: RwSignal<String>,
    pub scores: RwSignal<Scores>,
    /// The action that the next key is for.
    pub rebinding: RwSignal<Option<Action>>,
    /// The steps that the player has taken before the menu could be drawn.
    pub early_steps: StoredValue<Vec<MenuStep>>,
}

impl Menu {
    /// Whether the menu is open. It does not subscribe to that.
    pub fn is_open(&self) -> bool {
        !self.trail.read_untracked().is_empty()
    }

    /// What the client needs to know about the menu.
    pub fn state(&self) -> MenuState {
        if self.rebinding.get_untracked().is_some() {
            MenuState::Rebinding
        } else if self.is_open() {
            MenuState::Open
        } else {
            MenuState::Closed
        }
    }

    /// Whether the menu is open, for a component that follows it.
    pub fn is_shown(&self) -> bool {
        !self.trail.read().is_empty()
    }

    /// Closes the menu, and gives the focus back to the game.
    pub fn close(&self) {
        if self.trail.try_with_untracked(Vec::is_empty) == Some(false) {
            self.return_focus();
            self.trail.set(Vec::new());
            self.rebinding.set(None);
            self.early_steps.write_value().clear();
        }
    }
}
