//! Where the sounds of a game come from.

use doom_engine::game::Game;
use doom_engine::sim::Source;

use super::{Listener, Stereo};

/// `None` when the viewer cannot hear the source, or it has left the level.
pub fn hear(source: Source, game: &Game) -> Option<Stereo> {
    let (map, body) = (game.map(), game.body());
    let place = match source {
        Source::Everywhere | Source::Screen => return Some(Stereo::CLOSE),
        Source::Player(player) => return (player == game.viewer()).then_some(Stereo::CLOSE),
        Source::Object(object) => game.world().objects.get(object)?.position,
        Source::Sector(sector) => map.sectors[map.sectors.id(sector.index())?].center(),
        Source::Switch(line) => map.sectors[map.lines[map.lines.id(line.index())?].front_sector].center(),
    };
    Listener { map: map.name, position: body.position, angle: body.angle }.hear(place)
}

/// All sounds without a place share one source, and so cut each other off.
pub fn shared_source(source: Source) -> Source {
    if matches!(source, Source::Screen | Source::Player(_)) { Source::Everywhere } else { source }
}
