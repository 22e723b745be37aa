//! The cheats and their codes.

use enum_map::Enum;

/// What typing a code does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Cheat {
    Music,
    Chainsaw,
    God,
    AmmoAndKeys,
    Ammo,
    /// DOOM's code for walking through walls.
    NoClipOld,
    /// DOOM II's code for the same.
    NoClip,
    Invulnerability,
    Berserk,
    Invisibility,
    RadiationSuit,
    ComputerMap,
    LightAmplifier,
    /// Lists the six above.
    PowerMenu,
    Warp,
    Position,
    RevealMap,
}

impl Cheat {
    /// The code of the unpatched game.
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Music => "idmus",
            Self::Chainsaw => "idchoppers",
            Self::God => "iddqd",
            Self::AmmoAndKeys => "idkfa",
            Self::Ammo => "idfa",
            Self::NoClipOld => "idspispopd",
            Self::NoClip => "idclip",
            Self::Invulnerability => "idbeholdv",
            Self::Berserk => "idbeholds",
            Self::Invisibility => "idbeholdi",
            Self::RadiationSuit => "idbeholdr",
            Self::ComputerMap => "idbeholda",
            Self::LightAmplifier => "idbeholdl",
            Self::PowerMenu => "idbehold",
            Self::Warp => "idclev",
            Self::Position => "idmypos",
            Self::RevealMap => "iddt",
        }
    }
}
