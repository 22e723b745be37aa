use doom_scene::Anchor;
use glam::Vec2;
use leptos::prelude::*;

use super::insert::Insert;

/// Shows its children at a place in the level, always turned towards the camera. Use it inside [`Doom`](crate::Doom).
///
/// The children are live DOM. Walls hide them, and a free pointer can click what is left.
#[component]
#[inline(never)]
pub fn Billboard(
    /// Map coordinate of its middle.
    #[prop(into)]
    x: Signal<f32>,
    /// Map coordinate of its middle.
    #[prop(into)]
    y: Signal<f32>,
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
    /// What it shows.
    children: Children,
) -> AnyView {
    let anchor = Signal::derive(move || Anchor::Free(Vec2::new(x.get(), y.get())));
    view! { <Insert anchor width height elevation map children /> }.into_any()
}
