//! Whether a world that was read from a file is safe to run.

use super::world::Thinker;
use super::{Object, ObjectId, Player, World};
use crate::info::{Info, StateId};
use crate::map::Map;

impl World {
    /// Whether every id in the world stands for something, and every list has an end.
    pub fn is_valid_for(&self, map: &Map, info: &Info) -> bool {
        let slots = self.objects.slots();
        let is_object = |id: ObjectId| id.index() < slots.len();
        let is_state = |id: StateId| usize::from(id.0) < info.states.len();
        let is_valid_object = |object: &Object| {
            let references =
                [object.target, object.tracer, object.last_enemy, object.link.newer, object.link.older];
            usize::from(object.kind.0) < info.things.len()
                && is_state(object.state)
                && object.sector.index() < map.sectors.len()
                && references.into_iter().flatten().all(is_object)
        };
        let is_valid_player = |player: &Player| {
            is_object(player.body)
                && player.attacker.is_none_or(is_object)
                && player.weapon_sprites().iter().all(|sprite| is_state(sprite.state))
        };
        let is_valid_thinker = |thinker: &Thinker| match thinker {
            Thinker::Object(id) => is_object(*id),
            Thinker::Mover(_) | Thinker::Forces => true,
            Thinker::Light(light) => light.is_valid_for(map),
        };

        [self.sectors.len(), self.line_specials.len(), self.textures.len(), self.cells.len()]
            == [map.sectors.len(), map.lines.len(), map.sides.len(), map.blockmap.cell_count()]
            && slots.iter().all(is_valid_object)
            && self.objects.lists_are_consistent()
            && self.cells_are_consistent()
            && self.players.iter().all(is_valid_player)
            && self.thinkers.iter().all(is_valid_thinker)
            && self.movers.is_valid_for(map)
            && self.touching.is_valid_for(self)
            && self.sides.members().all(is_object)
            && self.frictions.iter().all(|(sector, _)| sector.index() < map.sectors.len())
            && self.pushers.iter().all(|pusher| {
                pusher.sector.index() < map.sectors.len() && pusher.source().is_none_or(is_object)
            })
            && self.scrollers.iter().all(|scroller| scroller.is_valid_for(map))
            && self.switches.iter().all(|switch| switch.is_valid_for(map))
            && self.sectors.iter().filter_map(|sector| sector.heard).all(is_object)
            && self.corpses.iter().chain(&self.spawner.targets).copied().all(is_object)
            && self.taken_items.iter().all(|&(_, taken)| taken <= self.time)
    }

    /// Whether the links agree in both directions, which rules out a loop.
    fn cells_are_consistent(&self) -> bool {
        let mut listed = 0;
        for (index, &newest) in self.cells.iter().enumerate() {
            let mut previous = None;
            let mut next = newest;
            while let Some(id) = next {
                let Some(Object { link, .. }) = self.objects.get(id) else { return false };
                if link.newer != previous || link.cell.map(|cell| cell.index()) != Some(index) {
                    return false;
                }
                previous = next;
                next = link.older;
                listed += 1;
            }
        }
        listed == self.objects.slots().iter().filter(|object| object.link.cell.is_some()).count()
    }
}
