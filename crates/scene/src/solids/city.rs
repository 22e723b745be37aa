//! The buildings on a city's lots.

use std::sync::Arc;

use doom_engine::map::Map;
use doom_engine::sorting::sort_by_number;
use doom_grid::buildings::{Lot, lots, mesh};
use glam::Vec3;
use rustc_hash::FxHashMap;

use super::{Shape, Solid, SolidKey};
use crate::interpolation::InterpolatedWorld;

/// The most buildings in a picture. Farther lots stay bare.
const MAX_BUILDINGS: usize = 64;

pub struct City(Vec<(Lot, Arc<Shape>)>);

impl City {
    pub fn of(map: &Map) -> Self {
        let mut shapes = FxHashMap::default();
        let built = lots(map).into_iter().filter_map(|lot| {
            let shape = shapes.entry((lot.kind, lot.size.as_uvec2()));
            Some((
                lot,
                shape.or_insert_with(|| Shape::new(mesh(lot.kind, lot.size)).ok().map(Arc::new)).clone()?,
            ))
        });
        Self(built.collect())
    }

    pub fn near(&mut self, eye: Vec3, world: &InterpolatedWorld) -> impl Iterator<Item = Solid> {
        if self.0.len() > MAX_BUILDINGS {
            sort_by_number(&mut self.0, |(lot, _)| lot.place.distance_squared(eye.truncate()));
        }
        let nearest = self.0.iter().take(MAX_BUILDINGS);
        nearest.map(|(lot, shape)| {
            Solid::on_floor(SolidKey::Thing(None, lot.thing), shape, lot.place, 0.0, world)
        })
    }
}
