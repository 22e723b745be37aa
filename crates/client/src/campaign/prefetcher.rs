//! Which pieces of a pack are fetched before they are needed.

use doom_content::art::{pictures_around, pictures_to_preload};
use doom_content::pack::{PieceId, missing_pieces_of_lump, missing_pieces_of_map, missing_pieces_of_picture};
use doom_engine::game::{Game, Setup};
use doom_engine::map::MapName;
use doom_engine::wad::{Archive, LumpName};

use super::Mode;
use crate::context::Context;
use crate::loading::LoadedWads;
use crate::{AfterExit, Prefetch};

/// How the names of the tally's graphics begin.
const TALLY_PREFIXES: [&[u8]; 3] = [b"WI", b"CWILV", b"INTERPIC"];

/// All that decides which pieces are wanted. They are listed again only when this changes.
#[derive(Clone, Copy, PartialEq)]
enum Plan {
    Nothing,
    Everything,
    NextLevel { is_audible: bool, next: Next },
}

/// The level that the player may come to.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    None,
    /// The first map, from the title.
    First,
    After(MapName),
}

impl Plan {
    fn of(mode: &Mode, context: &Context) -> Self {
        let usual = if context.whole_page.is_some() { Prefetch::Everything } else { Prefetch::NextLevel };
        let next = match mode {
            Mode::Title(_) if !context.page.is_inert => Next::First,
            Mode::Playing(session) if context.page.after_exit == AfterExit::Continue => {
                Next::After(session.game.map().name)
            }
            _ => Next::None,
        };
        match context.page.prefetch.unwrap_or(usual) {
            Prefetch::Everything => Self::Everything,
            Prefetch::NextLevel if !context.page.is_still => {
                Self::NextLevel { is_audible: context.sounds.speaker.is_on() && !context.is_muted, next }
            }
            Prefetch::NextLevel | Prefetch::Nothing => Self::Nothing,
        }
    }
}

/// Tells the downloads which pieces are wanted.
#[derive(Default)]
pub struct Prefetcher {
    plan: Option<Plan>,
    /// The next level, until its lumps are here to say which pictures it has.
    unread_level: Option<Setup>,
}

impl Prefetcher {
    /// Starts the next download, if one is due.
    pub fn run(&mut self, mode: &Mode, wads: &LoadedWads, context: &Context) {
        let plan = Plan::of(mode, context);
        if self.plan.replace(plan) != Some(plan) {
            let pieces = self.first_pieces(plan, mode.session().map(|session| &session.game), wads);
            wads.downloads.set_wanted(pieces);
        } else if let Some(setup) = self.unread_level.take_if(|_| wads.downloads.has_wanted()) {
            wads.downloads.set_wanted(pictures_and_song(setup, wads));
        }
        wads.downloads.prefetch();
    }

    fn first_pieces(&mut self, plan: Plan, game: Option<&Game>, wads: &LoadedWads) -> Vec<PieceId> {
        let archive = &wads.assets().archive;
        self.unread_level = None;
        let (is_audible, next) = match plan {
            Plan::Nothing => return Vec::new(),
            Plan::Everything => return all_missing_pieces(archive),
            Plan::NextLevel { is_audible, next } => (is_audible, next),
        };
        let mut pieces = Vec::new();
        let mut add_lump = |lump: LumpName| pieces.extend(missing_pieces_of_lump(archive, lump));
        if is_audible {
            for sound in &wads.assets().info.sounds {
                add_lump(sound.lump);
            }
        }
        if next == Next::First {
            self.unread_level = Some(Setup::alone(
                wads.assets().only_start().unwrap_or(wads.assets().first_map()),
                wads.assets().options(None),
            ));
        } else if let (Next::After(_), Some(game)) = (next, game)
            && let Some(map) = game.next_map()
        {
            self.unread_level = Some(Setup::alone(map, game.world().game.options));
            for &lump in archive.names() {
                if TALLY_PREFIXES.iter().any(|prefix| lump.as_bytes().starts_with(prefix)) {
                    add_lump(lump);
                }
            }
        }
        if let Next::After(map) = next {
            let assets = wads.assets();
            let maps = [map].into_iter().chain(self.unread_level.map(|setup| setup.map));
            for picture in maps.flat_map(|map| pictures_around(map, assets)) {
                pieces.extend(missing_pieces_of_picture(assets, picture));
            }
            if is_audible {
                for song in assets.map_info.songs_of(map) {
                    pieces.extend(missing_pieces_of_lump(archive, song));
                }
            }
        }
        if let Some(setup) = self.unread_level {
            pieces.extend(missing_pieces_of_map(archive, setup.map));
        }
        pieces
    }
}

fn all_missing_pieces(archive: &Archive) -> Vec<PieceId> {
    let mut missing = Vec::new();
    for (file, wad) in archive.files().iter().enumerate() {
        let pieces = wad.pieces().iter().enumerate().filter(|(_, piece)| !piece.has_arrived());
        missing.extend(pieces.map(|(number, _)| (file, number)));
    }
    missing
}

/// The missing pieces of a level whose own lumps are here. A level that cannot start says so when it is reached.
fn pictures_and_song(setup: Setup, wads: &LoadedWads) -> Vec<PieceId> {
    let assets = wads.assets();
    let Ok(game) = Game::new(assets.clone(), setup) else { return Vec::new() };
    let pictures = pictures_to_preload(&game, &wads.art).into_iter();
    let mut pieces: Vec<_> =
        pictures.flat_map(|picture| missing_pieces_of_picture(assets, picture)).collect();
    if let Some(song) = game.music() {
        pieces.extend(missing_pieces_of_lump(&assets.archive, song.lump));
    }
    pieces
}
