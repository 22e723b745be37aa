//! The pages that start a game.

use doom_client::menu::{MenuCommand, Page};
use doom_engine::game::Episode;
use doom_engine::map::MapName;
use doom_engine::sim::Skill;
use leptos::prelude::*;

use super::parts::{Dialog, Item, chooses, opens};
use crate::components::hud::Graphics;

/// The list of the episodes whose first map the WADs have.
#[component]
pub fn EpisodePage() -> AnyView {
    let graphics = expect_context::<Graphics>();
    let item = |Episode { first_map, picture, name }| {
        view! { <Item text=name lump=picture.to_string() on_press=opens(Page::Skill(first_map)) /> }
    };
    let episodes = graphics.art().assets.episodes();
    view! {
        <Dialog layout="large" title="Choose an episode" lump="M_EPISOD">
            {episodes.into_iter().map(item).collect_view()}
        </Dialog>
    }
    .into_any()
}

/// The list of the skills for a game that starts on `map`.
#[component]
pub fn SkillPage(map: MapName) -> AnyView {
    let start = move |skill| MenuCommand::NewGame(map, skill);
    let nightmare = Page::Confirm(nightmare_warning(&expect_context()), start(Skill::Nightmare));
    view! {
        <Dialog layout="large" title="Choose a skill" lump="M_SKILL">
            <Item text="Very easy" lump="M_JKILL" on_press=chooses(start(Skill::Gentle)) />
            <Item text="Easy" lump="M_ROUGH" on_press=chooses(start(Skill::Easy)) />
            <Item text="Medium" lump="M_HURT" on_press=chooses(start(Skill::Medium)) />
            <Item text="Hard" lump="M_ULTRA" on_press=chooses(start(Skill::Hard)) />
            <Item text="Nightmare" lump="M_NMARE" on_press=opens(nightmare) />
        </Dialog>
    }
    .into_any()
}

/// The WADs' own warning, without the line that tells how to answer it in the original.
fn nightmare_warning(graphics: &Graphics) -> String {
    let warning = graphics.art().assets.info.strings.get("NIGHTMARE");
    let lines = warning.unwrap_or("Monsters are fast, and come back. Go on?").lines();
    lines.filter(|line| !line.to_ascii_lowercase().contains("press y")).collect::<Vec<_>>().join(" ")
}
