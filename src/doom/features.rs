//! Reports of props that need a Cargo feature which was left out.

use doom_client::{Command, ErrorKind};
use doom_scene::Look;
use leptos::prelude::*;

use crate::signals::GameSignals;

/// Whether the `panel` prop has anything to show.
pub const HAS_BARS: bool = cfg!(any(feature = "panel", feature = "demo-bar"));

/// Reports each use of a part that is not in the program. The client does that for a grid, and for a zip.
pub fn report_missing_features(signals: GameSignals, panel: Signal<bool>) {
    let report = move |part: &str, feature: &str| {
        let cause = format!("{part} needs the Cargo feature `{feature}` of leptos-doom.");
        signals.send(Command::Report(ErrorKind::Feature, cause));
    };
    if !HAS_BARS {
        Effect::new(move || {
            if panel.get() {
                report("The panel", "panel");
            }
        });
    }
    if !cfg!(feature = "enhanced-look") {
        Effect::new(move || {
            if signals.look.get() == Look::Enhanced {
                signals.look.set(Look::Classic);
                report("The enhanced look", "enhanced-look");
            }
        });
    }
}
