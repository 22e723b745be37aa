//! What the client tells the page, once.

use std::sync::Arc;

use doom_content::art::Art;
use doom_engine::game::Scores;
use doom_engine::sim::Event;
use doom_scene::{FullScreenImage, InsertRequest, Look, MapPaths};

use crate::controls::Settings;
use crate::inserts::InsertId;
use crate::menu::{MenuStep, Page, SaveLists};
use crate::room::RoomView;
use crate::session::Session;
use crate::{DoomError, LevelResult, Link, Melt, Pickup};

/// Something that has happened, or that the page is to do.
pub enum Effect {
    /// A set of WADs is here, with these pictures; or with `None`, it is gone.
    SetArt(Option<Arc<Art>>),
    /// Another game has begun. This link has its files and its options.
    SetLink(Box<Link>),
    /// The settings have been read or changed.
    SetSettings(Settings),
    SetLook(Look),
    /// Another picture covers the level: the title, a tally or a story.
    SetImage(Option<FullScreenImage>),
    /// A melt between two screens begins or ends.
    SetMelt(Option<Melt>),
    /// The automap has other lines. The text is the level's title.
    SetMapPaths(MapPaths, String),
    /// The menu's lists of saves have been read.
    SetSaves(SaveLists),
    /// The menu's table of high scores has been read.
    SetScores(Scores),
    /// One of the host's components has this place in the level, or none.
    PlaceInsert(InsertId, Option<InsertRequest>),
    /// The game's room stands like this; or with `None`, the game is in none.
    SetRoom(Option<Arc<RoomView>>),

    OpenMenu(Page),
    CloseMenu,
    /// A gamepad works the menu.
    SteerMenu(MenuStep),
    /// A gamepad's button is the key that the menu waits for.
    Rebind(String),
    /// The game is to get the keyboard.
    TakeFocus,
    /// The page is to get the keyboard back.
    ReleaseFocus,
    LockPointer,
    ToggleFullScreen,
    ReloadPage,
    /// The page is to be opened anew with this link.
    OpenLink(Box<Link>),
    /// The page's address is to have these parameters too.
    AddToAddress(Box<Link>),

    /// A level with this name has begun.
    LevelStart(String),
    LevelEnd(LevelResult),
    Death,
    Pickup(Pickup),
    DemoEnd,
    /// The host or the player has made this save.
    Saved(Vec<u8>),
    /// A saved game has taken over.
    Loaded,
    Restarted,
    /// The player has used one of the host's components.
    InsertUsed(InsertId),
    /// The player has shot one of the host's components.
    InsertShot(InsertId),
    /// Something has failed.
    Error(DoomError),
}

impl Effect {
    /// What a host is told about the latest tic.
    pub(crate) fn of_tic(session: &Session) -> impl Iterator<Item = Self> {
        let game = &session.game;
        let events = game.events();
        events.iter().enumerate().filter_map(move |(index, &event)| match event {
            Event::LevelStart => Some(Self::LevelStart(game.map().name.to_string())),
            Event::LevelEnd => Some(Self::LevelEnd(LevelResult::of(session))),
            Event::Death(player) if player == game.viewer() => Some(Self::Death),
            Event::Pickup(player, item) if player == game.viewer() => {
                // An item's message is the event after it.
                let message = match events.get(index + 1) {
                    Some(Event::Message(_, mnemonic)) => game.assets().info.strings.get(mnemonic),
                    _ => None,
                };
                Some(Self::Pickup(Pickup::of(item, message.unwrap_or_default())))
            }
            _ => None,
        })
    }
}
