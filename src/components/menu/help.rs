use doom_client::controls::Action;
use leptos::prelude::*;

use super::actions::keys_of;
use super::parts::{Dialog, Text};
use crate::signals::GameSignals;

/// The actions whose keys are listed.
const ACTIONS: &[Action] = {
    use Action::*;
    &[
        Forward,
        Backward,
        StrafeLeft,
        StrafeRight,
        TurnLeft,
        TurnRight,
        Run,
        Fire,
        Use,
        NextWeapon,
        Automap,
        Minimap,
        NextView,
        QuickSave,
        QuickLoad,
    ]
};

/// The list of the main controls.
#[component]
pub fn HelpPage() -> AnyView {
    let signals = GameSignals::expect();
    let line =
        move |&action: &Action| view! { <Line subject=action.label() text=keys_of(signals, action) /> };
    view! {
        <Dialog layout="small" title="Help">
            {ACTIONS.iter().map(line).collect_view()}
            <Line subject="Menu" text="Escape" />
            <Line subject="Mouse" text="Click the picture, and the mouse turns you. Escape frees it." />
            <Line subject="Gamepad" text="The left stick moves you, and the right one turns." />
            <Line subject="Touch" text="The stick moves you. Drag the picture to turn." />
            <Line subject="Spectator" text="Drag to move the camera, and scroll or pinch to zoom." />
        </Dialog>
    }
    .into_any()
}

/// A row that is only read. It takes the focus, so that keys and gamepads can scroll to it.
#[component]
fn Line(#[prop(into)] subject: String, #[prop(into)] text: String) -> AnyView {
    view! { <div class="doom-menu-line" tabindex="0"><Text text=subject /> <Text text /></div> }.into_any()
}
