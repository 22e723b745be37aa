use doom_client::inserts::{InsertPlace, InsertSpec, Side};
use glam::Vec2;
use leptos::prelude::*;

use super::insert::{Insert, InsertCallbacks};

/// Hangs its children on a wall of the level. Use it inside [`Doom`](crate::Doom).
///
/// The children are live DOM. Other walls hide them, and a free pointer can click what is left. A place that the map
/// does not have is reported to the game's `on_error`.
#[component]
#[inline(never)]
pub fn WallPanel(
    /// The column and the row of a grid's cell, counted from 0. It goes with `side`.
    #[prop(optional, into)]
    cell: Option<Signal<(usize, usize)>>,
    /// The side of that cell. It must lie between a wall and open ground, and the cell may be either of them.
    #[prop(optional, into)]
    side: Option<Signal<Side>>,
    /// The number of the map's line, in place of `cell` and `side`. The panel's inspector shows it for any wall.
    #[prop(optional, into)]
    line: Option<Signal<usize>>,
    /// Hangs it on the back of a two-sided line.
    #[prop(optional, into)]
    back: Signal<bool>,
    /// From the left end of the side or the line to the panel's middle, in map units. Without it the panel is centred.
    #[prop(optional, into)]
    along: MaybeProp<f32>,
    /// In map units. The children get a box four CSS pixels wide for each. A player is 32 units wide.
    #[prop(into, default = 64.0.into())]
    width: Signal<f32>,
    /// In map units. A player is 56 units tall.
    #[prop(into, default = 40.0.into())]
    height: Signal<f32>,
    /// From the floor to its lower edge, in map units.
    #[prop(into, default = 24.0.into())]
    elevation: Signal<f32>,
    /// Shows it on this map only, such as `E1M1`.
    #[prop(optional, into)]
    map: MaybeProp<String>,
    /// Called when the player faces it within 64 units and presses Use.
    #[prop(optional, into)]
    on_use: Option<Callback<()>>,
    /// Called when one of the player's bullets, blows or missiles reaches it.
    #[prop(optional, into)]
    on_shoot: Option<Callback<()>>,
    /// What it shows.
    children: Children,
) -> AnyView {
    let spec = Memo::new(move |_| InsertSpec {
        place: InsertPlace::WallPanel {
            side: side.get(),
            line: line.get(),
            back: back.get(),
            along: along.get(),
        },
        cell: cell.get(),
        map: map.get(),
        size: Vec2::new(width.get(), height.get()),
        elevation: elevation.get(),
    });
    let callbacks = InsertCallbacks { on_use, on_shoot };
    view! { <Insert spec callbacks children /> }.into_any()
}
