use leptos::either::Either;
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use super::link::Link;
use super::offline::keep_for_offline;
use crate::browser::is_on_this_site;
use crate::ui::Refusal;
use crate::{Doom, DoomHandle};

#[component]
pub fn PlayPage() -> impl IntoView {
    let query = use_query_map();
    let link = Memo::new(move |_| {
        let link = Link::read(|name| query.read().get(name))?;
        match is_on_this_site(&link.iwad) {
            true => Ok(link),
            false => Err(format!("The link has iwad={}, but iwad must be a file on this site.", link.iwad)),
        }
    });
    let content = move || match link.get() {
        Ok(link) => Either::Left(game(link)),
        Err(message) => Either::Right(view! { <Refusal message /> <Chrome /> }),
    };
    view! {
        <main class="play">
            <h1 class="unseen">"Play leptos-doom"</h1>
            {content}
        </main>
    }
}

fn game(Link { iwad, map, skill, demo, x, y, angle, view, no_monsters, hud, still }: Link) -> impl IntoView {
    let handle = DoomHandle::new();
    keep_for_offline(handle);
    view! {
        <Doom handle iwad map skill demo x y angle view no_monsters hud still panel=hud autofocus=true pause_on_blur=true />
        {hud.then(Chrome)}
    }
}

#[component]
fn Chrome() -> impl IntoView {
    view! {
        <nav class="chrome" aria-label="Site">
            <a href="./">"leptos-doom"</a>
            <span>
                <kbd>"WASD"</kbd>" move  "<kbd>"←→"</kbd>" or mouse turn  "<kbd>"F"</kbd>" or click fire  "
                <kbd>"Space"</kbd>" use  "<kbd>"Shift"</kbd>" run  "<kbd>"1–7"</kbd>" weapons  "<kbd>"V"</kbd>" view"
            </span>
        </nav>
    }
}
