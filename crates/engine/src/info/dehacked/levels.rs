//! The compatibility level that each part of a patch calls for.
//!
//! What only changes a picture calls for none: patches for v1.9 set translucency for the sake of later engines.

use super::syntax::Heading;
use crate::info::{Action, Flags};
use crate::sim::Compatibility::{self, *};

/// The level of a line such as `Next frame = 1100`.
pub fn of_field(block: Heading, key: &str, value: i32) -> Compatibility {
    const MBF_FLAGS: Flags = Flags::TOUCHY.union(Flags::BOUNCES).union(Flags::FRIEND);
    match (block, key) {
        (Heading::Helper, _) => Mbf,
        (Heading::Thing(number), "id #") if value > 0 => of_thing(number),
        (_, "bits") if Flags::from_bits_retain(value as u32).intersects(MBF_FLAGS) => Mbf,
        (_, "dropped item") => of_thing(value).max(Boom),
        (_, "mbf21 bits" | "ammo per shot" | "fast speed" | "melee range") => Mbf21,
        _ if key.ends_with(" group") => Mbf21,
        _ if key.ends_with(" frame") => match value {
            ..967 => Vanilla,
            // MBF's own frames run its actions. The spare ones of DEHEXTRA serve any level.
            968..1076 => Mbf,
            967 | 1076..4000 => Boom,
            4000.. => Mbf21,
        },
        _ => Vanilla,
    }
}

/// The level of a thing, as patches number them.
fn of_thing(number: i32) -> Compatibility {
    match number {
        ..138 => Vanilla,
        140..145 => Mbf,
        138 | 139 | 145..251 => Boom,
        251.. => Mbf21,
    }
}

pub fn of_action(action: Option<Action>) -> Compatibility {
    match action {
        None | Some(Action::Object(_) | Action::Weapon(_)) => Vanilla,
        Some(Action::Mbf(_) | Action::FireOldBfg) => Mbf,
        Some(Action::Mbf21(_) | Action::Mbf21Weapon(_)) => Mbf21,
    }
}
