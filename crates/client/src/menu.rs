//! The menu's pages, and what they ask of the client. Its cursor is the page's own focus, so that is not here.

use doom_engine::game::Fingerprint;
use doom_engine::info::Sound;
use doom_engine::map::MapName;
use doom_engine::sim::Skill;
use doom_engine::sorting::sort_by_key;

use crate::saves::{SaveEntry, SaveKey, SaveKind};

/// The graphics of the menu. Until all have arrived, it is written in the small font.
pub(crate) const MENU_LUMPS: &str = "M_DOOM M_NGAME M_OPTION M_LOADG M_SAVEG M_RDTHIS M_ENDGAM M_EPISOD M_EPI1 \
    M_EPI2 M_EPI3 M_EPI4 M_SKILL M_JKILL M_ROUGH M_HURT M_ULTRA M_NMARE M_OPTTTL M_SKULL1 M_SKULL2 M_THERMM \
    M_THERMO";

/// A page of the menu.
#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Main,
    Episode,
    Skill(MapName),
    Load,
    Save,
    Options,
    Controls,
    Scores,
    Help,
    /// A question, and what a yes does.
    Confirm(String, MenuCommand),
}

/// What the menu is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MenuState {
    #[default]
    Closed,
    Open,
    /// It is open, and waits for the key to give to an action.
    Rebinding,
}

/// Something that the menu asks of the client.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuCommand {
    NewGame(MapName, Skill),
    EndGame,
    /// Closes the menu, and gives the keyboard back to the page.
    Leave,
    ListSaves,
    ListScores,
    /// Saves the game under a name, and perhaps in place of another save.
    Save(String, Option<SaveEntry>),
    Load(SaveKey),
    /// Loads a save that needs other files.
    Open(SaveEntry),
    Export(SaveKey),
    Delete(SaveKey),
    /// Stores a save, from a file's name and content.
    Import(String, Vec<u8>),
    /// Starts the level again, and records.
    Record,
    DiscardRecording,
    ResetControls,
    FullScreen,
    PlaySound(Sound),
}

/// A press of an arrow key or of a gamepad's button in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuStep {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
}

/// All stored saves and recordings, in the order in which the menu lists them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveLists {
    /// The saves of the files that are loaded.
    pub own: Vec<SaveEntry>,
    /// The saves of all other files.
    pub others: Vec<SaveEntry>,
}

impl SaveLists {
    /// `saves` has the newest first. The temporary ones, and the snapshot of the `running` game, go to the end.
    pub(crate) fn new(mut saves: Vec<SaveEntry>, loaded: Fingerprint, running: Option<&SaveKey>) -> Self {
        // A game that was only looked at is not worth a row.
        saves.retain(|save| save.key.kind != SaveKind::New || Some(&save.key) == running);
        sort_by_key(&mut saves, |save| save.key.kind.is_temporary() || Some(&save.key) == running);
        let (own, others) = saves.into_iter().partition(|save| save.key.files == loaded);
        Self { own, others }
    }
}
