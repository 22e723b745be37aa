//! What the parts of the status bar have in common.

use doom_engine::wad::Patch;
use doom_scene::Status;
use leptos::prelude::*;

use crate::components::hud::Graphics;
use crate::signals::GameSignals;

pub const TALL_DIGITS: &str = "STTNUM";
pub const SMALL_DIGITS: &str = "STYSNUM";

/// What a part shows.
#[derive(Default)]
pub struct Content {
    /// The text for a screen reader.
    pub label: String,
    pub graphics: Vec<AnyView>,
}

/// A reactive function that gives a part's content, or `None` without a level.
type Draw = Box<dyn Fn(&Graphics) -> Option<Content> + Send + Sync>;

/// A window on some columns of the bar. The part's own sheet says which.
#[component]
pub fn Part(name: &'static str, graphics: Graphics, draw: Draw) -> AnyView {
    let left = graphics.patch("STBAR".into()).map_or(0, |bar| bar_origin(&bar));
    let background = graphics.at("STBAR", left, 0);
    let content = move || {
        let content = draw(&graphics).unwrap_or_default();
        view! { <span class="doom-visually-hidden">{content.label}</span> {content.graphics} }
    };
    view! {
        <doom-status data-part=name>
            <doom-status-origin>{background} {content}</doom-status-origin>
        </doom-status>
    }
    .into_any()
}

/// One value of the player's status, so that a part is drawn again only when its own value changes.
pub fn status_memo<T: PartialEq + Send + Sync + 'static>(value: fn(&Status) -> T) -> Memo<Option<T>> {
    let status = GameSignals::expect().status;
    Memo::new(move |_| status.read().as_ref().map(value))
}

/// A number in tall digits that end at `right`, and a percent sign.
pub fn percentage(graphics: &Graphics, number: i32, right: i32) -> Vec<AnyView> {
    let mut drawn = vec![graphics.at("STTPRCNT", right, 3)];
    drawn.extend(graphics.number(TALL_DIGITS, number, right, 3));
    drawn
}

/// The column of the bar's origin. The original's bar is the middle of a wider one, whatever offset that has.
fn bar_origin(bar: &Patch) -> i32 {
    let left = (320 - i32::from(bar.width)) / 2;
    if bar.width > 320 { left + i32::from(bar.left) } else { left }
}
