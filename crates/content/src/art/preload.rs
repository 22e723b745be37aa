//! Every picture that a level is likely to need, so that none is missing when it first comes into view.

use doom_engine::game::{Assets, Game, LevelInfo};
use doom_engine::info::{Action, Info, StateId, ThingKind, WeaponAction, WeaponInfo};
use doom_engine::map::{Line, MapName};
use doom_engine::sim::{Compatibility, Item, SKY_FLAT};
use rustc_hash::FxHashSet;

use super::Art;
use crate::image::PictureId;

/// The things that appear in the course of any level.
const EFFECTS: [ThingKind; 3] = [ThingKind::PUFF, ThingKind::BLOOD, ThingKind::TELEPORT_FOG];

/// The sky, textures, flats and sprites of the game's current level, each once.
pub fn pictures_to_preload(game: &Game, art: &Art) -> Vec<PictureId> {
    let mut pictures = vec![PictureId::Sky(art.assets.sky(game.map().name))];
    add_textures(&mut pictures, game, art);
    add_flats(&mut pictures, game, art);
    add_sprites(&mut pictures, game, &art.assets.info);
    if game.world().game.options.rules.level >= Compatibility::Boom {
        add_boom_pictures(&mut pictures, game, art);
    }
    let mut listed = FxHashSet::default();
    pictures.retain(|&picture| listed.insert(picture));
    pictures
}

/// The pictures that `UMAPINFO` names for the screens before and after a map. A text's backdrop may be a flat.
pub fn pictures_around(map: MapName, assets: &Assets) -> impl Iterator<Item = PictureId> {
    let names = assets.map_info.level(map).into_iter().flat_map(LevelInfo::pictures);
    names.flat_map(|name| [PictureId::Graphic(name), PictureId::Flat(name)])
}

/// Adds the walls' textures, with every frame of an animation and both positions of a switch.
fn add_textures(pictures: &mut Vec<PictureId>, game: &Game, art: &Art) {
    let mut textures = FxHashSet::default();
    for line in game.map().lines.iter() {
        for side in [Some(line.front), line.back].into_iter().flatten() {
            // Only the middle texture of a two-sided line can be seen through.
            let is_masked = [false, line.back.is_some(), false];
            for (name, is_masked) in game.world().textures[side].into_iter().zip(is_masked) {
                if let Some(name) = name {
                    textures.insert((name, is_masked));
                }
            }
        }
    }
    for (name, is_masked) in textures {
        let switch = art.assets.info.switches.iter().filter(|pair| pair.contains(&name)).flatten().copied();
        let picture_id = if is_masked { PictureId::Masked } else { PictureId::Wall };
        pictures.extend(switch.chain([name]).flat_map(|name| art.textures.frames(name)).map(picture_id));
    }
}

/// Adds coloured blood, and the skies and the tables that Boom's lines name. A table's name is then no texture's.
fn add_boom_pictures(pictures: &mut Vec<PictureId>, game: &Game, art: &Art) {
    let assets = &art.assets;
    let mut tables = vec!["TRANMAP".into()];
    for line in game.map().lines.iter() {
        let names = game.world().textures[line.front];
        match (line.special, names) {
            (Line::SKY | Line::MIRRORED_SKY, [Some(upper), ..]) => {
                pictures.extend(art.textures.frames(upper).into_iter().map(PictureId::Sky));
            }
            _ if line.may_name_tables() => tables.extend(names.into_iter().flatten()),
            _ => {}
        }
    }
    let blood = assets.info.state(assets.info.thing(ThingKind::BLOOD).spawn_state).sprite;
    let colours = game.world().objects.iter().map(|(_, object)| assets.info.thing(object.kind).blood_color);
    pictures.extend(colours.filter_map(|colour| PictureId::blood(blood, colour)));
    let tables: FxHashSet<_> =
        tables.into_iter().filter(|&name| assets.textures.get(name).is_none()).collect();
    pictures.retain(|picture| !matches!(picture, PictureId::Wall(name) | PictureId::Masked(name) if tables.contains(name)));
    pictures.extend(
        tables.into_iter().filter(|&name| assets.archive.locate(name).is_some()).map(PictureId::Table),
    );
}

