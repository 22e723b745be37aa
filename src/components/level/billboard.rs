use doom_client::inserts::{InsertPlace, InsertSpec};
use glam::Vec2;
use leptos::prelude::*;

use super::insert::{Insert, InsertCallbacks};

/// Shows its children at a place in the level, always turned towards the camera. Use it inside [`Doom`](crate::Doom).
///
/// The children are live DOM. Walls hide them, and a free pointer can click what is left. A place that the map
/// does not have is reported to the game's `on_error`.
#[component]
#[inline(never)]
pub fn Billboard(
    /// The column and the row of an open cell of a grid, counted from 0.
    #[prop(optional, into)]
    cell: Option<Signal<(usize, usize)>>,
    /// Map coordinate of its middle, in place of `cell`.
    #[prop(optional, into)]
    x: Option<Signal<f32>>,
    /// Map coordinate of its middle, in place of `cell`.
    #[prop(optional, into)]
    y: Option<Signal<f32>>,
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
        place: InsertPlace::Billboard { x: x.get(), y: y.get() },
        cell: cell.get(),
        map: map.get(),
        size: Vec2::new(width.get(), height.get()),
        elevation: elevation.get(),
    });
    let callbacks = InsertCallbacks { on_use, on_shoot };
    view! { <Insert spec callbacks children /> }.into_any()
}
