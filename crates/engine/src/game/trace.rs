//! A game as text, one record for each tic. `docs/command-line.md` gives the format.

use std::io::{Result, Write};

use super::{Game, Phase};
use crate::info::Info;
use crate::sim::{Event, Object, Player, Score, SectorState, Source};

/// The values that an `O` line lists, in its order.
#[derive(Clone, Copy)]
struct TracedObject {
    serial: u32,
    kind: i32,
    state: i32,
    tics: i32,
    values: [i64; 5],
}

const VALUE_NAMES: [char; 5] = ['x', 'y', 'z', 'a', 'h'];

/// A writer of trace records. It remembers the record before, since each lists only what has changed.
#[derive(Default)]
pub struct Tracer {
    objects: Vec<TracedObject>,
    sectors: Vec<[i32; 4]>,
}

impl Tracer {
    /// Writes the record of the tic that the game has just run.
    pub fn record(&mut self, game: &Game, out: &mut impl Write) -> Result<()> {
        let tic = game.world().game.tic.wrapping_sub(1);
        match game.phase() {
            Phase::Intermission(_) => return writeln!(out, "I {tic}"),
            Phase::Finale(_) => return writeln!(out, "F {tic}"),
            Phase::Level => write_players(tic, game, out)?,
        }
        if game.events().contains(&Event::LevelStart) {
            *self = Self::default();
            writeln!(out, "L {}", game.map().name)?;
        }
        self.write_objects(game, out)?;
        self.write_sectors(&game.world().sectors, out)?;
        write_sounds(game, out)
    }

    fn write_objects(&mut self, game: &Game, out: &mut impl Write) -> Result<()> {
        let mut objects: Vec<TracedObject> = game
            .world()
            .objects
            .iter()
            .map(|(_, object)| TracedObject::new(object, &game.assets().info))
            .collect();
        objects.sort_by_key(|object| object.serial);
        let before = std::mem::replace(&mut self.objects, objects);
        let mut before = before.iter().peekable();
        let mut gone = Vec::new();
        for object in &self.objects {
            gone.extend(std::iter::from_fn(|| before.next_if(|old| old.serial < object.serial)));
            write_object(object, before.next_if(|old| old.serial == object.serial), out)?;
        }
        gone.into_iter().chain(before).try_for_each(|object| writeln!(out, "X {}", object.serial))
    }

    fn write_sectors(&mut self, sectors: &[SectorState], out: &mut impl Write) -> Result<()> {
        let values = |sector: &SectorState| {
            [sector.floor.0, sector.ceiling.0, sector.light.into(), sector.special.into()]
        };
        let before = std::mem::replace(&mut self.sectors, sectors.iter().map(values).collect());
        for (index, now @ [floor, ceiling, light, special]) in self.sectors.iter().enumerate() {
            if before.get(index) != Some(now) {
                writeln!(out, "S {index} {floor} {ceiling} {light} {special}")?;
            }
        }
        Ok(())
    }
}

impl TracedObject {
    fn new(object: &Object, info: &Info) -> Self {
        let Object { serial, kind, state, tics, position, z, angle, health, .. } = *object;
        let values = [position.x.0.into(), position.y.0.into(), z.0.into(), angle.0.into(), health.into()];
        Self { serial, kind: info.thing_number(kind), state: info.state_number(state), tics, values }
    }
}

/// Writes the viewer's line, and one for each player if there are several.
fn write_players(tic: u32, game: &Game, out: &mut impl Write) -> Result<()> {
    let world = game.world();
    write!(out, "T {tic} {}", world.game.random.index())?;
    write_figures(game.player(), game.body(), &game.assets().info, out)?;
    writeln!(out, " {}", world.objects.count())?;
    if world.present_players().count() > 1 {
        for id in world.present_players() {
            let player = &world[id];
            let body = &world[world[id].body];
            write!(out, "P {} {}", id.index(), body.serial)?;
            write_figures(player, body, &game.assets().info, out)?;
            let [first, second, third, fourth] = player.frags;
            writeln!(out, " {first} {second} {third} {fourth}")?;
        }
    }
    Ok(())
}

fn write_figures(player: &Player, body: &Object, info: &Info, out: &mut impl Write) -> Result<()> {
    let Object { position, z, angle, momentum, .. } = body;
    let Score { kills, items, secrets } = player.score;
    write!(out, " {} {} {} {}", position.x.0, position.y.0, z.0, angle.0)?;
    let weapon = [player.weapon as i32, info.state_number(player.weapon_sprites()[0].state)];
    let figures = [momentum.x.0, momentum.y.0, player.eye_z.0, player.health, player.armor].into_iter();
    for figure in figures.chain(weapon).chain(player.ammo.into_values()).chain([kills, items, secrets]) {
        write!(out, " {figure}")?;
    }
    Ok(())
}

fn write_object(now: &TracedObject, before: Option<&TracedObject>, out: &mut impl Write) -> Result<()> {
    if before.is_some_and(|old| (old.state, old.values) == (now.state, now.values)) {
        return Ok(());
    }
    write!(out, "O {}", now.serial)?;
    if before.is_none() {
        write!(out, " k={}", now.kind)?;
    }
    if before.is_none_or(|old| old.state != now.state) {
        write!(out, " s={} t={}", now.state, now.tics)?;
    }
    for (index, (name, value)) in VALUE_NAMES.into_iter().zip(now.values).enumerate() {
        if before.is_none_or(|old| old.values[index] != value) {
            write!(out, " {name}={value}")?;
        }
    }
    writeln!(out)
}

fn write_sounds(game: &Game, out: &mut impl Write) -> Result<()> {
    let info = &game.assets().info;
    let heard = game.events().iter().filter_map(|event| match *event {
        Event::Sound(_, Source::Player(player)) if player != game.viewer() => None,
        Event::Sound(sound, _) => Some(match info.sound(sound).name {
            "" => info.sound_number(sound).to_string(),
            name => name.into(),
        }),
        _ => None,
    });
    let mut names: Vec<String> = heard.collect();
    names.sort_unstable();
    if names.is_empty() { Ok(()) } else { writeln!(out, "A {}", names.join(" ")) }
}
