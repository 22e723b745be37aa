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

/// A browser moves a slider's knob as soon as a finger lands on it. This one reports that only once the finger
/// has moved sideways, or has lifted where it landed.
pub fn slider(
    label: &'static str,
    [least, most, step]: [u8; 3],
    value: impl Fn() -> u8 + Copy + Send + 'static,
    set: impl Fn(u8) + Copy + 'static,
) -> AnyView {
    let finger = StoredValue::new(Finger::None);
    let settle = move |event: &Event| {
        let (input, old) = (event_target::<HtmlInputElement>(event), untrack(value));
        match (finger.get_value(), input.value().parse()) {
            (Finger::Scrolling, _) => input.set_value(&old.to_string()),
            (Finger::None | Finger::Sliding, Ok(new)) if new != old => set(new),
            _ => {}
        }
    };
    let land = move |event: PointerEvent| {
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
            settle(&event);
        }
    };
    let lift = move |event: &Event| {
        if finger.get_value() != Finger::Scrolling {
            finger.set_value(Finger::None);
        }
        settle(event);
        finger.set_value(Finger::None);
    };
    view! {
        <input
            type="range"
            aria-label=label
            min=least
            max=most
            step=step
            prop:value=value
            on:input=move |event| settle(&event)
            on:pointerdown=land
            on:pointermove=follow
            on:pointercancel=move |_| finger.set_value(Finger::Scrolling)
            on:touchend=move |event| lift(&event)
            on:touchcancel=move |event| lift(&event)
        />
    }
    .into_any()
}
