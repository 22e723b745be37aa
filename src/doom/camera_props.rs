//! The props of [`Doom`](crate::Doom) that steer a camera outside the player.

use doom_client::Command;
use doom_scene::{CameraMode, CameraPose};
use leptos::prelude::*;

use super::bindings::follow;
use crate::signals::GameSignals;

/// Passes each prop on now, and again when it changes. In between, the player may choose otherwise.
pub fn follow_camera_props(
    signals: GameSignals,
    mode: MaybeProp<CameraMode>,
    pose: MaybeProp<CameraPose>,
    landmarks: Signal<bool>,
) {
    // One effect, so that a pose always comes after the mode that it is for.
    let camera = Memo::new(move |_| (mode.get(), pose.get()));
    Effect::new(move |previous: Option<(Option<CameraMode>, Option<CameraPose>)>| {
        let (old_mode, old_pose) = previous.unwrap_or_default();
        let (mode, pose) = camera.get();
        if let Some(mode) = mode
            && Some(mode) != old_mode
        {
            signals.send(Command::SetCameraMode(mode));
        }
        if let Some(pose) = pose
            && Some(pose) != old_pose
        {
            signals.send(Command::SetCameraPose(pose));
        }
        (mode, pose)
    });
    follow(signals.shows_landmarks, landmarks);
}
