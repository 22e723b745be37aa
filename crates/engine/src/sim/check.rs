//! Whether a world that was read from a file is safe to run.

use super::world::Thinker;
use super::{Object, ObjectId, Player, World};
use crate::info::{Info, StateId};
use crate::map::Map;

impl World {
    /// Whether every id in it stands for something, and every list has an end.
    pub fn fits(&self, map: &Map, info: &Info) -> bool {
        let slots = self.objects.slots();
        let is_object = |id: ObjectId| id.index() < slots.len();
        let is_state = |id: StateId| usize::from(id.0) < info.states.len();
        let object_fits = |object: &Object| {
            let references = [object.target, object.tracer, object.link.newer, object.link.older];
            usize::from(object.kind.0) < info.things.len()
                && is_state(object.state)
                && object.sector.index() < map.sectors.len()
                && references.into_iter().flatten().all(is_object)
        };
        let player_fits = |player: &Player| {
            is_object(player.body)
                && player.attacker.is_none_or(is_object)
                && player.held().iter().all(|held| is_state(held.state))
        };
        let thinker_fits = |thinker: &Thinker| match thinker {
            Thinker::Object(id) => is_object(*id),
            Thinker::Mover(_) => true,
            Thinker::Light(light) => light.fits(map),
        };

        [self.sectors.len(), self.line_specials.len(), self.textures.len(), self.cells.len()]
            == [map.sectors.len(), map.lines.len(), map.sides.len(), map.blockmap.cell_count()]
            && slots.iter().all(object_fits)
            && self.objects.lists_are_whole()
            && self.cells_are_whole()
            && self.players.iter().all(player_fits)
            && self.thinkers.iter().all(thinker_fits)
            && self.movers.fit(map)
            && self.switches.iter().all(|switch| switch.fits(map))
            && self.sectors.iter().filter_map(|sector| sector.heard).all(is_object)
            && self.corpses.iter().chain(&self.spawner.targets).copied().all(is_object)
            && self.taken_items.iter().all(|&(_, taken)| taken <= self.time)
    }

    /// Whether the links agree in both directions, which rules out a loop.
    fn cells_are_whole(&self) -> bool {
        let mut listed = 0;
        for (index, &newest) in self.cells.iter().enumerate() {
            let (mut previous, mut next) = (None, newest);
            while let Some(id) = next {
                let Some(Object { link, .. }) = self.objects.get(id) else { return false };
                if link.newer != previous || link.cell.map(|cell| cell.index()) != Some(index) {
                    return false;
                }
                (previous, next, listed) = (next, link.older, listed + 1);
            }
        }
        listed == self.objects.slots().iter().filter(|object| object.link.cell.is_some()).count()
    }
}
