//! Where a mesh goes: into its assembly, into the level, or onto a stage of its own.

use std::sync::Arc;

use doom_client::DoomError;
use doom_model::Mesh;
use doom_scene::{Shape, Site, SolidRequest};
use glam::{DAffine3, DQuat, Vec2, Vec3};
use leptos::prelude::*;

use super::Place;
use super::stage::Stage;
use crate::signals::GameSignals;

/// `None` while it is on its way.
pub type Made = Option<Result<Arc<Mesh>, DoomError>>;

/// As context, the parts of the nearest assembly.
#[derive(Clone, Copy, Default)]
pub struct Parts(RwSignal<Vec<ArcMemo<Made>>>);

impl Parts {
    pub fn assembled(self) -> Made {
        let parts: Option<Vec<_>> = self.0.read().iter().map(|part| part.get()).collect();
        let parts: Result<Vec<_>, _> = parts?.into_iter().collect();
        Some(parts.map(|parts| Arc::new(Mesh::assemble(parts.into_iter().map(Arc::unwrap_or_clone)))))
    }

    fn join(self, made: Memo<Made>, at: Signal<Place>) {
        let part = ArcMemo::new(move |_| {
            let Place { x, y, elevation, degrees, .. } = at.try_get()?;
            let turn = DQuat::from_rotation_y(degrees.to_radians().into());
            let place = DAffine3::from_rotation_translation(turn, Vec3::new(x, elevation, -y).into());
            Some(made.try_get()??.map(|mesh| Arc::new(Arc::unwrap_or_clone(mesh).transformed(place))))
        });
        self.0.write().push(part.clone());
        on_cleanup(move || _ = self.0.try_update(|parts| parts.retain(|other| *other != part)));
    }
}

/// The solids that a host has mounted in a level.
#[derive(Clone, Default)]
pub struct SolidSlots(Vec<ArcMemo<Option<SolidRequest>>>);

impl SolidSlots {
    pub fn wishes(&self) -> Vec<SolidRequest> {
        self.0.iter().filter_map(|wish| wish.get_untracked()).collect()
    }
}

pub fn host(made: Memo<Made>, at: Signal<Place>, label: MaybeProp<String>) -> AnyView {
    match (use_context::<Parts>(), use_context::<GameSignals>()) {
        (Some(parts), _) => parts.join(made, at),
        (_, Some(signals)) => stand_in_level(made, at, signals),
        _ => {
            let alone = move || match made.get()? {
                Ok(mesh) => Some(view! { <Stage mesh label /> }.into_any()),
                Err(error) => Some(view! { <p role="alert">{error.to_string()}</p> }.into_any()),
            };
            return alone.into_any();
        }
    }
    ().into_any()
}

/// Moving it only changes the wish. The shape is made again when the mesh changes.
fn stand_in_level(made: Memo<Made>, at: Signal<Place>, signals: GameSignals) {
    let shape = Memo::new(move |_| {
        let shape = |mesh| {
            Shape::new(Arc::unwrap_or_clone(mesh)).map_err(|error| DoomError::new(format!("A model {error}")))
        };
        Some(made.get()?.and_then(shape).map(Arc::new))
    });
    Effect::new(move || _ = shape.get().and_then(Result::err).map(|error| signals.refuse(error)));
    let wish = ArcMemo::new(move |_| {
        let Place { x, y, elevation, degrees, thing, map } = at.try_get()?;
        Some(SolidRequest {
            shape: shape.try_get()??.ok()?,
            site: thing.map_or(Site::At(Vec2::new(x, y)), Site::Things),
            elevation,
            angle: degrees.to_radians(),
            map: map.map(|name| name.parse()).transpose().ok()?,
        })
    });
    signals.solids.write_value().0.push(wish.clone());
    on_cleanup(move || _ = signals.solids.try_update_value(|slots| slots.0.retain(|other| *other != wish)));
}
