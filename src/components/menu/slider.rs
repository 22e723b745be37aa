//! A slider that a scrolling finger does not move.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement, PointerEvent};

/// How many pixels a finger moves before it is known to slide or to scroll.
const SLOP: i32 = 10;

/// What a finger on the slider is doing.
#[derive(Clone, Copy, PartialEq)]
enum Finger {
    None,
    /// It came down here, and has hardly moved.
    Undecided(i32, i32),
    Sliding,
    Scrolling,
}

/// A range input.
///
/// A browser moves a slider's knob as soon as a finger lands on it. This one reports that only once the finger
/// has moved sideways, or has lifted where it landed.
#[component]
pub fn Slider(
    label: &'static str,
    min: u8,
    max: u8,
    step: u8,
    value: impl Fn() -> u8 + Copy + Send + 'static,
    on_change: impl Fn(u8) + Copy + 'static,
) -> AnyView {
    let finger = StoredValue::new(Finger::None);
    let commit = move |event: &Event| {
        let input = event_target::<HtmlInputElement>(event);
        let old = untrack(value);
        match (finger.get_value(), input.value().parse()) {
            (Finger::Scrolling, _) => input.set_value(&old.to_string()),
            (Finger::None | Finger::Sliding, Ok(new)) if new != old => on_change(new),
            _ => {}
        }
    };
    let press = move |event: PointerEvent| {
        let is_finger = event.pointer_type() != "mouse";
        finger.set_value(if is_finger {
            Finger::Undecided(event.client_x(), event.client_y())
        } else {
            Finger::None
        });
    };
    let follow = move |event: PointerEvent| {
        let Finger::Undecided(x, y) = finger.get_value() else { return };
        let (across, down) = ((event.client_x() - x).abs(), (event.client_y() - y).abs());
        if across.max(down) > SLOP {
            finger.set_value(if across > down { Finger::Sliding } else { Finger::Scrolling });
            commit(&event);
        }
    };
    let release = move |event: &Event| {
        if finger.get_value() != Finger::Scrolling {
            finger.set_value(Finger::None);
        }
        commit(event);
        finger.set_value(Finger::None);
    };
    view! {
        <input
            type="range"
            aria-label=label
            min=min
            max=max
            step=step
            prop:value=value
            on:input=move |event| commit(&event)
            on:pointerdown=press
            on:pointermove=follow
            on:pointercancel=move |_| finger.set_value(Finger::Scrolling)
            on:touchend=move |event| release(&event)
            on:touchcancel=move |event| release(&event)
        />
    }
    .into_any()
}
