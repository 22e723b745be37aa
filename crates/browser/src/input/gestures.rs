//! Drags, pinches and the wheel, as movements of a camera outside the player.

use std::cell::RefCell;
use std::rc::Rc;

use doom_scene::CameraInput;
use glam::Vec2;
use web_sys::{Event, HtmlElement, PointerEvent, WheelEvent};

use super::{Input, Shared, is_for_host};
use crate::{Listener, document};

const RADIANS_PER_PIXEL: f32 = 0.005;
const MOUSE_PIXELS_PER_FINGER_PIXEL: f32 = 3.5;
const ZOOM_PER_WHEEL_PIXEL: f32 = 0.002;
const PIXELS_PER_WHEEL_LINE: f32 = 32.0;

/// The pointers that are down, and where each was last.
type Fingers = Rc<RefCell<Vec<(i32, Vec2)>>>;

pub(super) fn listen(shared: &Rc<Shared>, picture: &HtmlElement) -> Vec<Listener> {
    let [down, moved, wheel, menu] = std::array::from_fn(|_| shared.clone());
    let fingers = Fingers::default();
    let (pressing, moving, surface) = (fingers.clone(), fingers.clone(), picture.clone());
    let lift = move |event: PointerEvent| fingers.borrow_mut().retain(|&(id, _)| id != event.pointer_id());
    vec![
        Listener::new(picture, "pointerdown", move |event: PointerEvent| {
            let role = down.pointer_role.get();
            if !is_for_host(&event)
                && (role.drags || (role.zooms || role.turns) && event.pointer_type() != "mouse")
            {
                _ = surface.set_pointer_capture(event.pointer_id());
                pressing.borrow_mut().push((event.pointer_id(), position(&event)));
            }
        }),
        Listener::new(picture, "pointermove", move |event: PointerEvent| {
            let (role, mut fingers) = (moved.pointer_role.get(), moving.borrow_mut());
            match follow(&mut fingers, &event) {
                Some(movement) if role.turns && fingers.len() == 1 => {
                    moved.push(Input::MouseMoved(-movement.pan.x * MOUSE_PIXELS_PER_FINGER_PIXEL));
                }
                Some(movement) => moved.push(Input::CameraMoved(movement)),
                None => {}
            }
        }),
        Listener::new(picture, "pointerup", lift.clone()),
        Listener::new(picture, "pointercancel", lift),
        Listener::new(&shared.root, "wheel", move |event: WheelEvent| {
            // Without the focus, the wheel is scrolling the host's page past the game.
            let has_focus = wheel.root.contains(document().active_element().as_deref());
            if wheel.pointer_role.get().zooms
                && has_focus
                && !super::is_within(&event, ".doom-panel, doom-insert")
            {
                event.prevent_default();
                let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL {
                    1.0
                } else {
                    PIXELS_PER_WHEEL_LINE
                };
                let zoom = -event.delta_y() as f32 * unit * ZOOM_PER_WHEEL_PIXEL;
                wheel.push(Input::CameraMoved(CameraInput { zoom, ..CameraInput::default() }));
            }
        }),
        Listener::new(picture, "contextmenu", move |event: Event| {
            if menu.pointer_role.get().drags && !is_for_host(&event) {
                event.prevent_default();
            }
        }),
    ]
}

fn position(event: &PointerEvent) -> Vec2 {
    Vec2::new(event.client_x() as f32, event.client_y() as f32)
}

/// One pointer pans, or with Shift or another button turns and tilts. Two pinch, twist, and tilt.
fn follow(fingers: &mut [(i32, Vec2)], event: &PointerEvent) -> Option<CameraInput> {
    let index = fingers.iter().position(|&(id, _)| id == event.pointer_id())?;
    let (to, still) = (position(event), CameraInput::default());
    let from = std::mem::replace(&mut fingers[index].1, to);
    let step = to - from;
    Some(match fingers {
        [_] if event.shift_key() || event.buttons() > 1 => {
            CameraInput { turn: -step.x * RADIANS_PER_PIXEL, tilt: step.y * RADIANS_PER_PIXEL, ..still }
        }
        [_] => CameraInput { pan: step * Vec2::new(-1.0, 1.0), ..still },
        [_, _] => {
            let (before, after) = (from - fingers[1 - index].1, to - fingers[1 - index].1);
            let zoom = (after.length().max(1.0) / before.length().max(1.0)).ln();
            let turn = before.perp_dot(after).atan2(before.dot(after));
            CameraInput { zoom, turn, tilt: step.y / 2.0 * RADIANS_PER_PIXEL, ..still }
        }
        _ => return None,
    })
}