fn add_flats(pictures: &mut Vec<PictureId>, game: &Game, art: &Art) {
    let flats: FxHashSet<_> =
        game.map().sectors.iter().flat_map(|sector| [sector.floor_flat, sector.ceiling_flat]).collect();
    for flat in flats {
        if flat != SKY_FLAT {
            pictures.extend(art.flats.frames(flat).into_iter().map(PictureId::Flat));
        }
    }
}

/// Adds the sprites of the level's things, of what those spawn, and of the weapons that the player has or can find.
fn add_sprites(pictures: &mut Vec<PictureId>, game: &Game, info: &Info) {
    let weapon_states = |weapon: &WeaponInfo| [weapon.ready_state, weapon.fire_state, weapon.flash_state];
    let mut pending: Vec<StateId> = Vec::new();
    for (weapon, &is_owned) in &game.player().weapons {
        if is_owned {
            pending.extend(weapon_states(&info.weapons[weapon]));
        }
    }
    let kinds: FxHashSet<_> =
        game.world().objects.iter().map(|(_, object)| object.kind).chain(EFFECTS).collect();
    let with_spawned = |kind| spawned_by(kind).iter().copied().chain([kind]).chain(info.thing(kind).drops);
    for kind in kinds.into_iter().flat_map(with_spawned) {
        let thing = info.thing(kind);
        pending.extend([
            thing.spawn_state,
            thing.see_state,
            thing.missile_state,
            thing.death_state,
            thing.gib_state,
        ]);
        if let Some(weapon) = weapon_given_by(kind, info) {
            pending.extend(weapon_states(weapon));
        }
    }
    let mut seen = FxHashSet::default();
    while let Some(id) = pending.pop() {
        if !id.is_null() && seen.insert(id) {
            pictures.push(PictureId::Sprite(info.state(id).sprite, 0));
            pending.push(info.state(id).next);
            let references = info.state(id).references();
            pending.extend(references.state.and_then(|number| info.state_numbered(number)));
            let spawned = references.thing.and_then(|number| info.thing_numbered(number));
            for kind in fired_by(info.state(id).action).iter().copied().chain(spawned) {
                pending.extend([info.thing(kind).spawn_state, info.thing(kind).death_state]);
            }
        }
    }
}

/// The things that a monster throws.
fn spawned_by(kind: ThingKind) -> &'static [ThingKind] {
    use ThingKind as Kind;
    match kind {
        Kind::IMP => &[Kind::IMP_MISSILE],
        Kind::CACODEMON => &[Kind::CACODEMON_MISSILE],
        Kind::BARON | Kind::KNIGHT => &[Kind::BARON_MISSILE],
        Kind::REVENANT => &[Kind::REVENANT_MISSILE],
        Kind::MANCUBUS => &[Kind::MANCUBUS_MISSILE],
        Kind::ARACHNOTRON => &[Kind::ARACHNOTRON_MISSILE],
        Kind::ARCH_VILE => &[Kind::VILE_FIRE],
        Kind::PAIN_ELEMENTAL => &[Kind::LOST_SOUL],
        Kind::BOSS_BRAIN => &[Kind::CUBE, Kind::SPAWN_FIRE],
        Kind::CYBERDEMON => &[Kind::ROCKET],
        _ => &[],
    }
}

/// The missiles that an action of the player's weapon fires.
fn fired_by(action: Option<Action>) -> &'static [ThingKind] {
    match action {
        Some(Action::Weapon(WeaponAction::FireRocket)) => &[ThingKind::ROCKET],
        Some(Action::Weapon(WeaponAction::FirePlasma)) => &[ThingKind::PLASMA_BALL],
        Some(Action::Weapon(WeaponAction::FireBfg)) => &[ThingKind::BFG_BALL, ThingKind::BFG_SPRAY],
        _ => &[],
    }
}

/// The weapon that picking up this kind of thing gives.
fn weapon_given_by(kind: ThingKind, info: &Info) -> Option<&WeaponInfo> {
    match Item::with_sprite(info.state(info.thing(kind).spawn_state).sprite)? {
        (Item::Weapon(weapon), _) => Some(&info.weapons[weapon]),
        _ => None,
    }
}
