//! A host's own components, inside the level.

use doom_scene::{Anchor, Insert, InsertRequest, Shown};
use glam::Vec2;
use leptos::prelude::*;

use super::clip_path;
use crate::components::style::Style;
use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

/// The inserts that are mounted: what each wishes for, and where the game loop tells it its place.
#[derive(Clone, Default)]
pub struct InsertSlots(Vec<Slot>);

type Slot = (ArcMemo<Option<InsertRequest>>, ArcRwSignal<Option<Insert>>);

impl InsertSlots {
    fn wishing(&self) -> impl Iterator<Item = (InsertRequest, &ArcRwSignal<Option<Insert>>)> {
        self.0.iter().filter_map(|(wish, place)| Some((wish.get_untracked()?, place)))
    }

    pub fn wishes(&self) -> Vec<InsertRequest> {
        self.wishing().map(|(wish, _)| wish).collect()
    }

    /// `seen` refers to [`Self::wishes`] by index.
    pub fn place(&self, seen: &[(usize, Insert)]) {
        for (index, (_, place)) in self.wishing().enumerate() {
            place.set_if_changed(
                seen.iter().find(|(other, _)| *other == index).map(|(_, insert)| insert.clone()),
            );
        }
    }
}

/// Shows its children at a place in the level, always turned towards the camera. Use it inside [`Doom`](crate::Doom).
///
/// The children are live DOM. Walls hide them, and a free pointer can click what is left.
#[component]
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
) -> impl IntoView {
    insert(move || Anchor::Free(Vec2::new(x.get(), y.get())), [width, height, elevation], map, children)
}

/// Hangs its children on a wall of the level. Use it inside [`Doom`](crate::Doom).
///
/// The children are live DOM. Other walls hide them, and a free pointer can click what is left.
#[component]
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
) -> impl IntoView {
    let anchor = move || Anchor::Wall { line: line.get(), on_back: back.get(), along: along.get() };
    insert(anchor, [width, height, elevation], map, children)
}

fn insert(
    anchor: impl Fn() -> Anchor + Send + Sync + 'static,
    [width, height, elevation]: [Signal<f32>; 3],
    map: MaybeProp<String>,
    children: Children,
) -> impl IntoView {
    /// As in `level.css`.
    const PIXELS_PER_UNIT: Vec2 = Vec2::new(4.0, 4.8);

    let slots = GameSignals::expect().inserts;
    let wish = ArcMemo::new(move |_| {
        let map = map.get().map(|name| name.parse()).transpose().ok()?;
        Some(InsertRequest {
            anchor: anchor(),
            map,
            size: Vec2::new(width.get(), height.get()),
            elevation: elevation.get(),
        })
    });
    let own = ArcRwSignal::new(None);
    slots.write_value().0.push((wish.clone(), own.clone()));
    let place = Signal::derive({
        let own = own.clone();
        move || wish.read().and_then(|_| own.get())
    });
    on_cleanup(move || _ = slots.try_update_value(|slots| slots.0.retain(|(_, other)| *other != own)));

    let shape = move || {
        let place = place.get().map(|insert| insert.place);
        let (start, end) = place.map_or_else(Default::default, |place| (place.edge.start, place.edge.end));
        let style = Style::between(start, end);
        style.set("--bottom", place.map(|place| place.bottom)).set("--top", place.map(|place| place.top))
    };
    let face = move || {
        let insert = place.get();
        let clip = insert.as_ref().and_then(|insert| match &insert.shown {
            Shown::Whole => None,
            Shown::Within(corners) => {
                Some(clip_path([corners.iter().map(|corner| corner * PIXELS_PER_UNIT)]))
            }
        });
        Style::new().set("z-index", insert.map(|insert| insert.order.0)).set("clip-path", clip)
    };
    view! {
        <doom-insert class:doom-unseen=move || place.read().is_none() style=shape>
            <doom-face style=face>{children()}</doom-face>
        </doom-insert>
    }
}
