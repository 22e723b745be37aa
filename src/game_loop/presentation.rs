//! Writes how the client stands into the signals. Only those that differ wake their readers.

use doom_client::{MapMode, Presentation};
use leptos::prelude::*;

use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

/// Offers each signal its present value.
pub fn write(presentation: Presentation, signals: GameSignals) {
    let GameSignals { overlay, menu, .. } = signals;
    signals.state.set_if_changed(presentation.state);
    signals.screen.set_if_changed(presentation.screen);
    signals.map.set_if_changed(presentation.map);
    signals.is_link_complete.set_if_changed(presentation.is_link_complete);
    signals.tics.set_if_changed(presentation.tics);
    signals.is_paused_by_host.set_if_changed(presentation.is_paused_by_host);
    signals.is_muted_by_host.set_if_changed(presentation.is_muted_by_host);
    signals.view.set_if_changed(presentation.view);
    signals.camera_mode.set_if_changed(presentation.camera_mode);
    signals.camera_pose.set_if_changed(presentation.camera_pose);
    signals.is_waiting_for_network.set_if_changed(presentation.is_waiting_for_network);
    signals.is_pointer_locked.set_if_changed(presentation.is_pointer_locked);
    signals.message.set_if_changed(presentation.message.map(String::from));
    signals.notices.set_if_changed(presentation.notices);

    signals.playback.set_if_changed(presentation.playback);
    signals.demo_tic.set_if_changed(presentation.demo_tic);
    signals.recording.set_if_changed(presentation.recording);
    if signals.marks.read_untracked().as_slice() != presentation.level_marks {
        signals.marks.set(presentation.level_marks.into());
    }

    menu.can_save.set_if_changed(presentation.can_save);
    menu.has_art.set_if_changed(presentation.has_menu_art);

    overlay.uses_touch.set_if_changed(presentation.uses_touch);
    overlay.has_touch_controls.set_if_changed(presentation.has_touch_controls);
    overlay.reduces_motion.set_if_changed(presentation.reduces_motion);
    overlay.is_fizzling.set_if_changed(presentation.is_fizzling);
    overlay.map_mode.set_if_changed(presentation.automap.map(|(mode, _)| mode));
    if let Some((mode, automap)) = presentation.automap {
        overlay.map_marks.set_if_changed(automap.marks.clone());
        if mode == MapMode::Whole {
            overlay.map_frame.set_if_changed(automap.frame);
        }
    }
}
