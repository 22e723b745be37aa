//! The words that patches use for flags, code pointers and cheats.

use crate::info::table::rows;
use crate::info::{Action, Cheat};

/// The bits that MBF gives a meaning. Boom's highest only makes a thing translucent.
pub const LATER_FLAGS: u32 = 0x7000_0000;

/// The names of the flags from the lowest bit up, with `/` between two names for one bit.
const FLAGS: &str = "special solid shootable nosector noblockmap ambush justhit justattacked spawnceiling \
    nogravity dropoff pickup noclip slide float teleport missile dropped shadow noblood corpse infloat \
    countkill countitem skullfly notdmatch translation/translation1 translation2/unused1 touchy/unused2 \
    bounces/unused3 friend/unused4 translucent";

pub fn flag_named(word: &str) -> Option<u32> {
    let is_it = |names: &str| names.split('/').any(|name| name.eq_ignore_ascii_case(word));
    FLAGS.split(' ').position(is_it).map(|bit| 1 << bit)
}

/// The action with a code pointer's name. It is `Some(None)` for `NULL`, which takes a frame's action away.
pub fn action_named(name: &str) -> Option<Option<Action>> {
    let name = name.strip_prefix("A_").or(name.strip_prefix("a_")).unwrap_or(name);
    rows(include_str!("../tables/code-pointers.tsv"))
        .find_map(|mut row| row.text().eq_ignore_ascii_case(name).then(|| row.optional()))
}

pub fn cheat_named(key: &str) -> Option<Cheat> {
    Some(match key {
        "change music" => Cheat::Music,
        "chainsaw" => Cheat::Chainsaw,
        "god mode" => Cheat::God,
        "ammo & keys" => Cheat::AmmoAndKeys,
        "ammo" => Cheat::Ammo,
        "no clipping 1" => Cheat::NoClipOld,
        "no clipping 2" => Cheat::NoClip,
        "invincibility" => Cheat::Invulnerability,
        "berserk" => Cheat::Berserk,
        "invisibility" => Cheat::Invisibility,
        "radiation suit" => Cheat::RadiationSuit,
        "auto-map" => Cheat::ComputerMap,
        "lite-amp goggles" => Cheat::LightAmplifier,
        "behold menu" => Cheat::PowerMenu,
        "level warp" => Cheat::Warp,
        "player position" => Cheat::Position,
        "map cheat" => Cheat::RevealMap,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::info::{Edition, Flags, Info};

    #[test]
    fn every_action_has_exactly_one_name() {
        let named: Vec<_> = rows(include_str!("../tables/code-pointers.tsv"))
            .map(|mut row| action_named(row.text()).unwrap())
            .collect();
        for state in Info::new(Edition::Doom2).states {
            assert_eq!(named.iter().filter(|&&action| action == state.action).count(), 1, "{state:?}");
        }
    }

    #[test]
    fn flag_names_line_up_with_their_bits() {
        assert_eq!(flag_named("NOTDMATCH"), Some(Flags::NOT_IN_DEATHMATCH.bits()));
        assert_eq!(flag_named("translucent"), Some(1 << 31));
    }
}
