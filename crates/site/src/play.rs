//! `/play`: the game that the address describes.

use doom_client::Link;
use doom_client::saves::FileLinks;
use leptos::prelude::*;
use leptos_doom::{Doom, DoomHandle, WholePage};
use leptos_router::hooks::use_location;

use super::consent::{Consent, ConsentRequest, is_local, origin_of};
use super::import::{FilePicker, Imports};
use super::offline::{OfflineStatus, keep_for_offline};
use super::resume::SaveFinder;
use crate::game_error::GameError;

/// The page that plays a link, once its files are known and may be fetched.
#[component]
pub fn PlayPage() -> impl IntoView {
    let query = use_location().search;
    let consent = Consent::expect();
    let imports = Imports::expect();
    let link = Memo::new(move |_| check_origins(Link::parse(&query.read())?));
    let content = move || {
        // Files that are dropped again start again, though the link stays the same.
        imports.restarts.track();
        match link.get() {
            Ok(link) if link.save_without_files().is_some() => {
                view! { {link.save.map(|key| view! { <SaveFinder key /> })} <SiteBar /> }.into_any()
            }
            Ok(link) if link.files.wads.iter().all(|wad| consent.allows(wad)) => game_view(link).into_any(),
            Ok(link) => view! { <ConsentRequest urls=link.files.wads /> <SiteBar /> }.into_any(),
            Err(message) => view! { <GameError message /> <SiteBar /> }.into_any(),
        }
    };
    view! {
        <main class="play">
            <h1 class="visually-hidden">"Play leptos-doom"</h1>
            {content}
        </main>
    }
}

/// Refuses a link whose IWAD is on another site, or whose WADs are not web addresses.
fn check_origins(link: Link) -> Result<Link, String> {
    if !is_local(&link.files.iwad) {
        return Err(format!("The link has iwad={}, but iwad must be a file on this site.", link.files.iwad));
    }
    match link.files.wads.iter().find(|wad| !is_local(wad) && origin_of(wad).is_none()) {
        Some(wad) => Err(format!("The link has wad={wad}, but wad must be an HTTP or HTTPS address.")),
        None => Ok(link),
    }
}

/// The game of a link, with the site's bar unless the link hides the HUD.
fn game_view(link: Link) -> impl IntoView {
    let Link {
        files,
        save,
        map,
        skill,
        demo,
        tic,
        is_demo_paused,
        x,
        y,
        angle,
        view,
        camera,
        pose,
        landmarks,
        look,
        resume,
        no_monsters,
        hides_hud,
        still,
    } = link;
    let FileLinks { iwad, wads, choices } = files;
    let view = view.unwrap_or_default();
    let hud = !hides_hud;
    provide_context(WholePage { save: save.map(|key| key.to_string()), choices });
    let handle = DoomHandle::new();
    keep_for_offline(handle);
    view! {
        <Doom handle iwad pwads=wads map skill demo tic demo_paused=is_demo_paused x y angle view camera camera_pose=pose landmarks look resume no_monsters hud still panel=hud autofocus=true pause_on_blur=true />
        {hud.then(SiteBar)}
        {hud.then(OfflineStatus)}
    }
}

/// The bar with the site's links.
#[component]
fn SiteBar() -> impl IntoView {
    view! {
        <nav class="site-bar" aria-label="Site">
            <a href="./">"leptos-doom"</a>
            <a href="library/">"Library"</a>
            <a href="saves/">"Saves"</a>
            <FilePicker />
        </nav>
    }
}
