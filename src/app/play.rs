use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::consent::{Consent, ConsentRequest, is_local, origin_of};
use super::intake::{FilePicker, Intake};
use super::link::Link;
use super::offline::{OfflineStatus, keep_for_offline};
use super::resume::SaveFinder;
use crate::{Doom, DoomHandle};
use crate::{Refusal, WholePage};

#[component]
pub fn PlayPage() -> impl IntoView {
    let (query, consent, intake) = (use_location().search, Consent::expect(), Intake::expect());
    let link = Memo::new(move |_| check_origins(Link::of_query(&query.read())?));
    let content = move || {
        // Files that are dropped again start again, though the link stays the same.
        intake.restarts.track();
        match link.get() {
            Ok(link) if link.save_without_files().is_some() => {
                view! { {link.save.map(|key| view! { <SaveFinder key /> })} <Chrome /> }.into_any()
            }
            Ok(link) if link.wads.iter().all(|wad| consent.allows(wad)) => game(link).into_any(),
            Ok(link) => view! { <ConsentRequest urls=link.wads /> <Chrome /> }.into_any(),
            Err(message) => view! { <Refusal message /> <Chrome /> }.into_any(),
        }
    };
    view! {
        <main class="play">
            <h1 class="unseen">"Play leptos-doom"</h1>
            {content}
        </main>
    }
}

fn check_origins(link: Link) -> Result<Link, String> {
    if !is_local(&link.iwad) {
        return Err(format!("The link has iwad={}, but iwad must be a file on this site.", link.iwad));
    }
    match link.wads.iter().find(|wad| !is_local(wad) && origin_of(wad).is_none()) {
        Some(wad) => Err(format!("The link has wad={wad}, but wad must be an HTTP or HTTPS address.")),
        None => Ok(link),
    }
}

fn game(link: Link) -> impl IntoView {
    let Link {
        iwad,
        wads,
        map,
        skill,
        demo,
        tic,
        x,
        y,
        angle,
        view,
        look,
        resume,
        no_monsters,
        hud,
        still,
        ..
    } = link;
    provide_context(WholePage { save: link.save, choices: link.choices });
    let handle = DoomHandle::new();
    keep_for_offline(handle);
    view! {
        <Doom handle iwad pwads=wads map skill demo tic x y angle view look resume no_monsters hud still panel=hud autofocus=true pause_on_blur=true />
        {hud.then(Chrome)}
        {hud.then(OfflineStatus)}
    }
}

#[component]
fn Chrome() -> impl IntoView {
    view! {
        <nav class="chrome" aria-label="Site">
            <div>
                <a href="./">"leptos-doom"</a>
                <a href="library/">"Library"</a>
                <a href="saves/">"Saves"</a>
                <FilePicker />
            </div>
            <span>
                <kbd>"Esc"</kbd>" menu  "
                <kbd>"WASD"</kbd>" move  "<kbd>"←→"</kbd>" or mouse turn  "<kbd>"F"</kbd>" or click fire  "
                <kbd>"Space"</kbd>" use  "<kbd>"Shift"</kbd>" run  "<kbd>"1–7"</kbd>" weapons  "<kbd>"V"</kbd>" view"
            </span>
        </nav>
    }
}
