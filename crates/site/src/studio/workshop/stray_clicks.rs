//! Playing, editing and each dialog have different layouts. Clicks that go on across a switch, as a double click on
//! Edit does or firing on the way to the exit, would land on whatever has come under the pointer.

use doom_browser::{Listener, is_within};
use glam::Vec2;
use leptos::ev::{Event, MouseEvent, PointerEvent};
use leptos::prelude::*;

use super::dialog::DialogName;
use super::editor::Editor;

/// A press within this many milliseconds and pixels of the last one continues its run.
const RUN_MS: f64 = 500.0;
const RUN_PIXELS: f32 = 24.0;

/// What decides where things are on the page.
#[derive(Clone, Copy, PartialEq)]
struct Layout {
    is_playing: bool,
    has_finished: bool,
    dialog: Option<DialogName>,
}

/// A press of the pointer.
#[derive(Clone, Copy)]
struct Press {
    time: f64,
    place: Vec2,
    /// The layout in which its run began.
    first_layout: Layout,
    is_stray: bool,
}

/// Stops each press whose run began in another layout, and the click that it makes.
pub fn listen(editor: Editor) {
    let last = StoredValue::new(None::<Press>);
    let handle_press = move |event: PointerEvent| {
        let time = event.time_stamp();
        let place = Vec2::new(event.client_x() as f32, event.client_y() as f32);
        let layout = Layout {
            is_playing: editor.is_playing.get_untracked(),
            has_finished: editor.result.read_untracked().is_some(),
            dialog: editor.dialog.get_untracked(),
        };
        let first_layout = match last.get_value() {
            Some(last) if time - last.time < RUN_MS && last.place.distance(place) < RUN_PIXELS => {
                last.first_layout
            }
            _ => layout,
        };
        let is_stray = first_layout != layout && !is_within(&event, ".doom, .switch-mode");
        last.set_value(Some(Press { time, place, first_layout, is_stray }));
        if is_stray {
            stop(&event);
        }
    };
    let handle_click = move |event: MouseEvent| {
        // A click that a key makes has no count.
        if event.detail() > 0 && last.get_value().is_some_and(|press| press.is_stray) {
            stop(&event);
        }
    };
    StoredValue::new_local([
        Listener::capturing(&window(), "pointerdown", handle_press),
        Listener::capturing(&window(), "click", handle_click),
    ]);
}

fn stop(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}
