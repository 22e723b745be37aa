//! The menu's cursor is the page's own focus. Arrow keys and gamepads move it.

use doom_browser::focus;
use doom_client::menu::{MenuCommand, MenuStep};
use doom_engine::info::Sound;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use super::Menu;
use crate::signals::GameSignals;

const CONTROLS: &str = "button:enabled, input, [tabindex='0']";
/// The class of a control that shares its row with the one before it.
const ASIDE: &str = "doom-aside";

impl Menu {
    fn controls(&self) -> Vec<HtmlElement> {
        let list = self.element.get_untracked().and_then(|menu| menu.query_selector_all(CONTROLS).ok());
        list.map(|list| js_sys::Array::from(&list).iter().map(JsCast::unchecked_into).collect())
            .unwrap_or_default()
    }

    pub(super) fn focused_index(&self) -> Option<usize> {
        let active = document().active_element()?;
        self.controls().iter().position(|control| **control == active)
    }

    /// A control that is removed while it has the focus would take it out of the game.
    pub fn park_focus(&self) {
        self.element.get_untracked().inspect(|menu| focus(menu));
    }

    pub(super) fn return_focus(&self) {
        let root = self.element.get_untracked().and_then(|menu| menu.closest(".doom").ok()?);
        root.inspect(|root| focus(root.unchecked_ref()));
    }

    /// Once the controls that are being made exist, puts the focus where it last was on this page.
    pub(super) fn restore_focus(self) {
        Effect::new(move || {
            let index = self.trail.read_untracked().last().map_or(0, |last| last.1);
            let controls = self.controls();
            if self.focused_index().is_none() {
                controls.get(index).or(controls.first()).into_iter().for_each(point_at);
            }
        });
    }
}

impl GameSignals {
    pub fn steer_menu(&self, step: MenuStep) {
        if step == MenuStep::Back {
            return self.go_back();
        }
        let controls = self.menu.controls();
        let Some(index) = self.menu.focused_index() else {
            return controls.iter().take(1).for_each(point_at);
        };
        let (control, count) = (&controls[index], controls.len());
        let is_aside =
            |index: &usize| controls.get(*index).is_some_and(|other| other.class_list().contains(ASIDE));
        let input = control.dyn_ref::<HtmlInputElement>();
        let next = match (step, input.map(HtmlInputElement::type_).as_deref()) {
            (MenuStep::Down, _) => (1..count).map(|by| (index + by) % count).find(|index| !is_aside(index)),
            (MenuStep::Up, _) => {
                let mut rows =
                    (0..count).map(|by| (index + count - by) % count).filter(|index| !is_aside(index));
                rows.nth(1)
            }
            (MenuStep::Left | MenuStep::Right, Some("range")) => {
                return slide(control.unchecked_ref(), step == MenuStep::Right);
            }
            (MenuStep::Left | MenuStep::Right, _) if control.has_attribute("data-cycles") => {
                return control.click();
            }
            (MenuStep::Left, _) => index.checked_sub(1).filter(|_| is_aside(&index)),
            (MenuStep::Right, _) => Some(index + 1).filter(is_aside),
            // The button after a text field is what takes its text.
            (_, Some("text")) => return controls.iter().skip(index + 1).take(1).for_each(HtmlElement::click),
            _ => return control.click(),
        };
        if let Some(next) = next {
            point_at(&controls[next]);
            self.choose(MenuCommand::PlaySound(Sound::LIFT_STOP));
        }
    }
}

/// Scrolls the menu's own list, and never the page.
fn point_at(control: &HtmlElement) {
    focus(control);
    control
        .dyn_ref::<HtmlInputElement>()
        .filter(|input| input.type_() == "text")
        .inspect(|input| input.select());
    if let Ok(Some(list)) = control.closest(".doom-menu-list") {
        let (window, row) = (list.get_bounding_client_rect(), control.get_bounding_client_rect());
        let beyond = (row.bottom() + row.height() - window.bottom()).max(0.0)
            + (row.top() - row.height() - window.top()).min(0.0);
        list.scroll_by_with_x_and_y(0.0, beyond);
    }
}

fn slide(slider: &HtmlInputElement, is_upwards: bool) {
    let step: i32 = slider.step().parse().unwrap_or(1);
    slider.set_value_as_number(slider.value_as_number() + f64::from(if is_upwards { step } else { -step }));
    _ = Event::new("input").map(|event| slider.dispatch_event(&event));
}
