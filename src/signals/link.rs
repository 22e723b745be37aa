//! The link to what a game shows.

use doom_client::Link;
use doom_scene::CameraMode;
use leptos::prelude::*;

use super::GameSignals;

impl GameSignals {
    /// The link that opens the present picture: the same demo at the same tic, or a new game at the player's place.
    pub fn link_to_picture(&self) -> Link {
        let camera = self.camera_mode.get_untracked();
        let link = Link {
            view: Some(self.view.get_untracked()),
            camera,
            // The chase camera's place follows from the player's.
            pose: if camera == Some(CameraMode::Chase) { None } else { self.camera_pose.get_untracked() },
            landmarks: camera.is_some() && self.shows_landmarks.get_untracked(),
            look: self.look.get_untracked(),
            ..self.link.get_untracked()
        };
        if let Some(playback) = self.playback.get_untracked() {
            return Link { tic: self.demo_tic.get_untracked(), is_demo_paused: playback.is_paused, ..link };
        }
        let Some(map) = self.map.get_untracked() else { return Link::of_files(&link.files) };
        let player = self.player.get_untracked();
        // Adding zero turns a negative zero into a plain one.
        let rounded = |number: f32| Some((number * 10.0).round() / 10.0 + 0.0);
        Link {
            map: Some(map.to_string()),
            x: rounded(player.x),
            y: rounded(player.y),
            angle: rounded(player.angle.to_degrees()),
            ..link
        }
    }
}
