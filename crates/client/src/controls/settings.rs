//! What a player has chosen. It is stored as lines of `name=value`, so that each can fall back by itself.

use std::fmt;

use enum_map::{Enum, EnumMap};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Action, Bindings};

const VERSION: u32 = 1;
const KEYS_PREFIX: &str = "keys.";
/// The values of [`Setting::Flashes`] other than the reduced one.
const FLASHES_AUTOMATIC: u8 = 0;
const FLASHES_FULL: u8 = 1;

/// An option whose value is a number. Stored settings hold these names, so they never change: a new meaning needs a
/// new name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    EffectsVolume,
    MusicVolume,
    Mute,
    MouseSensitivity,
    MouseLook,
    AlwaysRun,
    FieldOfView,
    Brightness,
    HudSize,
    Messages,
    Minimap,
    Flashes,
    Fizzle,
}

/// The values that a setting can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Off or on, as 0 or 1.
    Switch,
    /// The index of one of these labels.
    Choice(&'static [&'static str]),
    /// The multiples of `step` from `least` to `most`.
    Range { least: u8, most: u8, step: u8 },
}

impl Setting {
    /// The setting's label, its scale and its default.
    pub fn describe(self) -> (&'static str, Scale, u8) {
        let range = |least, most, step| Scale::Range { least, most, step };
        match self {
            Self::EffectsVolume => ("Effects volume", range(0, 100, 10), 70),
            Self::MusicVolume => ("Music volume", range(0, 100, 10), 70),
            Self::Mute => ("Mute", Scale::Switch, 0),
            Self::MouseSensitivity => ("Mouse sensitivity", range(1, 20, 1), 10),
            Self::MouseLook => ("Look up and down", Scale::Switch, 0),
            Self::AlwaysRun => ("Always run", Scale::Switch, 0),
            Self::FieldOfView => ("Field of view", range(60, 120, 5), 90),
            Self::Brightness => ("Brightness", range(80, 200, 10), 100),
            Self::HudSize => ("HUD size", range(0, 100, 25), 100),
            Self::Messages => ("Messages", Scale::Switch, 1),
            Self::Minimap => ("Minimap", Scale::Switch, 0),
            Self::Flashes => ("Flashes and wipes", Scale::Choice(&["Automatic", "Full", "Reduced"]), 0),
            Self::Fizzle => ("Fizzle on death", Scale::Switch, 0),
        }
    }

    fn allows(self, value: u8) -> bool {
        match self.describe().1 {
            Scale::Switch => value <= 1,
            Scale::Choice(names) => usize::from(value) < names.len(),
            Scale::Range { least, most, step } => {
                (least..=most).contains(&value) && value.is_multiple_of(step)
            }
        }
    }
}

