use doom_client::GameState;
use doom_client::menu::{MenuCommand, Page};
use leptos::prelude::*;

use super::parts::{Dialog, Item, opens};
use crate::components::hud::Graphics;
use crate::signals::GameSignals;

/// The first page, which leads to the others.
#[component]
pub fn MainPage() -> AnyView {
    let signals = GameSignals::expect();
    let graphics = expect_context::<Graphics>();
    let new_game = graphics.art().assets.only_start().map_or(Page::Episode, Page::Skill);
    let end_game = Page::Confirm("End this game? It is kept under Load game.".into(), MenuCommand::EndGame);
    let can_save = signals.menu.can_save.get();
    let is_on_title = signals.state.get() == GameState::Title;
    view! {
        <Dialog layout="main" title="Main menu" lump="M_DOOM">
            <Item text="New game" lump="M_NGAME" on_press=opens(new_game) />
            <Item text="Options" lump="M_OPTION" on_press=opens(Page::Options) />
            <Item text="Load game" lump="M_LOADG" on_press=opens(Page::Load) />
            <Item text="Save game" lump="M_SAVEG" disabled=!can_save on_press=opens(Page::Save) />
            <Item text="High scores" on_press=opens(Page::Scores) />
            <Item text="Help" lump="M_RDTHIS" on_press=opens(Page::Help) />
            <Item text="End game" lump="M_ENDGAM" disabled=is_on_title on_press=opens(end_game) />
        </Dialog>
    }
    .into_any()
}
