//! A host's own components, inside the level.

use doom_scene::{Anchor, InsertRequest, Shown};
use glam::Vec2;
use leptos::prelude::*;

use super::surface::clip_path;
use crate::components::style::Style;
use crate::signals::GameSignals;
use crate::signals::rows::SetIfChanged;

/// The size of a map unit in an insert's own pixels, as in `insert.css`.
const PIXELS_PER_UNIT: Vec2 = Vec2::new(4.0, 4.8);

/// The inserts that are mounted.
#[derive(Clone, Default)]
pub struct InsertSlots(Vec<Slot>);

#[derive(Clone)]
struct Slot {
    /// Where the insert asks to be. It is `None` while its `map` is not the name of a map.
    request: ArcMemo<Option<InsertRequest>>,
    /// Where the game loop has put it. It is `None` while the insert is out of view.
    placement: ArcRwSignal<Option<doom_scene::Insert>>,
}

impl InsertSlots {
    pub fn requests(&self) -> Vec<InsertRequest> {
        self.0.iter().filter_map(|slot| slot.request.get_untracked()).collect()
    }

    /// Tells each insert where it is. `visible` refers to [`Self::requests`] by index.
    pub fn place(&self, visible: &[(usize, doom_scene::Insert)]) {
        let slots = self.0.iter().filter(|slot| slot.request.read_untracked().is_some());
        for (index, slot) in slots.enumerate() {
            let placement = visible.iter().find(|(other, _)| *other == index);
            slot.placement.set_if_changed(placement.map(|(_, insert)| insert.clone()));
        }
    }
}

/// An upright surface that shows a host's content. Its sheet is `insert.css`.
#[component]
pub fn Insert(
    anchor: Signal<Anchor>,
    width: Signal<f32>,
    height: Signal<f32>,
    elevation: Signal<f32>,
    map: MaybeProp<String>,
    children: Children,
) -> impl IntoView {
    let request = ArcMemo::new(move |_| {
        let map = map.get().map(|name| name.parse()).transpose().ok()?;
        Some(InsertRequest {
            anchor: anchor.get(),
            map,
            size: Vec2::new(width.get(), height.get()),
            elevation: elevation.get(),
        })
    });
    let slot = Slot { request, placement: ArcRwSignal::new(None) };
    let slots = GameSignals::expect().inserts;
    slots.write_value().0.push(slot.clone());
    let own = slot.placement.clone();
    on_cleanup(move || _ = slots.try_update_value(|slots| slots.0.retain(|other| other.placement != own)));
    let placement =
        Signal::derive(move || if slot.request.read().is_some() { slot.placement.get() } else { None });

    let style = move || {
        let place = placement.get().map(|insert| insert.place);
        let (start, end) = place.map_or_else(Default::default, |place| (place.edge.start, place.edge.end));
        Style::of_line(start, end)
            .set("--bottom-z", place.map(|place| place.bottom))
            .set("--top-z", place.map(|place| place.top))
    };
    let face_style = move || {
        let insert = placement.get();
        let clip = insert.as_ref().and_then(|insert| match &insert.shown {
            Shown::Whole => None,
            Shown::Within(corners) => {
                Some(clip_path([corners.iter().map(|corner| corner * PIXELS_PER_UNIT)]))
            }
        });
        Style::new().set("z-index", insert.map(|insert| insert.order.0)).set("clip-path", clip)
    };
    view! {
        <doom-insert class:doom-hidden=move || placement.read().is_none() style=style>
            <doom-face style=face_style>{children()}</doom-face>
        </doom-insert>
    }
}
