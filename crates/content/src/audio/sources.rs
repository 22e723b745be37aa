//! Where the sounds of a game come from.

use doom_engine::game::Game;
use doom_engine::sim::Source;

use super::Stereo;
use super::listener::Listener;

/// The gains with which the game's viewer hears a source. `None` when it is out of earshot, or has left the
/// level.
pub fn stereo_of_source(source: Source, game: &Game) -> Option<Stereo> {
    let map = game.map();
    let position = match source {
        Source::Everywhere | Source::Screen => return Some(Stereo::CLOSE),
        Source::Player(player) => return (player == game.viewer()).then_some(Stereo::CLOSE),
        Source::Object(object) => game.world().objects.get(object)?.position,
        Source::Sector(sector) => map.sectors[map.sectors.id(sector.index())?].center(),
        Source::Switch(line) => map.sectors[map.lines[map.lines.id(line.index())?].front_sector].center(),
    };
    let body = game.body();
    Listener { map: map.name, position: body.position, angle: body.angle }.stereo_of(position)
}

/// The source under which a sound takes a channel. All sounds without a position share one, and so cut each
/// other off.
pub fn channel_source(source: Source) -> Source {
    if matches!(source, Source::Screen | Source::Player(_)) { Source::Everywhere } else { source }
}
