//! The few keys that a new player needs, from his own bindings.

use super::bindings::device;
use super::{Action, Bindings, key_label};

/// Some keys, and what they do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendEntry {
    pub keys: Vec<String>,
    pub meaning: &'static str,
}

/// How to move, turn, fire and use. What has no key is left out.
pub fn legend(bindings: &Bindings) -> Vec<LegendEntry> {
    use Action::*;
    let keys = |actions: &[Action]| -> Vec<String> {
        actions.iter().filter_map(|&action| short_labels(bindings, action).into_iter().next()).collect()
    };
    let entries = [
        LegendEntry { keys: keys(&[Forward, StrafeLeft, Backward, StrafeRight]), meaning: "move" },
        LegendEntry { keys: [keys(&[TurnLeft, TurnRight]), vec!["Mouse".into()]].concat(), meaning: "turn" },
        LegendEntry { keys: short_labels(bindings, Fire), meaning: "fire" },
        LegendEntry { keys: keys(&[Use]), meaning: "use" },
    ];
    entries.into_iter().filter(|entry| !entry.keys.is_empty()).collect()
}

/// The labels of an action's first key on the keyboard and its first button on the mouse, where it has them.
pub fn short_labels(bindings: &Bindings, action: Action) -> Vec<String> {
    let keys = bindings.keys(action);
    let first_on = |wanted| keys.iter().find(|key| device(key) == wanted);
    [first_on(None), first_on(Some("Mouse"))].into_iter().flatten().map(|key| short_label(key)).collect()
}

fn short_label(key: &str) -> String {
    match key {
        "ArrowUp" => "↑".into(),
        "ArrowDown" => "↓".into(),
        "ArrowLeft" => "←".into(),
        "ArrowRight" => "→".into(),
        "Mouse0" => "Click".into(),
        "Mouse2" => "Right click".into(),
        _ => key_label(key),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bindings: &Bindings) -> Vec<String> {
        legend(bindings).iter().map(|entry| format!("{} {}", entry.keys.join(" "), entry.meaning)).collect()
    }

    #[test]
    fn the_legend_follows_the_bindings() {
        let mut bindings = Bindings::default();
        assert_eq!(lines(&bindings), ["W A S D move", "← → Mouse turn", "F Click fire", "Space use"]);
        bindings.rebind(Action::Fire, "KeyA");
        bindings.replace(Action::Use, &["Mouse2", "Pad0"]);
        assert_eq!(lines(&bindings), ["W S D move", "← → Mouse turn", "A Click fire", "Right click use"]);
        bindings.replace(Action::Use, &["Pad0"]);
        assert_eq!(lines(&bindings).len(), 3);
    }
}
