//! Where a mesh goes: into its assembly, into the level, or into a box of its own.

use std::sync::Arc;

use doom_client::DoomError;
use doom_model::Mesh;
use doom_scene::{Shape, SolidAnchor, SolidRequest};
use glam::{DAffine3, DQuat, Vec2, Vec3};
use leptos::prelude::*;

use super::Place;
use super::stage::Stage;
use crate::signals::GameSignals;

/// A mesh or the reason that there is none, or `None` while it is on its way.
pub type MeshResult = Option<Result<Arc<Mesh>, DoomError>>;

/// The parts of an assembly, which provides this as context.
#[derive(Clone, Copy, Default)]
pub struct Parts(RwSignal<Vec<ArcMemo<MeshResult>>>);

impl Parts {
    pub fn assembled(self) -> MeshResult {
        let parts: Option<Vec<_>> = self.0.read().iter().map(|part| part.get()).collect();
        let parts: Result<Vec<_>, _> = parts?.into_iter().collect();
        Some(parts.map(|parts| Arc::new(Mesh::assemble(parts.into_iter().map(Arc::unwrap_or_clone)))))
    }

    fn join(self, mesh_result: Memo<MeshResult>, at: Signal<Place>) {
        let part = ArcMemo::new(move |_| {
            let Place { x, y, elevation, degrees, .. } = at.try_get()?;
            let turn = DQuat::from_rotation_y(degrees.to_radians().into());
            let place = DAffine3::from_rotation_translation(turn, Vec3::new(x, elevation, -y).into());
            Some(mesh_result.try_get()??.map(|mesh| Arc::new(Arc::unwrap_or_clone(mesh).transformed(place))))
        });
        self.0.write().push(part.clone());
        on_cleanup(move || _ = self.0.try_update(|parts| parts.retain(|other| *other != part)));
    }
}

/// The solids that a host has mounted in a level.
#[derive(Clone, Default)]
pub struct SolidSlots(Vec<ArcMemo<Option<SolidRequest>>>);

impl SolidSlots {
    pub fn requests(&self) -> Vec<SolidRequest> {
        self.0.iter().filter_map(|request| request.get_untracked()).collect()
    }
}

pub fn mount_mesh(mesh_result: Memo<MeshResult>, at: Signal<Place>, label: MaybeProp<String>) -> AnyView {
    match (use_context::<Parts>(), use_context::<GameSignals>()) {
        (Some(parts), _) => parts.join(mesh_result, at),
        (_, Some(signals)) => add_to_level(mesh_result, at, signals),
        _ => {
            let alone = move || match mesh_result.get()? {
                Ok(mesh) => Some(view! { <Stage mesh label /> }.into_any()),
                Err(error) => Some(view! { <p role="alert">{error.to_string()}</p> }.into_any()),
            };
            return alone.into_any();
        }
    }
    ().into_any()
}

/// Puts a mesh in the level. Moving it only changes the request; the shape is made again when the mesh changes.
fn add_to_level(mesh_result: Memo<MeshResult>, at: Signal<Place>, signals: GameSignals) {
    let shape = Memo::new(move |_| {
        let shape = |mesh| {
            Shape::new(Arc::unwrap_or_clone(mesh)).map_err(|error| DoomError::new(format!("A model {error}")))
        };
        Some(mesh_result.get()?.and_then(shape).map(Arc::new))
    });
    Effect::new(move || {
        if let Some(Err(error)) = shape.get() {
            signals.refuse(error);
        }
    });
    let request = ArcMemo::new(move |_| {
        let Place { x, y, elevation, degrees, thing, map } = at.try_get()?;
        Some(SolidRequest {
            shape: shape.try_get()??.ok()?,
            anchor: thing.map_or(SolidAnchor::At(Vec2::new(x, y)), SolidAnchor::Things),
            elevation,
            angle: degrees.to_radians(),
            map: map.map(|name| name.parse()).transpose().ok()?,
        })
    });
    signals.solids.write_value().0.push(request.clone());
    on_cleanup(move || {
        _ = signals.solids.try_update_value(|slots| slots.0.retain(|other| *other != request))
    });
}
