//! Which key or button does which action.

use super::Action;

const MAX_KEY_LENGTH: usize = 32;
/// The labels of a gamepad's buttons, in the order of the standard mapping.
const PAD_BUTTONS: [&str; 16] =
    ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "up", "down", "left", "right"];

/// The keys of each action. Keys are named by their position, as in `KeyboardEvent.code`. The mouse has `Mouse0` and
/// so on, `WheelUp` and `WheelDown`, and a gamepad `Pad0` and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(String, Action)>);

impl Default for Bindings {
    fn default() -> Self {
        use Action::*;
        let defaults = [
            (Forward, "KeyW ArrowUp Pad12"),
            (Backward, "KeyS ArrowDown Pad13"),
            (StrafeLeft, "KeyA"),
            (StrafeRight, "KeyD"),
            (TurnLeft, "ArrowLeft Pad14"),
            (TurnRight, "ArrowRight Pad15"),
            (Run, "ShiftLeft ShiftRight Pad6"),
            (Fire, "KeyF Mouse0 Pad7"),
            (Use, "Space KeyE Enter Mouse2 Pad0"),
            (NextWeapon, "BracketRight WheelDown Pad5"),
            (PreviousWeapon, "BracketLeft WheelUp Pad4"),
            (Fist, "Digit1"),
            (Pistol, "Digit2"),
            (Shotgun, "Digit3"),
            (Chaingun, "Digit4"),
            (RocketLauncher, "Digit5"),
            (PlasmaRifle, "Digit6"),
            (Bfg, "Digit7"),
            (Automap, "KeyM Tab Pad8"),
            (Minimap, "KeyN"),
            (MapGrid, "KeyG"),
            (AddMark, "KeyX Pad10"),
            (ClearMarks, "KeyZ"),
            (NextView, "KeyV Pad3"),
            (ZoomIn, "Equal NumpadAdd Pad2"),
            (ZoomOut, "Minus NumpadSubtract Pad1"),
            (FitMap, "Digit0 Home"),
            (CentreOnPlayer, "KeyC Pad11"),
            (CameraUp, "KeyI ArrowUp Pad12"),
            (CameraDown, "KeyK ArrowDown Pad13"),
            (CameraLeft, "KeyJ ArrowLeft Pad14"),
            (CameraRight, "KeyL ArrowRight Pad15"),
            (Menu, "Pad9"),
            (Pause, "KeyP Pause"),
            (Help, "F1"),
            (SaveGame, "F2"),
            (LoadGame, "F3"),
            (Options, "F4"),
            (QuickSave, "F6"),
            (QuickLoad, "F9"),
        ];
        let pairs =
            defaults.iter().flat_map(|&(action, keys)| keys.split(' ').map(move |key| (key.into(), action)));
        Self(pairs.collect())
    }
}

impl Bindings {
    /// Whether any action has this key.
    pub fn is_bound(&self, key: &str) -> bool {
        self.0.iter().any(|(bound, _)| bound == key)
    }

    /// The action of a key. One that the player and a camera share goes to the camera if that is free.
    pub fn action(&self, key: &str, has_free_camera: bool) -> Option<Action> {
        let mut actions = self.0.iter().filter(|(bound, _)| bound == key).map(|&(_, action)| action);
        let preferred = actions.clone().find(|action| action.steers_free_camera() == has_free_camera);
        preferred.or_else(|| actions.next())
    }

    /// The keys of an action, on all devices.
    pub fn keys(&self, action: Action) -> Vec<&str> {
        self.0.iter().filter(|(_, other)| *other == action).map(|(key, _)| key.as_str()).collect()
    }

    /// The other action that would lose `key` if it were given to `action`.
    pub fn holder(&self, key: &str, action: Action) -> Option<Action> {
        let holders = self.0.iter().filter(|(bound, _)| bound == key).map(|&(_, other)| other);
        holders
            .filter(|&other| other != action)
            .find(|other| other.steers_free_camera() == action.steers_free_camera())
    }

    /// Gives a key to an action, in place of the action's others on the same device.
    pub fn rebind(&mut self, action: Action, key: &str) {
        if is_bindable(key) {
            self.0.retain(|(other, its_action)| *its_action != action || device(other) != device(key));
            self.add(action, key);
        }
    }

    /// Gives the action these keys and no others, unless one of them cannot be bound.
    pub(super) fn replace(&mut self, action: Action, keys: &[&str]) {
        if keys.iter().all(|key| is_bindable(key)) {
            self.0.retain(|(_, other)| *other != action);
            for key in keys {
                self.add(action, key);
            }
        }
    }

    /// Gives a key to an action, and takes it from any other. It may still do one thing for the player and one for a
    /// free camera.
    fn add(&mut self, action: Action, key: &str) {
        self.0.retain(|(other, its_action)| {
            other != key || its_action.steers_free_camera() != action.steers_free_camera()
        });
        self.0.push((key.into(), action));
    }
}

/// Whether a text names a key that can be bound. Escape cannot, since it is the way out of everything.
fn is_bindable(key: &str) -> bool {
    let is_a_name =
        (1..=MAX_KEY_LENGTH).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_a_name && key != "Escape"
}

/// The prefix that the keys of one device share. The keyboard's have none.
pub(super) fn device(key: &str) -> Option<&'static str> {
    ["Mouse", "Wheel", "Pad"].into_iter().find(|prefix| key.starts_with(prefix))
}

/// A key's name in the menu, such as `W`, `Shift left`, `Mouse 1` or `Pad RT`.
pub fn key_label(key: &str) -> String {
    let number = |prefix| key.strip_prefix(prefix)?.parse::<u8>().ok().map(usize::from);
    if let Some(button) = number("Pad") {
        return PAD_BUTTONS.get(button).map_or(format!("Pad {button}"), |name| format!("Pad {name}"));
    }
    if let Some(button) = number("Mouse") {
        return format!("Mouse {}", button + 1);
    }
    let name = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| key.strip_prefix(prefix)).unwrap_or(key);
    let mut label = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !label.is_empty() {
            label.extend([' ', letter.to_ascii_lowercase()]);
        } else {
            label.push(letter);
        }
    }
    label
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_key_replaces_those_of_its_device_and_leaves_its_old_action() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.holder("ArrowUp", Action::Fire), Some(Action::Forward));
        assert_eq!(bindings.holder("KeyF", Action::Fire), None);
        bindings.rebind(Action::Fire, "ArrowUp");
        assert_eq!(bindings.keys(Action::Fire), ["Mouse0", "Pad7", "ArrowUp"]);
        assert_eq!(bindings.keys(Action::Forward), ["KeyW", "Pad12"]);
        assert_eq!(bindings.action("ArrowUp", true), Some(Action::CameraUp));
    }

    #[test]
    fn escape_and_a_key_without_a_name_cannot_be_bound() {
        let mut bindings = Bindings::default();
        for key in ["Escape", ""] {
            bindings.rebind(Action::Fire, key);
        }
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn keys_have_readable_labels() {
        let labels = ["KeyW", "ShiftLeft", "ArrowUp", "F6", "Mouse0", "Pad7", "Pad16"].map(key_label);
        assert_eq!(labels, ["W", "Shift left", "Up", "F6", "Mouse 1", "Pad RT", "Pad 16"]);
    }
}