/// The value of every setting, and the bindings of the keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    values: EnumMap<Setting, u8>,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            values: EnumMap::from_fn(|setting: Setting| setting.describe().2),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// The key in `localStorage` of the settings under a host's name for its storage.
    pub fn storage_key(storage_name: &str) -> String {
        format!("{storage_name}/settings")
    }

    /// Reads stored settings. Whatever is unknown or invalid keeps its default, in a later version's text too.
    pub fn parse(text: &str) -> Self {
        let mut settings = Self::default();
        for (name, value) in text.lines().filter_map(|line| line.split_once('=')) {
            let name = name.trim();
            let value = value.trim();
            if let Some(Ok(action)) = name.strip_prefix(KEYS_PREFIX).map(str::parse) {
                settings.bindings.replace(action, &value.split_whitespace().collect::<Vec<_>>());
            } else if let (Ok(setting), Ok(value)) = (name.parse(), value.parse()) {
                settings.set(setting, value);
            }
        }
        settings
    }

    /// The `stored` text with what has changed from `before` to this. All else stays as it is stored, which
    /// another tab or a later release may have changed.
    pub fn merge_into(&self, stored: &str, before: &Self) -> String {
        let before = before.to_string();
        let after = self.to_string();
        let name = |line: &str| line.split('=').next().unwrap_or_default().trim().to_owned();
        let only_in = |text: &str, other: &str| -> Vec<String> {
            text.lines().filter(|line| !other.lines().any(|same| same == *line)).map(String::from).collect()
        };
        let added = only_in(&after, &before);
        let removed = only_in(&before, &after);
        let changed: Vec<_> = added.iter().chain(&removed).map(|line| name(line)).collect();
        let kept = stored.lines().filter(|line| !changed.contains(&name(line)) && name(line) != "version");
        let mut text = format!("version={VERSION}\n");
        for line in kept.chain(added.iter().map(String::as_str)) {
            text.push_str(line);
            text.push('\n');
        }
        text
    }

    /// A setting's value.
    pub fn get(&self, setting: Setting) -> u8 {
        self.values[setting]
    }

    /// Whether a switch is on.
    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    /// A setting that is in percent, as a fraction.
    pub fn fraction(&self, setting: Setting) -> f32 {
        f32::from(self.get(setting)) / 100.0
    }

    /// Changes a setting. A value that is not on its scale is ignored.
    pub fn set(&mut self, setting: Setting, value: u8) {
        if setting.allows(value) {
            self.values[setting] = value;
        }
    }

    /// Goes on to the next value of a switch or a choice.
    pub fn cycle(&mut self, setting: Setting) {
        let next = self.get(setting) + 1;
        self.set(setting, if setting.allows(next) { next } else { 0 });
    }

    /// Whether flashes and wipes are turned down.
    pub fn reduces_motion(&self, prefers_reduced_motion: bool) -> bool {
        match self.get(Setting::Flashes) {
            FLASHES_AUTOMATIC => prefers_reduced_motion,
            FLASHES_FULL => false,
            _ => true,
        }
    }

    /// How much farther than usual the picture reaches to each side.
    pub fn spread(&self) -> f32 {
        let reach = |degrees: u8| (f32::from(degrees) / 2.0).to_radians().tan();
        reach(self.get(Setting::FieldOfView)) / reach(90)
    }

    /// The factor for the mouse's movement. Each step is a fifth faster than the last.
    pub fn mouse_speed(&self) -> f32 {
        1.2_f32.powi(i32::from(self.get(Setting::MouseSensitivity)) - 10)
    }
}

/// The stored text. It has only what differs from the defaults, so that a later release can improve those.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let defaults = Self::default();
        writeln!(f, "version={VERSION}")?;
        for (setting, value) in self.values.iter().filter(|&(setting, &value)| value != defaults.get(setting))
        {
            writeln!(f, "{}={value}", <&str>::from(setting))?;
        }
        for &action in Action::VARIANTS {
            let keys = self.bindings.keys(action);
            if keys != defaults.bindings.keys(action) {
                writeln!(f, "{KEYS_PREFIX}{}={}", action.name(), keys.join(" "))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str =
        "version=1\nmusic-volume=20\nalways-run=1\nkeys.strafe-left=\nkeys.fire=Mouse0 Pad7 KeyA\n";

    #[test]
    fn version_1_is_written_and_read() {
        let mut settings = Settings::default();
        settings.set(Setting::MusicVolume, 20);
        settings.cycle(Setting::AlwaysRun);
        settings.bindings.rebind(Action::Fire, "KeyA");
        assert_eq!(settings.to_string(), VERSION_1);
        assert_eq!(Settings::parse(VERSION_1).to_string(), VERSION_1);
        assert_eq!(Settings::parse(&VERSION_1.replace('\n', " \r\n")).to_string(), VERSION_1);
    }

    #[test]
    fn what_is_unknown_or_invalid_falls_back_by_itself() {
        let text = "version=7\nbrightness=999\nhud-size=33\nflashes=3\nmute=yes\njetpack=1\n\u{0}\n\
                    keys.fire=<b>\nkeys.jump=KeyF\nfield-of-view=110";
        assert_eq!(Settings::parse(text).to_string(), "version=1\nfield-of-view=110\n");
    }

    #[test]
    fn a_change_leaves_what_others_have_stored() {
        let before = Settings::parse("mute=1\nbrightness=120");
        let after = Settings::parse("brightness=120\nminimap=1");
        let stored = "version=1\nmute=1\nbrightness=200\njetpack=1\nkeys.fire=KeyK\n";
        assert_eq!(
            after.merge_into(stored, &before),
            "version=1\nbrightness=200\njetpack=1\nkeys.fire=KeyK\nminimap=1\n"
        );
    }

    #[test]
    fn every_default_is_on_its_scale() {
        assert!(Setting::VARIANTS.iter().all(|setting| setting.allows(setting.describe().2)));
    }
}
