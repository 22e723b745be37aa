//! Drags, pinches and the wheel, as movements of a camera outside the player.

use std::cell::RefCell;
use std::rc::Rc;

use doom_scene::CameraInput;
use glam::Vec2;
use web_sys::{Event, HtmlElement, PointerEvent, WheelEvent};

use super::{Input, ListenerState, is_for_host, is_within};
use crate::Listener;

const RADIANS_PER_PIXEL: f32 = 0.005;
const MOUSE_PIXELS_PER_FINGER_PIXEL: f32 = 3.5;
const ZOOM_PER_WHEEL_PIXEL: f32 = 0.002;
const PIXELS_PER_WHEEL_LINE: f32 = 32.0;

/// The pointers that are down, and where each was last.
type Pointers = Rc<RefCell<Vec<(i32, Vec2)>>>;

/// Adds the listeners for drags and pinches on `picture`, and for the wheel.
pub(super) fn listen(state: &Rc<ListenerState>, picture: &HtmlElement) -> Vec<Listener> {
    let pointers = Pointers::default();
    let pressed = pointers.clone();
    let moved = pointers.clone();
    let surface = picture.clone();
    let release =
        move |event: PointerEvent| pointers.borrow_mut().retain(|&(id, _)| id != event.pointer_id());
    vec![
        state.listen(picture, "pointerdown", move |state, event: PointerEvent| {
            let role = state.pointer_role.get();
            let follows_touch = (role.zooms || role.turns) && event.pointer_type() != "mouse";
            if !is_for_host(&event) && (role.drags || follows_touch) {
                _ = surface.set_pointer_capture(event.pointer_id());
                pressed.borrow_mut().push((event.pointer_id(), position(&event)));
            }
        }),
        state.listen(picture, "pointermove", move |state, event: PointerEvent| {
            let role = state.pointer_role.get();
            let mut pointers = moved.borrow_mut();
            match camera_movement(&mut pointers, &event) {
                Some(movement) if role.turns && pointers.len() == 1 => {
                    state.push(Input::MouseMoved(-movement.pan.x * MOUSE_PIXELS_PER_FINGER_PIXEL));
                }
                Some(movement) => state.push(Input::CameraMoved(movement)),
                None => {}
            }
        }),
        Listener::new(picture, "pointerup", release.clone()),
        Listener::new(picture, "pointercancel", release),
        state.listen(&state.root, "wheel", move |state, event: WheelEvent| {
            // Without the focus, the wheel is scrolling the host's page past the game.
            if state.pointer_role.get().zooms
                && state.has_focus()
                && !is_within(&event, ".doom-ui, doom-insert")
            {
                event.prevent_default();
                let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL {
                    1.0
                } else {
                    PIXELS_PER_WHEEL_LINE
                };
                let zoom = -event.delta_y() as f32 * unit * ZOOM_PER_WHEEL_PIXEL;
                state.push(Input::CameraMoved(CameraInput { zoom, ..CameraInput::default() }));
            }
        }),
        state.listen(picture, "contextmenu", move |state, event: Event| {
            if state.pointer_role.get().drags && !is_for_host(&event) {
                event.prevent_default();
            }
        }),
    ]
}

fn position(event: &PointerEvent) -> Vec2 {
    Vec2::new(event.client_x() as f32, event.client_y() as f32)
}

/// Notes a pointer's movement, and gives the camera's. One pointer pans, or with Shift or another button turns and
/// tilts. Two pinch, twist and tilt.
fn camera_movement(pointers: &mut [(i32, Vec2)], event: &PointerEvent) -> Option<CameraInput> {
    let index = pointers.iter().position(|&(id, _)| id == event.pointer_id())?;
    let to = position(event);
    let still = CameraInput::default();
    let from = std::mem::replace(&mut pointers[index].1, to);
    let step = to - from;
    Some(match pointers {
        [_] if event.shift_key() || event.buttons() > 1 => {
            CameraInput { turn: -step.x * RADIANS_PER_PIXEL, tilt: step.y * RADIANS_PER_PIXEL, ..still }
        }
        [_] => CameraInput { pan: step * Vec2::new(-1.0, 1.0), ..still },
        [_, _] => {
            let before = from - pointers[1 - index].1;
            let after = to - pointers[1 - index].1;
            let zoom = (after.length().max(1.0) / before.length().max(1.0)).ln();
            let turn = before.perp_dot(after).atan2(before.dot(after));
            CameraInput { zoom, turn, tilt: step.y / 2.0 * RADIANS_PER_PIXEL, ..still }
        }
        _ => return None,
    })
}
