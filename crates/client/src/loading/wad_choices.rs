//! Choosing among the WADs of a zip that cannot be played together.

use doom_content::files::{FileSet, Kind, WadChoice};
use doom_engine::map::MapName;
use futures::channel::oneshot;

use super::parsers::parsers;
use crate::DoomError;

/// A function that asks the player, and gives the channel on which the answer comes.
pub type Ask<'a> = &'a dyn Fn(WadChoice) -> oneshot::Receiver<String>;

/// Leaves one WAD of each group of alternatives: the one in `chosen`, the only one with `map`, or the player's choice. With
/// nobody to ask, it is the first. Returns the choices.
pub async fn settle_wad_choices(
    set: &mut FileSet,
    chosen: &[String],
    map: Option<MapName>,
    ask: Option<Ask<'_>>,
) -> Result<Vec<String>, DoomError> {
    let mut choices = Vec::new();
    if set.listing.iter().all(|(_, kind)| *kind != Kind::Zip) {
        return Ok(choices);
    }
    let parsers = parsers().await?;
    for wad_choice in (parsers.wad_choices)(set) {
        let mut names = wad_choice.options.iter().map(|option| &option.name).chain([&wad_choice.zip]);
        let mut choice =
            names.find(|name| chosen.contains(name)).cloned().or_else(|| only_with(&wad_choice, map?));
        if let (None, Some(ask)) = (&choice, ask) {
            choice = ask(wad_choice.clone()).await.ok();
        }
        let choice = choice.unwrap_or_else(|| wad_choice.options[0].name.clone());
        (parsers.choose_wad)(set, &choice);
        choices.push(choice);
    }
    Ok(choices)
}

/// The name of the alternative that has a map, if just one has.
fn only_with(wad_choice: &WadChoice, map: MapName) -> Option<String> {
    let mut having = wad_choice.options.iter().filter(|option| option.maps.contains(&map.to_string()));
    match (having.next(), having.next()) {
        (Some(only), None) => Some(only.name.clone()),
        _ => None,
    }
}
