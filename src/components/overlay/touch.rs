//! The stick and the buttons for fingers. Each follows its own pointer, so all work at once.

use doom_client::controls::{Action, Stick};
use glam::Vec2;
use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

use crate::components::style::Style;
use crate::signals::{Command, GameSignals};

/// The stick is at full tilt this far from its middle, in parts of its width.
const STICK_REACH: f32 = 0.38;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Press(Action),
    Release(Action),
    Tap(Action),
    Stick(Stick),
}

#[component]
pub fn TouchControls() -> impl IntoView {
    let signals = GameSignals::expect();
    let button = move |(action, text, label): (Action, &'static str, &'static str)| {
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
    };
    let controls = move || {
        let buttons = [
            (Action::Menu, "Menu", "Menu"),
            (Action::Automap, "Map", "Map"),
            (Action::PreviousWeapon, "‹", "Previous weapon"),
            (Action::NextWeapon, "›", "Next weapon"),
            (Action::Use, "Use", "Use"),
            (Action::Fire, "Fire", "Fire"),
        ];
        // Without its default, a touch neither zooms nor turns into a click on what appears under it.
        view! {
            <div class="doom-touch" role="group" aria-label="Touch controls" on:touchstart=|event| event.prevent_default()>
                {stick(signals)}
                {Vec::from(buttons.map(button))}
            </div>
        }
    };
    (move || signals.overlay.has_touch_controls.get().then(controls)).into_any()
}

fn stick(signals: GameSignals) -> impl IntoView {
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
