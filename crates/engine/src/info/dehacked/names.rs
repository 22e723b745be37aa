//! The words that patches use for flags, code pointers and cheats.

use crate::info::table::rows;
use crate::info::{Action, Cheat};

// The names of each set of flags from the lowest bit up, with `/` between two names for one bit.
pub const THING_FLAGS: &str = "special solid shootable nosector noblockmap ambush justhit justattacked \
    spawnceiling nogravity dropoff pickup noclip slide float teleport missile dropped shadow noblood corpse \
    infloat countkill countitem skullfly notdmatch translation/translation1 translation2/unused1 touchy bounces \
    friend translucent/unused4";
pub const TRAITS: &str = "lograv shortmrange dmgignored noradiusdmg forceradiusdmg highermprob rangehalf \
    nothreshold longmelee boss map07boss1 map07boss2 e1m8boss e2m8boss e3m8boss e4m6boss e4m8boss rip \
    fullvolsounds";
pub const WEAPON_FLAGS: &str = "nothrust silent noautofire fleemelee autoswitchfrom noautoswitchto";
pub const FRAME_FLAGS: &str = "skill5fast";

/// The bit of a word among a set's `names`.
pub fn flag_named(names: &str, word: &str) -> Option<u32> {
    let is_it = |names: &str| names.split('/').any(|name| name.eq_ignore_ascii_case(word));
    // Boom's names for two spare bits did not come to mean what MBF put there.
    names.split(' ').position(is_it).map(|bit| 1 << bit).or(is_it("unused2/unused3").then_some(0))
}

/// The action with a code pointer's name. It is `Some(None)` for `NULL`, which takes a frame's action away.
pub fn action_named(name: &str) -> Option<Option<Action>> {
    let name = name.strip_prefix("A_").or(name.strip_prefix("a_")).unwrap_or(name);
    let later = || {
        let action = name.parse().map(Action::Mbf).or(name.parse().map(Action::Mbf21));
        action.or(name.parse().map(Action::Mbf21Weapon)).ok().map(Some)
    };
    rows(include_str!("../tables/code-pointers.tsv"))
        .find_map(|mut row| row.text().eq_ignore_ascii_case(name).then(|| row.optional()))
        .or_else(later)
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
        for state in &Info::new(Edition::Doom2).states[..967] {
            assert_eq!(named.iter().filter(|&&action| action == state.action).count(), 1, "{state:?}");
        }
    }

    #[test]
    fn flag_names_line_up_with_their_bits() {
        assert_eq!(flag_named(THING_FLAGS, "NOTDMATCH"), Some(Flags::NOT_IN_DEATHMATCH.bits()));
        assert_eq!(flag_named(THING_FLAGS, "translucent"), Some(1 << 31));
    }
}
