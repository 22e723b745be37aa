//! The handle's signals, by the names that the script gives them.

use leptos::prelude::*;
use leptos_doom::DoomHandle;
use wasm_bindgen::JsValue;

use crate::game::Events;
use crate::to_js::{ToJs, object};

/// The readings that have an event. The others change in every frame.
const ANNOUNCED: [&str; 16] = [
    "state",
    "currentMap",
    "levelTitle",
    "view",
    "look",
    "camera",
    "health",
    "armor",
    "ammo",
    "weapon",
    "keys",
    "kills",
    "items",
    "secrets",
    "players",
    "isOffScreen",
];

/// One of the readings of `script/readings.ts`.
pub fn read(handle: DoomHandle, name: &str) -> JsValue {
    match name {
        "state" => handle.state().get().to_js(),
        "currentMap" => handle.map().get().to_js(),
        "levelTitle" => handle.title().get().to_js(),
        "time" => handle.time().get().as_secs_f64().into(),
        "tics" => handle.tics().get().into(),
        "view" => handle.view().get().to_js(),
        "look" => handle.look().get().to_js(),
        "camera" => handle.camera().get().to_js(),
        "cameraPose" => handle.camera_pose().get().to_js(),
        "position" => handle.position().get().to_js(),
        "health" => handle.health().get().into(),
        "armor" => handle.armor().get().into(),
        "ammo" => handle.ammo().get().map_or(JsValue::NULL, JsValue::from),
        "weapon" => handle.weapon().get().to_js(),
        "keys" => handle.keys().get().to_js(),
        "kills" => handle.kills().get().to_js(),
        "items" => handle.items().get().to_js(),
        "secrets" => handle.secrets().get().to_js(),
        "players" => handle.players().get().to_js(),
        "hasFocus" => handle.has_focus().get().into(),
        "isOffScreen" => handle.is_off_screen().get().into(),
        _ => panic!("the program has no reading {name}"),
    }
}

/// Emits `doom-change` with each announced reading, now and whenever its signal notifies.
pub fn emit_changes(handle: DoomHandle, events: Events) {
    for name in ANNOUNCED {
        Effect::new(move || {
            events.emit("doom-change", &object(&[("name", name.into()), ("value", read(handle, name))]));
        });
    }
}
