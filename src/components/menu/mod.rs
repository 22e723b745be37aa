//! The menus: real controls, drawn with the WAD's own graphics.

mod clicks;
mod confirm;
mod controls;
mod focus;
mod help;
mod keys;
mod main_page;
mod new_game;
mod options;
mod pages;
mod parts;
mod saves;
mod scores;
mod slider;

use doom_client::menu::{MenuCommand, MenuState, Page, SaveLists};
use doom_client::{Command, GameState};
use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

pub use self::clicks::guard_double_clicks;
pub use self::keys::listen_for_keys;
use self::pages::OpenPage;
use crate::components::hud::Graphics;
use crate::components::style::Style;
use crate::signals::GameSignals;
use doom_client::controls::{Action, Settings, key_label};
use doom_content::image::PictureId;
use doom_engine::game::Scores;
use doom_engine::info::Sound;
use doom_engine::sim::Skill;

#[derive(Clone, Copy, Default)]
pub struct Menu {
    /// The pages that lead to the open one, which is last. Each has the number of its control with the focus.
    trail: RwSignal<Vec<(Page, usize)>>,
    element: NodeRef<html::Div>,
    /// Until its graphics have arrived, the menu is written in the small font.
    pub has_art: RwSignal<bool>,
    pub can_save: RwSignal<bool>,
    /// `None` while they are being read.
    pub saves: RwSignal<Option<SaveLists>>,
    /// What has been typed as a save's name.
    save_name: RwSignal<String>,
    pub scores: RwSignal<Scores>,
    /// The action that the next key is for.
    pub rebinding: RwSignal<Option<Action>>,
}

impl Menu {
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

    pub fn close(&self) {
        if self.trail.try_with_untracked(Vec::is_empty) == Some(false) {
            self.return_focus();
            self.trail.set(Vec::new());
            self.rebinding.set(None);
        }
    }
}

impl GameSignals {
    pub fn choose(&self, choice: MenuCommand) {
        self.send(Command::Menu(choice));
    }

    pub fn change_settings(&self, change: &dyn Fn(&mut Settings)) {
        self.settings.update(change);
        self.send(Command::SetSettings(self.settings.get_untracked()));
    }

    /// Gives the key to the action that waits for one, and says so if another action loses it.
    pub fn finish_rebinding(&self, key: &str) {
        let Some(action) = self.menu.rebinding.write().take() else { return };
        let holder = self.settings.read_untracked().bindings.holder(key, action);
        self.change_settings(&|settings| settings.bindings.rebind(action, key));
        if let Some(holder) = holder {
            let left = untrack(|| self.keys_of(holder));
            let (key, holder) = (key_label(key), holder.label());
            self.refuse(format!("{key} was taken from {holder}, which now has: {left}."));
        }
    }

    /// The labels of an action's keys.
    pub fn keys_of(&self, action: Action) -> String {
        let keys: Vec<_> = self.settings.read().bindings.keys(action).into_iter().map(key_label).collect();
        if keys.is_empty() { "None".into() } else { keys.join(", ") }
    }

    /// There is no menu until the WADs are here.
    pub fn open_page(&self, page: Page) {
        if self.graphics.read_untracked().is_none() {
            return;
        }
        let (menu, chosen) = (self.menu, self.menu.focused_index());
        let first = match page {
            Page::Skill(_) => Skill::default() as usize,
            // A finger would bring up the screen's keyboard.
            Page::Save => usize::from(self.overlay.uses_touch.get_untracked()),
            Page::Confirm(_, MenuCommand::NewGame(..)) => 0,
            // A key that is pressed twice answers No.
            Page::Confirm(..) => 1,
            _ => 0,
        };
        match page {
            Page::Load | Page::Save => {
                menu.saves.set(None);
                menu.save_name.set(String::new());
                self.choose(MenuCommand::ListSaves);
            }
            Page::Scores => self.choose(MenuCommand::ListScores),
            _ => {}
        }
        self.choose(MenuCommand::PlaySound(if menu.is_open() { Sound::PISTOL } else { Sound::SWITCH }));
        menu.park_focus();
        menu.trail.update(|trail| {
            trail.last_mut().into_iter().for_each(|last| last.1 = chosen.unwrap_or(0));
            trail.push((page, first));
        });
    }

    /// From the first page, back to the game.
    pub fn go_back(&self) {
        self.choose(MenuCommand::PlaySound(Sound::SWITCH));
        if self.menu.trail.read_untracked().len() > 1 {
            self.menu.park_focus();
            self.menu.trail.write().pop();
        } else {
            self.menu.close();
            self.send(Command::Resume);
        }
    }
}

/// The button that opens the menu, for a player with only a mouse. The title and the touch controls have their own.
#[component]
pub fn MenuButton() -> impl IntoView {
    let signals = GameSignals::expect();
    let has_other =
        move || signals.overlay.has_touch_controls.get() || signals.state.get() == GameState::Title;
    let open = move |_| {
        if !signals.menu.is_open() {
            signals.open_page(Page::Main);
        }
    };
    view! { <button type="button" class="doom-menu-button" hidden=has_other on:click=open>"Menu"</button> }
}

/// The menu, while it is open. Its sheet is `menu.css`.
#[component]
pub fn Menus() -> impl IntoView {
    let signals = GameSignals::expect();
    let menu = signals.menu;
    let is_open = Memo::new(move |_| menu.is_shown());
    // Neighbouring pages take turns in two places, so that none is built from the last one's nodes.
    let page = move || {
        let (depth, (page, _)) = menu.trail.with(|trail| Some((trail.len(), trail.last()?.clone())))?;
        let page = view! { <OpenPage page /> };
        Some(if depth % 2 == 0 { Either::Left(page) } else { Either::Right(page) })
    };
    move || {
        let graphics = signals.graphics.get()?;
        if !is_open.get() {
            return None;
        }
        provide_context(graphics.clone());
        let style = move || {
            menu.has_art.track();
            image_properties(&graphics)
        };
        Some(view! { <div class="doom-menu" node_ref=menu.element tabindex="-1" style=style>{page}</div> })
    }
}

/// The images that `menu.css` draws: the cursor's two frames, and the parts of a slider.
fn image_properties(graphics: &Graphics) -> Style {
    let image =
        |lump: &str| graphics.patch(lump.into()).map(|_| graphics.css(PictureId::Graphic(lump.into())));
    Style::new()
        .set("--doom-skull", image("M_SKULL1"))
        .set("--doom-lit-skull", image("M_SKULL2"))
        .set("--doom-groove", image("M_THERMM"))
        .set("--doom-knob", image("M_THERMO"))
}
