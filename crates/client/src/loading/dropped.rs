//! Files that the player drops on a game. It goes on until they are known to play.

use std::rc::Rc;

use doom_content::files::Kind;
use doom_engine::game::SaveHeader;

use super::parsers::parsers;
use super::{FileReader, Files, LoadRequest, LoadedWads, ParsedFile, Source};
use crate::Start;
use crate::platform::{Inbox, LocalBoxFuture, Task};

/// A file that has been dropped, and not yet read.
pub struct DroppedFile {
    pub name: String,
    /// Its content, or a message that says why there is none.
    pub content: LocalBoxFuture<'static, Result<Vec<u8>, String>>,
}

/// What has come of dropped files.
pub enum DropEvent {
    /// A file, or all of them together, cannot be played.
    Refused(String),
    /// A file with this name and content is a saved game.
    Save(String, Vec<u8>),
    /// The files make this game, which starts.
    Playable(Box<LoadRequest>, Box<LoadedWads>),
}

/// The task that finds out whether dropped files play.
pub struct DropTrial {
    events: Inbox<DropEvent>,
    _task: Task,
}

impl DropTrial {
    /// Begins to try files that are dropped on the `present` game.
    pub fn start(dropped: Vec<DroppedFile>, present: LoadRequest, reader: FileReader) -> Self {
        let events = Inbox::default();
        let (platform, sender) = (reader.platform.clone(), events.clone());
        let work = async move {
            let parsed = parse_all(dropped, &sender).await;
            if parsed.is_empty() {
                return;
            }
            let start =
                Start { skill: present.start.skill, record: present.start.record, ..Start::default() };
            let request = LoadRequest { files: combine(present.files, parsed), start };
            sender.send(match request.try_out(&reader).await {
                Ok(wads) => DropEvent::Playable(Box::new(request), Box::new(wads)),
                Err(error) => DropEvent::Refused(error.to_string()),
            });
        };
        Self { events, _task: Task::spawn(&*platform, work) }
    }

    /// What has come of the files since the last call.
    pub fn take_events(&self) -> Vec<DropEvent> {
        self.events.take()
    }
}

/// The files that can be played. Each is accepted or refused by itself.
async fn parse_all(dropped: Vec<DroppedFile>, events: &Inbox<DropEvent>) -> Vec<ParsedFile> {
    let mut parsed = Vec::new();
    let count = dropped.len();
    for (index, DroppedFile { name, content }) in dropped.into_iter().enumerate() {
        // A text often lies beside its WAD. It is refused only when it is all that there is.
        let is_last_chance = index + 1 == count && parsed.is_empty();
        match content.await {
            Err(cause) => events.send(DropEvent::Refused(cause)),
            Ok(bytes) if SaveHeader::has_magic(&bytes) => events.send(DropEvent::Save(name, bytes)),
            Ok(bytes) if Kind::of(&bytes) == Kind::Text && !is_last_chance => {}
            Ok(bytes) => match parse(name, bytes).await {
                Ok(file) => parsed.push(file),
                Err(cause) => events.send(DropEvent::Refused(cause)),
            },
        }
    }
    parsed
}

async fn parse(name: String, bytes: Vec<u8>) -> Result<ParsedFile, String> {
    let parsers = parsers().await.map_err(|error| format!("{name}: {error}"))?;
    (parsers.parse_file)(name, bytes)
}

/// WADs take the place of the present game's. Patches and demos alone are added to it.
fn combine(mut files: Files, parsed: Vec<ParsedFile>) -> Files {
    let mut spare_iwads = Vec::new();
    if parsed.iter().any(|file| file.set.has_wad()) {
        files.added.clear();
        if let Some(iwad) = files.iwad.take() {
            files.spare_iwads.insert(0, Source::Url(iwad));
        }
    }
    for file in parsed {
        let is_only_iwad = !file.set.iwads.is_empty() && file.set.pwads.is_empty();
        let list = if is_only_iwad { &mut spare_iwads } else { &mut files.added };
        list.push(Source::Parsed(Rc::new(file)));
    }
    spare_iwads.append(&mut files.spare_iwads);
    Files { spare_iwads, ..files }
}
