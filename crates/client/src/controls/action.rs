//! The actions that keys and buttons are bound to.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// What a key or a button does. Stored settings hold these names, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    Forward,
    Backward,
    StrafeLeft,
    StrafeRight,
    TurnLeft,
    TurnRight,
    /// While it is held, the keys that turn step sideways.
    Strafe,
    Run,
    Fire,
    Use,
    NextWeapon,
    PreviousWeapon,
    Fist,
    Pistol,
    Shotgun,
    Chaingun,
    RocketLauncher,
    PlasmaRifle,
    Bfg,

    Automap,
    Minimap,
    MapGrid,
    AddMark,
    ClearMarks,
    NextView,
    ZoomIn,
    ZoomOut,
    FitMap,
    CentreOnPlayer,
    CameraUp,
    CameraDown,
    CameraLeft,
    CameraRight,

    Menu,
    Pause,
    Help,
    SaveGame,
    LoadGame,
    Options,
    QuickSave,
    QuickLoad,
    Mute,
    FullScreen,
}

impl Action {
    /// The actions that choose a weapon, in the order of the weapons' numbers.
    pub const WEAPONS: [Self; 7] = [
        Self::Fist,
        Self::Pistol,
        Self::Shotgun,
        Self::Chaingun,
        Self::RocketLauncher,
        Self::PlasmaRifle,
        Self::Bfg,
    ];

    /// The name in stored settings, such as `strafe-left`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The name in the menu, such as `Strafe left`.
    pub fn label(self) -> String {
        let name = self.name().replace('-', " ");
        name[..1].to_ascii_uppercase() + &name[1..]
    }

    /// Whether the action moves a free camera. Such an action may share its keys with one of the player's.
    pub(super) fn steers_free_camera(self) -> bool {
        matches!(self, Self::CameraUp | Self::CameraDown | Self::CameraLeft | Self::CameraRight)
    }
}
