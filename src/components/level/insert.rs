//! A host's own components, inside the level.

use doom_client::Command;
use doom_client::inserts::{InsertId, InsertSpec};
use doom_scene::{InsertRequest, Shown};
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
pub struct InsertSlots {
    slots: Vec<Slot>,
    last_id: InsertId,
}

#[derive(Clone)]
struct Slot {
    id: InsertId,
    /// The place that the client has found for it, if the present map has one.
    request: Option<InsertRequest>,
    /// Where it is in the picture. It is `None` while the insert is out of view.
    placement: ArcRwSignal<Option<doom_scene::Insert>>,
    callbacks: InsertCallbacks,
}

/// What a host wants called when the player uses or shoots an insert.
#[derive(Clone, Copy, Default)]
pub struct InsertCallbacks {
    pub on_use: Option<Callback<()>>,
    pub on_shoot: Option<Callback<()>>,
}

impl InsertSlots {
    pub fn requests(&self) -> Vec<InsertRequest> {
        self.slots.iter().filter_map(|slot| slot.request).collect()
    }

    /// Notes the place that the client has found for an insert.
    pub fn set_request(&mut self, id: InsertId, request: Option<InsertRequest>) {
        let Some(slot) = self.slots.iter_mut().find(|slot| slot.id == id) else { return };
        slot.request = request;
        if request.is_none() {
            slot.placement.set_if_changed(None);
        }
    }

    /// An insert's callbacks. One that has just been unmounted has none.
    pub fn callbacks(&self, id: InsertId) -> InsertCallbacks {
        self.slots.iter().find(|slot| slot.id == id).map(|slot| slot.callbacks).unwrap_or_default()
    }

    /// Tells each insert where it is. `visible` refers to [`Self::requests`] by index.
    pub fn place(&self, visible: &[(usize, doom_scene::Insert)]) {
        for (index, slot) in self.slots.iter().filter(|slot| slot.request.is_some()).enumerate() {
            let placement = visible.iter().find(|(other, _)| *other == index);
            slot.placement.set_if_changed(placement.map(|(_, insert)| insert.clone()));
        }
    }

    fn add(
        &mut self,
        placement: ArcRwSignal<Option<doom_scene::Insert>>,
        callbacks: InsertCallbacks,
    ) -> InsertId {
        self.last_id.0 += 1;
        self.slots.push(Slot { id: self.last_id, request: None, placement, callbacks });
        self.last_id
    }
}

/// An upright surface that shows a host's content. Its sheet is `insert.css`.
#[component]
pub fn Insert(spec: Memo<InsertSpec>, callbacks: InsertCallbacks, children: Children) -> impl IntoView {
    let signals = GameSignals::expect();
    let placement = ArcRwSignal::new(None);
    let id = signals.inserts.write_value().add(placement.clone(), callbacks);
    Effect::new(move || signals.send(Command::SetInsert(id, Some(spec.get()))));
    on_cleanup(move || {
        signals.inserts.try_update_value(|inserts| inserts.slots.retain(|slot| slot.id != id));
        signals.send(Command::SetInsert(id, None));
    });
    let placement = RwSignal::from(placement);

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
