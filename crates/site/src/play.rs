//! `/play`: the game that the address describes.

use doom_browser::MediaQuery;
use doom_client::Link;
use doom_client::saves::FileLinks;
use leptos::prelude::*;
use leptos_doom::{Doom, DoomHandle, WholePage};

use super::consent::{Consent, ConsentRequest, is_local, origin_of};
use super::import::FilePicker;
use super::navigation::Navigation;
use super::offline::{OfflineStatus, keep_for_offline};
use super::resume::SaveFinder;
use crate::files::synthesizer;
use crate::game_error::GameError;
use crate::room_server::site_room;

/// The page that plays a link, once its files are known and may be fetched.
#[component]
pub fn PlayPage(query: String) -> impl IntoView {
    let consent = Consent::expect();
    let navigation = Navigation::expect();
    let link = Link::parse(&query).and_then(check_origins);
    let fills_screen = link.as_ref().is_ok_and(|link| link.hides_hud);
    let content = move || match link.clone() {
        Ok(link) if link.save_without_files().is_some() => {
            link.save.map(|key| view! { <SaveFinder key /> }).into_any()
        }
        Ok(link) if link.files.wads.iter().all(|wad| consent.allows(wad)) => {
            game_view(link, navigation).into_any()
        }
        Ok(link) => view! { <ConsentRequest urls=link.files.wads /> }.into_any(),
        Err(message) => view! { <GameError message /> }.into_any(),
    };
    view! {
        <main class="play" data-fills-screen=fills_screen>
            <h1 class="visually-hidden">"Play leptos-doom"</h1>
            {content}
            <FilePicker />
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

/// The game of a link, or of the save that the front page has handed over.
fn game_view(link: Link, navigation: Navigation) -> impl IntoView {
    let Link {
        files,
        save,
        map,
        skill,
        complevel,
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
    if let Some(save) = navigation.take_save() {
        handle.load(save);
        if MediaQuery::new("(pointer: fine)").matches() {
            handle.lock_pointer();
        }
    }
    view! {
        <Doom handle synthesizer=synthesizer() iwad pwads=wads map skill complevel demo tic demo_paused=is_demo_paused x y angle view camera camera_pose=pose landmarks look resume no_monsters hud still room=site_room() panel=hud autofocus=true pause_on_blur=true />
        {hud.then(OfflineStatus)}
    }
}
