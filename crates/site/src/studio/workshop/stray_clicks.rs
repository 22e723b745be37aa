//! Playing and editing have different layouts. Clicks that go on across a switch, as a double click on Edit does
//! or firing on the way to the exit, would land on whatever has moved under the pointer.

use doom_browser::is_within;
use glam::Vec2;
use leptos::ev::{Event, MouseEvent, PointerEvent};
use leptos::prelude::*;

/// A press within this many milliseconds and pixels of the last one continues its run.
const RUN_MS: f64 = 500.0;
const RUN_PIXELS: f32 = 24.0;

/// A press of the pointer.
#[derive(Clone, Copy)]
struct Press {
    time: f64,
    place: Vec2,
    /// The mode in which its run began.
    was_playing: bool,
    is_stray: bool,
}

/// The filter that stops such clicks. Its handlers are for the capture phase.
#[derive(Clone, Copy)]
pub struct StrayClicks {
    is_playing: RwSignal<bool>,
    last: StoredValue<Option<Press>>,
}

impl StrayClicks {
    pub fn new(is_playing: RwSignal<bool>) -> Self {
        Self { is_playing, last: StoredValue::new(None) }
    }

    /// Notes a press, and stops it if its run began in the other mode.
    pub fn handle_press(self, event: &PointerEvent) {
        let time = event.time_stamp();
        let place = Vec2::new(event.client_x() as f32, event.client_y() as f32);
        let is_playing = self.is_playing.get_untracked();
        let was_playing = match self.last.get_value() {
            Some(last) if time - last.time < RUN_MS && last.place.distance(place) < RUN_PIXELS => {
                last.was_playing
            }
            _ => is_playing,
        };
        let is_stray = was_playing != is_playing && !is_within(event, ".doom, .primary");
        self.last.set_value(Some(Press { time, place, was_playing, is_stray }));
        if is_stray {
            stop(event);
        }
    }

    /// Stops the click that a stray press makes.
    pub fn handle_click(self, event: &MouseEvent) {
        // A click that a key makes has no count.
        if event.detail() > 0 && self.last.get_value().is_some_and(|press| press.is_stray) {
            stop(event);
        }
    }
}

fn stop(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}
