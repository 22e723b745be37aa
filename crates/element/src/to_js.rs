//! The library's values as the plain objects of `script/types.ts`.

use js_sys::{Array, Object, Reflect, Uint8Array};
use leptos_doom::{
    CameraMode, CameraPose, DoomError, GameState, Key, LevelResult, Look, Pickup, Position, Presence,
    RoomPlayer, Tally, View, Weapon,
};
use wasm_bindgen::JsValue;

/// A value that the script can be given.
pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// Implements [`ToJs`] for types whose `Display` gives their name in attributes.
macro_rules! to_js_as_text {
    ($($kind:ty),*) => {$(
        impl ToJs for $kind {
            fn to_js(&self) -> JsValue {
                self.to_string().into()
            }
        }
    )*};
}

to_js_as_text!(String, GameState, View, Look, CameraMode);

impl ToJs for () {
    fn to_js(&self) -> JsValue {
        JsValue::NULL
    }
}

impl ToJs for bool {
    fn to_js(&self) -> JsValue {
        (*self).into()
    }
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, T::to_js)
    }
}

impl ToJs for Vec<u8> {
    fn to_js(&self) -> JsValue {
        Uint8Array::from(&self[..]).into()
    }
}

impl ToJs for Vec<Key> {
    fn to_js(&self) -> JsValue {
        self.iter().map(Key::to_js).collect::<Array>().into()
    }
}

impl ToJs for Vec<RoomPlayer> {
    fn to_js(&self) -> JsValue {
        self.iter().map(RoomPlayer::to_js).collect::<Array>().into()
    }
}

impl ToJs for RoomPlayer {
    fn to_js(&self) -> JsValue {
        let presence = match self.presence {
            Presence::Here => "here",
            Presence::Away => "away",
            Presence::Disconnected => "disconnected",
        };
        object(&[
            ("name", self.name.to_js()),
            ("colour", self.seat.colour().into()),
            ("isYou", self.is_you.into()),
            ("isHost", self.is_host.into()),
            ("isReady", self.is_ready.into()),
            ("presence", presence.into()),
            ("frags", self.frags.into()),
            ("kills", self.kills.into()),
        ])
    }
}

impl ToJs for Key {
    fn to_js(&self) -> JsValue {
        JsValue::from(match self {
            Self::BlueCard => "blue-card",
            Self::YellowCard => "yellow-card",
            Self::RedCard => "red-card",
            Self::BlueSkull => "blue-skull",
            Self::YellowSkull => "yellow-skull",
            Self::RedSkull => "red-skull",
        })
    }
}

impl ToJs for Weapon {
    fn to_js(&self) -> JsValue {
        JsValue::from(match self {
            Self::Fist => "fist",
            Self::Pistol => "pistol",
            Self::Shotgun => "shotgun",
            Self::Chaingun => "chaingun",
            Self::Launcher => "launcher",
            Self::Plasma => "plasma",
            Self::Bfg => "bfg",
            Self::Chainsaw => "chainsaw",
            Self::SuperShotgun => "super-shotgun",
        })
    }
}

impl ToJs for Tally {
    fn to_js(&self) -> JsValue {
        object(&[("found", self.found.into()), ("total", self.total.into())])
    }
}

impl ToJs for Position {
    fn to_js(&self) -> JsValue {
        let Self { x, y, z, angle } = *self;
        object(&[("x", x.into()), ("y", y.into()), ("z", z.into()), ("angle", angle.to_degrees().into())])
    }
}

impl ToJs for CameraPose {
    fn to_js(&self) -> JsValue {
        object(&[
            ("x", self.x.into()),
            ("y", self.y.into()),
            ("z", self.z.into()),
            ("angle", self.angle.into()),
            ("tilt", self.tilt.into()),
            ("distance", self.distance.into()),
        ])
    }
}

impl ToJs for Pickup {
    fn to_js(&self) -> JsValue {
        object(&[
            ("weapon", self.weapon.to_js()),
            ("key", self.key.to_js()),
            ("message", self.message.to_js()),
        ])
    }
}

impl ToJs for LevelResult {
    fn to_js(&self) -> JsValue {
        object(&[
            ("map", self.map.to_js()),
            ("skill", self.skill.into()),
            ("time", self.time.as_secs_f64().into()),
            ("tics", self.tics.into()),
            ("kills", self.kills.to_js()),
            ("items", self.items.to_js()),
            ("secrets", self.secrets.to_js()),
            ("usedCheat", self.used_cheat.into()),
            ("usedSave", self.used_save.into()),
            ("usedDemo", self.used_demo.into()),
            ("movedStart", self.moved_start.into()),
            ("noMonsters", self.no_monsters.into()),
            ("isClean", self.is_clean().into()),
            ("demo", self.demo.to_js()),
        ])
    }
}

impl ToJs for DoomError {
    fn to_js(&self) -> JsValue {
        object(&[
            ("kind", self.kind().to_string().into()),
            ("message", self.to_string().into()),
            ("isFatal", self.is_fatal().into()),
            ("needsReload", self.needs_reload().into()),
        ])
    }
}
