//! Carries out the client's effects: in the signals, in the page, and by calling the host.

use doom_browser::{Devices, toggle_full_screen};
use doom_client::{Effect, Link};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlElement, Url};

use super::focus::take_focus;
use super::host::call;
use super::{Elements, Host};
use crate::components::hud::Graphics;
use crate::components::menu::{finish_rebinding, open_page, steer_menu};
use crate::components::overlay::Melt;
use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

/// Whether the effect is one of the host's callbacks.
pub fn calls_host(effect: &Effect) -> bool {
    matches!(
        effect,
        Effect::LevelStart(_)
            | Effect::LevelEnd(_)
            | Effect::Death
            | Effect::Pickup(_)
            | Effect::DemoEnd
            | Effect::Saved(_)
            | Effect::Loaded
            | Effect::Restarted
            | Effect::InsertUsed(_)
            | Effect::InsertShot(_)
            | Effect::Error(_)
    )
}

/// Carries out one effect.
pub fn apply(effect: Effect, signals: GameSignals, host: &Host, elements: &Elements, devices: &Devices) {
    let GameSignals { overlay, menu, .. } = signals;
    match effect {
        Effect::SetArt(art) => {
            overlay.clear();
            signals.graphics.set(art.map(Graphics::new));
        }
        Effect::SetLink(link) => signals.link.set(*link),
        Effect::SetSettings(settings) => {
            devices.set_bindings(settings.bindings.clone());
            signals.settings.set_if_changed(settings);
            elements.fit_lens(signals);
        }
        Effect::SetLook(look) => signals.look.set_if_changed(look),
        Effect::SetImage(image) => overlay.image.set(image),
        Effect::SetMelt(melt) => {
            let painted = melt.zip(signals.graphics.get_untracked()).map(|(melt, graphics)| Melt {
                image: graphics.image(&melt.picture),
                is_over_level: melt.is_over_level,
            });
            overlay.melt.set(painted);
        }
        Effect::SetMapPaths(paths, title) => {
            overlay.paths.set(paths);
            overlay.level_title.set_if_changed(title);
        }
        Effect::SetSaves(saves) => menu.saves.set(Some(saves)),
        Effect::SetScores(scores) => menu.scores.set(scores),
        Effect::PlaceInsert(id, request) => signals.inserts.write_value().set_request(id, request),
        Effect::SetRoom(view) => signals.room.view.set(view),

        Effect::OpenMenu(page) => open_page(signals, page),
        Effect::CloseMenu => menu.close(),
        Effect::SteerMenu(step) => steer_menu(signals, step),
        Effect::Rebind(key) => finish_rebinding(signals, &key),
        Effect::TakeFocus => take_focus(&elements.root, signals),
        Effect::ReleaseFocus => {
            if let Some(active) = document().active_element() {
                _ = active.unchecked_into::<HtmlElement>().blur();
            }
        }
        Effect::LockPointer => devices.lock_pointer(),
        Effect::ToggleFullScreen => spawn_local(toggle_or_refuse(elements.root.clone(), signals)),
        Effect::ReloadPage => _ = location().reload(),
        Effect::OpenLink(link) => _ = location().set_search(&link.query()),
        Effect::AddToAddress(link) => _ = add_to_address(&link),

        Effect::LevelStart(map) => call(host.on_level_start, map),
        Effect::LevelEnd(result) => call(host.on_level_end, result),
        Effect::Death => call(host.on_death, ()),
        Effect::Pickup(pickup) => call(host.on_pickup, pickup),
        Effect::DemoEnd => call(host.on_demo_end, ()),
        Effect::Saved(bytes) => call(host.on_save, bytes),
        Effect::Loaded => call(host.on_load, ()),
        Effect::Restarted => call(host.on_restart, ()),
        Effect::InsertUsed(id) => call(signals.inserts.with_value(|slots| slots.callbacks(id)).on_use, ()),
        Effect::InsertShot(id) => call(signals.inserts.with_value(|slots| slots.callbacks(id)).on_shoot, ()),
        Effect::Error(error) => call(host.on_error, error),
    }
}

async fn toggle_or_refuse(root: HtmlElement, signals: GameSignals) {
    if !toggle_full_screen(&root).await {
        signals.refuse("The browser allows no full screen here, or only after a key or a click.");
    }
}

/// Adds parameters to the page's address, and keeps its entry in the history.
fn add_to_address(link: &Link) -> Result<(), JsValue> {
    let url = Url::new(&location().href()?)?;
    url.set_search(&link.added_to(url.search().trim_start_matches('?')));
    let history = window().history()?;
    history.replace_state_with_url(&history.state()?, "", Some(&url.href()))
}
