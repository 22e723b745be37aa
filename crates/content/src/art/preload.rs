//! Every picture that a level is likely to need, so that none is missing when it first comes into view.

use doom_engine::game::Game;
use doom_engine::info::{Info, StateId, ThingKind, WeaponInfo};
use doom_engine::sim::{Item, SKY_FLAT};
use rustc_hash::FxHashSet;

use super::{Art, sky_of};
use crate::image::PictureId;

/// What appears in the course of any level.
const EFFECTS: [ThingKind; 3] = [ThingKind::PUFF, ThingKind::BLOOD, ThingKind::TELEPORT_FOG];

/// Without repeats.
pub fn pictures_of(game: &Game, art: &Art) -> Vec<PictureId> {
    let (map, world, info) = (game.map(), game.world(), &art.assets.info);
    let mut pictures = vec![PictureId::Sky(sky_of(map.name))];
    let mut surfaces = FxHashSet::default();
    for line in map.lines.iter() {
        for side in [Some(line.front), line.back].into_iter().flatten() {
            let is_masked = [false, line.back.is_some(), false];
            surfaces.extend(
                world.textures[side]
                    .into_iter()
                    .zip(is_masked)
                    .filter_map(|(name, is_masked)| Some((name?, is_masked))),
            );
        }
    }
    for (name, is_masked) in surfaces {
        let flipped = info.switches.iter().filter(|pair| pair.contains(&name)).flatten().copied();
        pictures.extend(art.textures.frames(name).into_iter().chain(flipped).map(if is_masked {
            PictureId::Masked
        } else {
            PictureId::Wall
        }));
    }
    let flats: FxHashSet<_> =
        map.sectors.iter().flat_map(|sector| [sector.floor_flat, sector.ceiling_flat]).collect();
    pictures.extend(
        flats
            .into_iter()
            .filter(|&flat| flat != SKY_FLAT)
            .flat_map(|flat| art.flats.frames(flat))
            .map(PictureId::Flat),
    );

    let held = game
        .player()
        .weapons
        .iter()
        .filter(|(_, is_owned)| **is_owned)
        .map(|(weapon, _)| &info.weapons[weapon]);
    let mut states: Vec<StateId> =
        held.flat_map(|weapon| [weapon.ready_state, weapon.fire_state, weapon.flash_state]).collect();
    let kinds: FxHashSet<_> = world.objects.iter().map(|(_, object)| object.kind).chain(EFFECTS).collect();
    for kind in kinds.into_iter().flat_map(|kind| [kind].into_iter().chain(brought_by(kind).iter().copied()))
    {
        let thing = info.thing(kind);
        states.extend([
            thing.spawn_state,
            thing.see_state,
            thing.missile_state,
            thing.death_state,
            thing.gib_state,
        ]);
        if let Some(weapon) = weapon_of(kind, info) {
            states.extend([weapon.ready_state, weapon.fire_state, weapon.flash_state]);
        }
    }
    let mut seen = FxHashSet::default();
    while let Some(id) = states.pop() {
        if !id.is_null() && seen.insert(id) {
            pictures.push(PictureId::Sprite(info.state(id).sprite, 0));
            states.push(info.state(id).next);
        }
    }
    let mut listed = FxHashSet::default();
    pictures.retain(|&picture| listed.insert(picture));
    pictures
}

/// What a monster throws or drops, and what a weapon fires.
fn brought_by(kind: ThingKind) -> &'static [ThingKind] {
    use ThingKind as Kind;
    match kind {
        Kind::ZOMBIEMAN | Kind::SS => &[Kind::CLIP],
        Kind::SHOTGUNNER => &[Kind::SHOTGUN],
        Kind::CHAINGUNNER => &[Kind::CHAINGUN],
        Kind::IMP => &[Kind::IMP_MISSILE],
        Kind::CACODEMON => &[Kind::CACODEMON_MISSILE],
        Kind::BARON | Kind::KNIGHT => &[Kind::BARON_MISSILE],
        Kind::REVENANT => &[Kind::REVENANT_MISSILE],
        Kind::MANCUBUS => &[Kind::MANCUBUS_MISSILE],
        Kind::ARACHNOTRON => &[Kind::ARACHNOTRON_MISSILE],
        Kind::ARCH_VILE => &[Kind::VILE_FIRE],
        Kind::PAIN_ELEMENTAL => &[Kind::LOST_SOUL],
        Kind::BOSS_BRAIN => &[Kind::CUBE, Kind::SPAWN_FIRE],
        Kind::PLAYER => &[Kind::ROCKET, Kind::PLASMA_BALL, Kind::BFG_BALL, Kind::BFG_SPRAY],
        _ => &[],
    }
}

fn weapon_of(kind: ThingKind, info: &Info) -> Option<&WeaponInfo> {
    match Item::with_sprite(info.state(info.thing(kind).spawn_state).sprite)? {
        (Item::Weapon(weapon), _) => Some(&info.weapons[weapon]),
        _ => None,
    }
}
