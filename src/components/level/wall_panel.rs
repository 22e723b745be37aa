use doom_scene::Anchor;
use leptos::prelude::*;

use super::insert::Insert;

/// Hangs its children on a wall of the level. Use it inside [`Doom`](crate::Doom).
///
/// The children are live DOM. Other walls hide them, and a free pointer can click what is left.
#[component]
#[inline(never)]
pub fn WallPanel(
    /// The number of the map's line. The panel's inspector shows it for any wall.
    #[prop(into)]
    line: Signal<usize>,
    /// Hangs it on the back of a two-sided line.
    #[prop(optional, into)]
    back: Signal<bool>,
    /// From the wall's left end to the panel's middle, in map units. Without it the panel is centred.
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
    /// What it shows.
    children: Children,
) -> AnyView {
    let anchor =
        Signal::derive(move || Anchor::Wall { line: line.get(), on_back: back.get(), along: along.get() });
    view! { <Insert anchor width height elevation map children /> }.into_any()
}
