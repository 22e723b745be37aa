//! What the pages are made of.

use doom_content::image::PictureId;
use doom_engine::wad::LumpName;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::{Choice, Page};
use crate::browser::focus;
use crate::components::hud::Graphics;
use crate::components::style::Style;
use crate::signals::GameSignals;

#[derive(Clone)]
pub struct Parts {
    pub signals: GameSignals,
    pub graphics: Graphics,
}

pub type Press = Box<dyn Fn() + Send + Sync>;

impl Parts {
    /// `kind` tells `menu.css` how to lay it out.
    pub fn frame(&self, kind: &'static str, name: &str, heading: &str, rows: Vec<AnyView>) -> AnyView {
        let signals = self.signals;
        let way_out = if signals.menu.trail.read().len() > 1 { "Back" } else { "Close" };
        view! {
            <div class="doom-menu-page" data-page=kind role="dialog" aria-label=name.to_owned() on:pointermove=follow_mouse>
                <div class="doom-menu-heading">{self.large(heading, name)}</div>
                <div class="doom-menu-list">{rows}</div>
                {self.button(way_out, self.text(way_out), Box::new(move || signals.go_back()))}
            </div>
        }
        .into_any()
    }

    pub fn text(&self, text: &str) -> AnyView {
        self.graphics.words(text)
    }

    /// A graphic, or where the WADs have none, its name in the small font enlarged.
    pub fn large(&self, lump: &str, name: &str) -> AnyView {
        let (graphics, has_art) = (self.graphics.clone(), self.signals.menu.has_art);
        let (lump, name) = (LumpName::from(lump), name.to_owned());
        let drawn = move || {
            has_art.track();
            graphics.inline(lump).unwrap_or_else(|| graphics.words(&name))
        };
        view! { <doom-large>{drawn}</doom-large> }.into_any()
    }

    pub fn button(&self, name: &str, content: AnyView, press: Press) -> AnyView {
        self.control(name, "", true, content, press)
    }

    pub fn control(
        &self,
        name: &str,
        class: &'static str,
        is_enabled: bool,
        content: AnyView,
        press: Press,
    ) -> AnyView {
        view! {
            <button type="button" class=class aria-label=name.to_owned() disabled=!is_enabled on:click=move |_| press()>
                {content}
            </button>
        }
        .into_any()
    }

    pub fn item(&self, lump: &str, name: &str, press: Press) -> AnyView {
        self.button(name, self.large(lump, name), press)
    }

    /// A row that is only read. It takes the focus, so that keys and gamepads can scroll to it.
    pub fn line(&self, cells: &[&str]) -> AnyView {
        let cells: Vec<_> = cells.iter().map(|cell| self.text(cell)).collect();
        view! { <div class="doom-menu-line" tabindex="0">{cells}</div> }.into_any()
    }

    pub fn opens(&self, page: Page) -> Press {
        let signals = self.signals;
        Box::new(move || signals.open_page(page.clone()))
    }

    pub fn chooses(&self, choice: Choice) -> Press {
        let signals = self.signals;
        Box::new(move || signals.choose(choice.clone()))
    }

    /// The cursor's two pictures, and the parts of a slider.
    pub fn skulls(&self) -> Style {
        self.signals.menu.has_art.track();
        let images = [
            ("--doom-skull", "M_SKULL1"),
            ("--doom-lit-skull", "M_SKULL2"),
            ("--doom-groove", "M_THERMM"),
            ("--doom-knob", "M_THERMO"),
        ];
        images.into_iter().fold(Style::new(), |style, (property, lump)| {
            let image =
                self.graphics.patch(lump.into()).map(|_| self.graphics.css(PictureId::Graphic(lump.into())));
            style.set(property, image)
        })
    }
}

/// The cursor goes where the mouse is, unless something is being typed.
fn follow_mouse(event: PointerEvent) {
    let is_typing =
        document().active_element().is_some_and(|active| active.matches("[type=text]") == Ok(true));
    let control = event_target::<Element>(&event).closest("button:enabled, [type=range]").ok().flatten();
    if event.pointer_type() == "mouse"
        && event.buttons() == 0
        && event.movement_x() | event.movement_y() != 0
        && !is_typing
    {
        control.inspect(|control| focus(control.unchecked_ref()));
    }
}
