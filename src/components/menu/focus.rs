//! The menu's cursor is the page's own focus. Arrow keys and gamepads move it.

use std::time::Duration;

use doom_browser::focus;
use doom_client::menu::{MenuCommand, MenuStep};
use doom_engine::info::Sound;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use super::actions::{choose, go_back};
use crate::signals::GameSignals;
use crate::signals::menu::Menu;

const CONTROLS: &str = "button:enabled, input, [tabindex='0']";
/// The class of a control that shares its row with the one before it.
const ASIDE: &str = "doom-aside";

impl Menu {
    /// The controls of the open page, in order.
    fn controls(&self) -> Vec<HtmlElement> {
        let Some(list) = self.element.get_untracked().and_then(|menu| menu.query_selector_all(CONTROLS).ok())
        else {
            return Vec::new();
        };
        js_sys::Array::from(&list).iter().map(JsCast::unchecked_into).collect()
    }

    /// The number of the control that has the focus.
    pub(super) fn focused_index(&self) -> Option<usize> {
        let active = document().active_element()?;
        self.controls().iter().position(|control| **control == active)
    }

    /// Moves the focus to the dialog itself. A control that is removed while it has the focus would take it out of the game.
    pub fn park_focus(&self) {
        if let Some(menu) = self.element.get_untracked() {
            focus(&menu);
        }
    }

    /// Moves the focus to the game.
    pub fn return_focus(&self) {
        if let Some(root) = self.element.get_untracked().and_then(|menu| menu.closest(".doom").ok()?) {
            focus(root.unchecked_ref());
        }
    }

    /// Puts the focus where it last was on this page, once the controls that are being made exist.
    pub(super) fn restore_focus(self) {
        Effect::new(move || {
            let index = self.trail.read_untracked().last().map_or(0, |&(_, cursor)| cursor);
            let controls = self.controls();
            if self.focused_index().is_none()
                && let Some(control) = controls.get(index).or(controls.first())
            {
                move_cursor_to(control);
            }
        });
    }
}

/// Carries out an arrow key, or a gamepad's button, in the open menu.
pub fn steer_menu(signals: GameSignals, step: MenuStep) {
    if step == MenuStep::Back {
        return go_back(signals);
    }
    if !untrack(|| signals.extras.are_here()) {
        return signals.menu.early_steps.write_value().push(step);
    }
    let controls = signals.menu.controls();
    let Some(index) = signals.menu.focused_index() else {
        if let Some(first) = controls.first() {
            move_cursor_to(first);
        }
        return;
    };
    let control = &controls[index];
    let input_type = control.dyn_ref::<HtmlInputElement>().map(HtmlInputElement::type_);
    match (step, input_type.as_deref()) {
        (MenuStep::Left | MenuStep::Right, Some("range")) => {
            slide(control.unchecked_ref(), step == MenuStep::Right)
        }
        (MenuStep::Left | MenuStep::Right, _) if control.has_attribute("data-cycles") => control.click(),
        (MenuStep::Accept, Some("text")) => {
            // The button after a text field is what takes its text.
            if let Some(button) = controls.get(index + 1) {
                button.click();
            }
        }
        (MenuStep::Accept, _) => control.click(),
        _ => {
            if let Some(next) = neighbour(&controls, index, step) {
                move_cursor_to(&controls[next]);
                choose(signals, MenuCommand::PlaySound(Sound::LIFT_STOP));
            }
        }
    }
}

/// Carries out the steps that came while the menu's code was on its way. Each waits for the page of the last.
pub fn replay_early_steps(signals: GameSignals) {
    let steps = std::mem::take(&mut *signals.menu.early_steps.write_value());
    for step in steps {
        let replay = move || {
            if signals.menu.trail.try_with_untracked(Vec::is_empty) == Some(false) {
                steer_menu(signals, step);
            }
        };
        set_timeout(replay, Duration::ZERO);
    }
}

/// Moves the cursor to the next control, or the one before, and around the ends. Out of the menu, Tab would take the
/// keys away from it.
pub fn tab_in_menu(menu: Menu, is_backwards: bool) {
    let controls = menu.controls();
    let next = match menu.focused_index() {
        Some(index) if is_backwards => (index + controls.len() - 1) % controls.len(),
        Some(index) => (index + 1) % controls.len(),
        None => 0,
    };
    if let Some(control) = controls.get(next) {
        move_cursor_to(control);
    }
}

/// The number of the control in a direction from another. Up and down go from row to row, and around the ends.
fn neighbour(controls: &[HtmlElement], index: usize, step: MenuStep) -> Option<usize> {
    let count = controls.len();
    let is_aside =
        |index: usize| controls.get(index).is_some_and(|control| control.class_list().contains(ASIDE));
    let starts_row = |index: &usize| !is_aside(*index);
    match step {
        MenuStep::Down => (1..count).map(|by| (index + by) % count).find(starts_row),
        // The first that is found starts the present row.
        MenuStep::Up => (0..count).map(|by| (index + count - by) % count).filter(starts_row).nth(1),
        MenuStep::Left if is_aside(index) => index.checked_sub(1),
        MenuStep::Right if is_aside(index + 1) => Some(index + 1),
        _ => None,
    }
}

/// Gives a control the focus. It scrolls the menu's own list, and never the page.
fn move_cursor_to(control: &HtmlElement) {
    focus(control);
    if let Some(input) = control.dyn_ref::<HtmlInputElement>()
        && input.type_() == "text"
    {
        input.select();
    }
    if let Ok(Some(list)) = control.closest(".doom-menu-list") {
        let visible = list.get_bounding_client_rect();
        let row = control.get_bounding_client_rect();
        // One more row is kept in sight on either side.
        let below = (row.bottom() + row.height() - visible.bottom()).max(0.0);
        let above = (row.top() - row.height() - visible.top()).min(0.0);
        list.scroll_by_with_x_and_y(0.0, below + above);
    }
}

/// Moves a slider by one step, as its own arrow key would.
fn slide(slider: &HtmlInputElement, is_upwards: bool) {
    let step: i32 = slider.step().parse().unwrap_or(1);
    slider.set_value_as_number(slider.value_as_number() + f64::from(if is_upwards { step } else { -step }));
    _ = Event::new("input").map(|event| slider.dispatch_event(&event));
}
