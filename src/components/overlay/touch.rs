//! The stick and the buttons for fingers. Each follows its own pointer, so all work at once.

use doom_client::Command;
use doom_client::controls::{Action, Stick};
use doom_client::input::Touch;
use glam::Vec2;
use leptos::ev::TouchEvent;
use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

use crate::components::style::Style;
use crate::components::when::When;
use crate::signals::GameSignals;

/// The stick is at full tilt this far from its middle, in parts of its width.
const STICK_REACH: f32 = 0.38;

/// The controls on a touch screen. Their sheet is `touch.css`.
#[component]
pub fn TouchControls() -> impl IntoView {
    let is_shown = GameSignals::expect().overlay.has_touch_controls;
    // Without its default, a touch neither zooms nor turns into a click on what appears under it.
    let prevent_default = |event: TouchEvent| event.prevent_default();
    view! {
        <When is_true=is_shown>
            <div class="doom-touch" role="group" aria-label="Touch controls" on:touchstart=prevent_default>
                <Joystick />
                <TouchButton action=Action::Menu text="Menu" label="Menu" />
                <TouchButton action=Action::Automap text="Map" label="Map" />
                <TouchButton action=Action::PreviousWeapon text="‹" label="Previous weapon" />
                <TouchButton action=Action::NextWeapon text="›" label="Next weapon" />
                <TouchButton action=Action::Use text="Use" label="Use" />
                <TouchButton action=Action::Fire text="Fire" label="Fire" />
            </div>
        </When>
    }
}

/// A button that holds its action for as long as a finger is on it.
#[component]
fn TouchButton(action: Action, text: &'static str, label: &'static str) -> AnyView {
    let signals = GameSignals::expect();
    let press = move |event: PointerEvent| {
        capture(&event);
        signals.send(Command::Touch(Touch::Press(action)));
    };
    view! {
        <button
            type="button"
            tabindex="-1"
            data-action=action.name()
            aria-label=label
            on:pointerdown=press
            on:lostpointercapture=move |_| signals.send(Command::Touch(Touch::Release(action)))
        >
            {text}
        </button>
    }
    .into_any()
}

/// The stick that moves the player.
#[component]
fn Joystick() -> impl IntoView {
    let signals = GameSignals::expect();
    let tilt = RwSignal::new(Vec2::ZERO);
    let set = move |to: Vec2| {
        tilt.try_set(to);
        signals.send(Command::Touch(Touch::Stick(Stick::new(to))));
    };
    let follow = move |event: PointerEvent| {
        let pad = event_target::<Element>(&event);
        if pad.has_pointer_capture(event.pointer_id()) {
            let area = pad.get_bounding_client_rect();
            let middle =
                Vec2::new((area.left() + area.right()) as f32, (area.top() + area.bottom()) as f32) / 2.0;
            let offset = Vec2::new(event.client_x() as f32 - middle.x, middle.y - event.client_y() as f32);
            set((offset / (area.width() as f32 * STICK_REACH)).clamp_length_max(1.0));
        }
    };
    let grab = move |event: PointerEvent| {
        capture(&event);
        follow(event);
    };
    view! {
        <doom-stick
            role="img"
            aria-label="Stick to move with"
            style=move || Style::new().set_pair(["--x", "--y"], tilt.get())
            on:pointerdown=grab
            on:pointermove=follow
            on:lostpointercapture=move |_| set(Vec2::ZERO)
        />
    }
}

fn capture(event: &PointerEvent) {
    _ = event_target::<Element>(event).set_pointer_capture(event.pointer_id());
}
