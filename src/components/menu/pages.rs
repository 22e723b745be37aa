//! The choice of a component for each page.

use doom_client::menu::Page;
use leptos::prelude::*;

use super::confirm::ConfirmPage;
use super::controls::ControlsPage;
use super::help::HelpPage;
use super::main_page::MainPage;
use super::new_game::{EpisodePage, SkillPage};
use super::options::OptionsPage;
use super::saves::{LoadPage, SavePage};
use super::scores::ScoresPage;
use crate::signals::GameSignals;

/// The page that is open.
#[component]
pub fn OpenPage(page: Page) -> AnyView {
    // The list of saves restores the focus itself, once it has been read.
    if page != Page::Load {
        GameSignals::expect().menu.restore_focus();
    }
    match page {
        Page::Main => view! { <MainPage /> }.into_any(),
        Page::Episode => view! { <EpisodePage /> }.into_any(),
        Page::Skill(map) => view! { <SkillPage map /> }.into_any(),
        Page::Load => view! { <LoadPage /> }.into_any(),
        Page::Save => view! { <SavePage /> }.into_any(),
        Page::Options => view! { <OptionsPage /> }.into_any(),
        Page::Controls => view! { <ControlsPage /> }.into_any(),
        Page::Scores => view! { <ScoresPage /> }.into_any(),
        Page::Help => view! { <HelpPage /> }.into_any(),
        Page::Confirm(question, choice) => view! { <ConfirmPage question choice /> }.into_any(),
    }
}
