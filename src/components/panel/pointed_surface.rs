use std::cell::RefCell;
use std::rc::Rc;

use doom_browser::{Listener, spawn};
use glam::Vec2;
use gloo_timers::future::TimeoutFuture;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CssStyleRule, Document, Element, PointerEvent};

use super::source::{Line, css_of, html_of, rules_of};
use crate::components::style::Style;
use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

const SURFACES: &str = "doom-wall, doom-door, doom-floor, doom-ceiling, doom-thing, doom-projectile, \
                        doom-sprite-group, doom-overview-layer";
const HIGHLIGHT: &str = "data-pointed";
/// A custom property whose value is no longer than this shares its row with another.
const LONGEST_NUMBER: usize = 16;
const REFRESH_MS: u32 = 80;
/// A pointer that moves further than this while it is down drags, and does not click.
const CLICK_PIXELS: f32 = 8.0;

/// The live HTML and CSS of the surface under the pointer. Until there is a pointer, it is the one in the middle.
#[component]
pub fn PointedSurface(picture: NodeRef<html::Div>) -> AnyView {
    let uses_touch = GameSignals::expect().overlay.uses_touch;
    let html = RwSignal::new(Vec::new());
    let css = RwSignal::new(Vec::new());
    let is_held = RwSignal::new(false);
    Effect::new(move |_| {
        let picture: Element = picture.get()?.into();
        let pointer = Rc::new(RefCell::new(Pointer::new(picture.clone())));
        let listen = |kind, handle: fn(&mut Pointer, &PointerEvent)| {
            let pointer = pointer.clone();
            Listener::new(&picture, kind, move |event: PointerEvent| {
                handle(&mut pointer.borrow_mut(), &event)
            })
        };
        let listeners = [
            listen("pointermove", Pointer::follow),
            listen("pointerdown", Pointer::press),
            listen("pointerup", Pointer::release),
        ];
        let refresh = spawn(async move {
            loop {
                let (html_lines, css_lines) = pointer.borrow_mut().read();
                html.set_if_changed(html_lines);
                css.set_if_changed(css_lines);
                is_held.set_if_changed(pointer.borrow().is_held);
                TimeoutFuture::new(REFRESH_MS).await;
            }
        });
        Some((listeners, refresh))
    });
    let advice = move || match (uses_touch.get(), is_held.get()) {
        (true, _) => "Tap any of them.",
        (false, false) => "Point at one, and click to hold it.",
        (false, true) => "Held. Click it again to let go.",
    };
    view! {
        <p class="doom-advice">{advice}</p>
        <Listing title="HTML" lines=html />
        <Listing title="CSS" lines=css />
    }
    .into_any()
}

/// Source text under a heading.
#[component]
fn Listing(title: &'static str, lines: RwSignal<Vec<Line>>) -> AnyView {
    let line = |Line { depth, property, text }| {
        let kind = if property.is_empty() {
            "plain"
        } else if property.starts_with("--") && text.len() <= LONGEST_NUMBER {
            "number"
        } else {
            "other"
        };
        view! { <div data-text=kind style=Style::new().set("--depth", depth as i32)><i>{property}</i>{text}</div> }
    };
    view! {
        <div class="doom-listing" role="group" aria-label=title>
            <b>{title}</b>
            <code>{move || lines.get().into_iter().map(line).collect::<Vec<_>>()}</code>
        </div>
    }
    .into_any()
}

/// Where the pointer is, and which surface it has chosen.
struct Pointer {
    picture: Element,
    /// Its latest place in the window, and where it last went down.
    place: Option<Vec2>,
    pressed_at: Vec2,
    has_moved: bool,
    /// Whether a click has chosen the surface, which then stays chosen.
    is_held: bool,
    chosen: Option<Chosen>,
}

impl Pointer {
    fn new(picture: Element) -> Self {
        Self { picture, place: None, pressed_at: Vec2::ZERO, has_moved: false, is_held: false, chosen: None }
    }

    fn follow(&mut self, event: &PointerEvent) {
        if event.buttons() == 0 {
            self.place = Some(place_of(event));
            self.has_moved = true;
        }
    }

    fn press(&mut self, event: &PointerEvent) {
        self.pressed_at = place_of(event);
    }

    fn release(&mut self, event: &PointerEvent) {
        if self.pressed_at.distance(place_of(event)) > CLICK_PIXELS {
            return;
        }
        self.place = Some(place_of(event));
        let has_changed = self.choose();
        self.is_held = has_changed || !self.is_held;
    }

    /// The HTML and the CSS of the chosen surface. It stays chosen while it moves, until it leaves the page.
    fn read(&mut self) -> (Vec<Line>, Vec<Line>) {
        if !self.chosen.as_ref().is_some_and(|chosen| chosen.surface.is_connected()) {
            self.chosen = None;
            self.is_held = false;
        }
        let has_moved = std::mem::take(&mut self.has_moved);
        if self.chosen.is_none() || has_moved && !self.is_held {
            self.choose();
        }
        self.chosen
            .as_ref()
            .map(|chosen| (html_of(&chosen.surface, 0), css_of(&chosen.rules)))
            .unwrap_or_default()
    }

    /// Chooses the surface under the pointer, if there is one. Returns whether that is another than before.
    fn choose(&mut self) -> bool {
        let area = self.picture.get_bounding_client_rect();
        let middle =
            Vec2::new((area.left() + area.right()) as f32, (area.top() + area.bottom()) as f32) / 2.0;
        let place = self.place.unwrap_or(middle);
        // A shadow root has the same method, and only its own looks inside it.
        let hit =
            self.picture.get_root_node().unchecked_into::<Document>().element_from_point(place.x, place.y);
        let Some(surface) = hit.and_then(|hit| hit.closest(SURFACES).ok()?) else { return false };
        let is_another = self.picture.contains(Some(&surface))
            && self.chosen.as_ref().is_none_or(|chosen| chosen.surface != surface);
        if is_another {
            self.chosen = Some(Chosen::new(surface));
        }
        is_another
    }
}

fn place_of(event: &PointerEvent) -> Vec2 {
    Vec2::new(event.client_x() as f32, event.client_y() as f32)
}

/// A surface with its rules. It is highlighted until this is dropped.
struct Chosen {
    surface: Element,
    rules: Vec<CssStyleRule>,
}

impl Chosen {
    fn new(surface: Element) -> Self {
        _ = surface.set_attribute(HIGHLIGHT, "");
        Self { rules: rules_of(&surface), surface }
    }
}

impl Drop for Chosen {
    fn drop(&mut self) {
        _ = self.surface.remove_attribute(HIGHLIGHT);
    }
}
