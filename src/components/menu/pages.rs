//! The choice of a component for each page.

use leptos::prelude::*;

use super::Page;
use super::confirm::ConfirmPage;
use super::controls::ControlsPage;
use super::help::HelpPage;
use super::main_page::MainPage;
use super::new_game::{EpisodePage, SkillPage};
use super::options::OptionsPage;
use super::saves::{LoadPage, SavePage};
use super::scores::ScoresPage;
use crate::signals::GameSignals;

/// The graphics that the menus draw.
pub const MENU_LUMPS: &str = "M_DOOM M_NGAME M_OPTION M_LOADG M_SAVEG M_RDTHIS M_ENDGAM M_EPISOD M_EPI1 M_EPI2 \
    M_EPI3 M_EPI4 M_SKILL M_JKILL M_ROUGH M_HURT M_ULTRA M_NMARE M_OPTTTL M_SKULL1 M_SKULL2 M_THERMM M_THERMO";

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
