/// What a key or a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward,
    Backward,
    StrafeLeft,
    StrafeRight,
    TurnLeft,
    TurnRight,
    Run,
    Fire,
    Use,
    /// From 1 to 7.
    Weapon(u8),
    Pause,
    NextView,
    ZoomIn,
    ZoomOut,
    FitMap,
    CentreOnPlayer,
    CameraUp,
    CameraDown,
    CameraLeft,
    CameraRight,
}

impl Action {
    fn steers_free_camera(self) -> bool {
        matches!(self, Self::CameraUp | Self::CameraDown | Self::CameraLeft | Self::CameraRight)
    }
}

/// Keys are named by their position, as in `KeyboardEvent.code`, and mouse buttons `Mouse0` and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(String, Action)>);

impl Default for Bindings {
    fn default() -> Self {
        use Action::*;
        let named: [(Action, &[&str]); 19] = [
            (Forward, &["KeyW", "ArrowUp"]),
            (Backward, &["KeyS", "ArrowDown"]),
            (StrafeLeft, &["KeyA"]),
            (StrafeRight, &["KeyD"]),
            (TurnLeft, &["ArrowLeft"]),
            (TurnRight, &["ArrowRight"]),
            (Run, &["ShiftLeft", "ShiftRight"]),
            (Fire, &["KeyF", "Mouse0"]),
            (Use, &["Space", "KeyE", "Mouse2"]),
            (Pause, &["KeyP", "Pause"]),
            (NextView, &["KeyV"]),
            (ZoomIn, &["Equal", "NumpadAdd"]),
            (ZoomOut, &["Minus", "NumpadSubtract"]),
            (FitMap, &["Digit0", "Home"]),
            (CentreOnPlayer, &["KeyC"]),
            (CameraUp, &["ArrowUp"]),
            (CameraDown, &["ArrowDown"]),
            (CameraLeft, &["ArrowLeft"]),
            (CameraRight, &["ArrowRight"]),
        ];
        let named =
            named.into_iter().flat_map(|(action, keys)| keys.iter().map(move |&key| (key.into(), action)));
        Self(named.chain((1..=7).map(|slot| (format!("Digit{slot}"), Weapon(slot)))).collect())
    }
}

impl Bindings {
    pub fn is_bound(&self, key: &str) -> bool {
        self.0.iter().any(|(bound, _)| bound == key)
    }

    /// A free camera takes its keys away from the player.
    pub fn action(&self, key: &str, has_free_camera: bool) -> Option<Action> {
        let mut actions = self.0.iter().filter(|(bound, _)| bound == key).map(|&(_, action)| action);
        let for_camera = actions.clone().find(|action| has_free_camera && action.steers_free_camera());
        for_camera.or_else(|| actions.find(|action| !action.steers_free_camera()))
    }
}
