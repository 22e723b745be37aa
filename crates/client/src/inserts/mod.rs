//! A host's own components in the level: where they are, and when the player uses or shoots one.

mod placing;

use std::sync::{Arc, Weak};

use doom_engine::game::Game;
use doom_engine::map::Map;
use doom_engine::math::Ray;
use doom_engine::sim::{EYE_HEIGHT, Event};
use doom_scene::InsertRequest;

pub use self::placing::{InsertPlace, InsertSpec, Side};
use crate::campaign::Campaign;
use crate::context::Context;
use crate::{Effect, ErrorKind};

/// What tells one game's inserts apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InsertId(pub u32);

struct Insert {
    id: InsertId,
    spec: InsertSpec,
    /// Its place on the present map, if it has one.
    request: Option<InsertRequest>,
    /// Whether that place is of this spec and the present map.
    is_placed: bool,
    /// The fault that the host was last told of.
    reported: Option<String>,
}

/// The inserts that are mounted.
#[derive(Default)]
pub struct Inserts {
    all: Vec<Insert>,
    /// The map that they were placed on.
    map: Weak<Map>,
}

impl Inserts {
    /// Adds or changes an insert, or with `None` removes it.
    pub(crate) fn set(&mut self, id: InsertId, spec: Option<InsertSpec>) {
        match (self.all.iter_mut().find(|insert| insert.id == id), spec) {
            (Some(insert), Some(spec)) => {
                insert.spec = spec;
                insert.is_placed = false;
            }
            (None, Some(spec)) => {
                self.all.push(Insert { id, spec, request: None, is_placed: false, reported: None });
            }
            (_, None) => self.all.retain(|insert| insert.id != id),
        }
    }

    /// What the player has used or shot in the latest tic. All the pellets of a shotgun count as one hit.
    pub(crate) fn hits(&self, game: &Game) -> impl Iterator<Item = Effect> + use<> {
        let mut used = None;
        let mut shot = None;
        for &event in game.events() {
            match event {
                Event::Use(player, way) if player == game.viewer() => used = self.first_along(way, game),
                Event::Shot(player, way) if player == game.viewer() && shot.is_none() => {
                    shot = self.first_along(way, game);
                }
                _ => {}
            }
        }
        used.map(Effect::InsertUsed).into_iter().chain(shot.map(Effect::InsertShot))
    }

    /// The nearest insert on a way, and of several above each other the one nearest the eyes.
    fn first_along(&self, way: Ray, game: &Game) -> Option<InsertId> {
        let met = self.all.iter().filter_map(|insert| {
            let request = insert.request?;
            let distance = request.distance_along(way, game.map())?;
            let from_eyes = (request.elevation + request.size.y / 2.0 - EYE_HEIGHT.units()).abs();
            Some(((distance.round() as i32, from_eyes as i32), insert.id))
        });
        met.min_by_key(|&(nearness, _)| nearness).map(|(_, id)| id)
    }
}

/// Finds the places of the inserts that have changed, or of all on another map, and reports those that are wrong.
pub(crate) fn place_inserts(campaign: &Campaign, context: &mut Context) {
    let Some(game) = campaign.game() else { return };
    let inserts = &mut context.inserts;
    let is_other_map = inserts.map.as_ptr() != Arc::as_ptr(game.map());
    if is_other_map {
        inserts.map = Arc::downgrade(game.map());
    }
    let mut faults = Vec::new();
    for insert in inserts.all.iter_mut().filter(|insert| is_other_map || !insert.is_placed) {
        let outcome = insert.spec.request_on(game.map(), &campaign.wads);
        insert.is_placed = true;
        insert.request = outcome.clone().ok().flatten();
        context.effects.push(Effect::PlaceInsert(insert.id, insert.request));
        // The title's demos are on maps that the host has not asked for.
        if !campaign.is_on_title() && insert.reported != outcome.clone().err() {
            insert.reported = outcome.err();
            faults.extend(insert.reported.clone());
        }
    }
    for fault in faults {
        context.report(ErrorKind::Placement, fault);
    }
}
