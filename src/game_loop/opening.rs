//! Files that the player drops on the game. It goes on until they are known to play.

use std::cell::RefCell;
use std::rc::Rc;

use doom_content::files::{FileSet, Kind};
use doom_engine::game::SaveHeader;
use web_sys::{Element, File};

use super::Runtime;
use super::loading::{Order, Packs, Stock};
use super::source::Source;
use crate::api::{DoomError, Start};
use crate::browser::{DropZone, Task, focus, read_game_file};
use crate::components::menu::Choice;
use crate::signals::GameSignals;

/// The game that the files make. There is none if they were only saves, or were all refused.
type Trial = Result<Option<(Order, Stock)>, DoomError>;

pub struct Opener {
    dropped: Rc<RefCell<Option<Vec<File>>>>,
    trial: Rc<RefCell<Option<Trial>>>,
    task: Option<Task>,
    _zone: DropZone,
}

impl Opener {
    pub fn new(root: &Element) -> Self {
        let dropped = Rc::new(RefCell::new(None));
        let inbox = dropped.clone();
        let zone = DropZone::new(root, move |files| _ = inbox.replace(Some(files)));
        Self { dropped, trial: Rc::default(), task: None, _zone: zone }
    }
}

impl Runtime {
    /// Call it once a frame.
    pub(super) fn open_dropped_files(&mut self) {
        let Some(opener) = &mut self.opener else { return };
        if let Some(files) = opener.dropped.take() {
            let (trial, order, packs) =
                (opener.trial.clone(), self.order.clone().unwrap_or_default(), self.loader.packs());
            let signals = self.signals;
            opener.task = Some(Task::spawn(async move {
                _ = trial.replace(Some(try_out(files, order, packs, signals).await))
            }));
        }
        match opener.trial.take() {
            Some(Ok(Some((order, stock)))) => {
                // The trial asked nobody which rival WAD to play.
                if stock.links.values("choose").next().is_none() {
                    self.loader.keep(order.files.clone(), stock);
                }
                if self.autosaves.has_progress() {
                    self.signals.notify(["The game that you were playing is kept under Load game.".into()]);
                }
                self.load(Some(order));
                focus(&self.elements.root);
            }
            Some(Err(error)) => self.signals.refuse(error),
            Some(Ok(None)) | None => {}
        }
    }
}

/// WADs take the place of the present game's. Patches and demos alone are added to it, and saves imported.
/// Each file is accepted or refused by itself.
async fn try_out(
    dropped: Vec<File>,
    Order { mut files, start }: Order,
    packs: Packs,
    signals: GameSignals,
) -> Trial {
    let (mut iwads, mut added, mut has_wad) = (Vec::new(), Vec::new(), false);
    for (file, is_last) in dropped.iter().zip((0..dropped.len()).rev().map(|left| left == 0)) {
        let Ok(bytes) = read_game_file(file).await.map_err(|refusal| signals.refuse(refusal)) else {
            continue;
        };
        if SaveHeader::begins(&bytes) {
            signals.choose(Choice::Import(file.name(), bytes));
            continue;
        }
        // A text often lies beside its WAD. With nothing else, it is refused.
        if Kind::of(&bytes) == Kind::Text && (!is_last || has_wad || !added.is_empty()) {
            continue;
        }
        let Ok(set) = FileSet::playable(&file.name(), bytes).map_err(|refusal| signals.refuse(refusal))
        else {
            continue;
        };
        has_wad |= set.has_wad();
        let is_only_iwad = !set.iwads.is_empty() && set.pwads.is_empty();
        if is_only_iwad { &mut iwads } else { &mut added }.push(Source::File(file.clone()));
    }
    if iwads.is_empty() && added.is_empty() {
        return Ok(None);
    }
    if has_wad {
        files.added.clear();
        iwads.extend(files.iwad.take());
        files.spare_iwads.splice(..0, iwads);
    }
    files.added.extend(added);
    let order = Order { files, start: Start { skill: start.skill, ..Start::default() } };
    let stock = order.rehearse(packs).await?;
    Ok(Some((order, stock)))
}
