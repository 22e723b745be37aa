//! Loads one game at a time, between frames.

use doom_content::files::WadChoice;
use doom_engine::map::MapName;
use futures::channel::oneshot;

use super::first_session::first_session;
use super::parsers::parsers;
use super::{FileReader, Files, LoadedWads};
use crate::platform::{Inbox, Task};
use crate::session::Session;
use crate::{DoomError, Screen, Start};

/// A game to start: its files, and what to play on them.
#[derive(Clone, Default)]
pub struct LoadRequest {
    pub files: Files,
    pub start: Start,
}

impl LoadRequest {
    /// Finds out whether the game would start, and disturbs none that is running.
    pub async fn try_out(&self, reader: &FileReader) -> Result<LoadedWads, DoomError> {
        let wads = LoadedWads::load_for_map(&self.files, self.map(), reader, &|_, _| {}, None).await?;
        first_session(&wads, self.start.clone(), &*reader.platform, &|_, _| {}).await?;
        Ok(wads)
    }

    fn map(&self) -> Option<MapName> {
        self.start.map.as_ref()?.parse().ok()
    }
}

/// The WADs, and the game to begin with if there is one.
type Outcome = Result<(LoadedWads, Option<Session>), DoomError>;

/// What a loading task tells.
enum LoadEvent {
    /// A file's name, and how many percent of it have arrived.
    Progress(String, Option<u8>),
    /// The files wait for the player to choose among these.
    Question(WadChoice, oneshot::Sender<String>),
    /// The files are here, whether or not the game will start on them.
    Merged(Box<LoadedWads>),
    Done(Box<Outcome>),
}

/// The game that was last asked for, and how far it has been loaded.
pub struct Loader {
    reader: FileReader,
    request: Option<LoadRequest>,
    task: Option<(Task, Inbox<LoadEvent>)>,
    screen: Screen,
    answer: Option<oneshot::Sender<String>>,
    /// The WADs of the last game, which the next most likely uses too.
    cache: Option<(Files, LoadedWads)>,
}

impl Loader {
    pub fn new(reader: FileReader) -> Self {
        Self { reader, request: None, task: None, screen: Screen::default(), answer: None, cache: None }
    }

    /// What was last asked for.
    pub fn request(&self) -> Option<&LoadRequest> {
        self.request.as_ref()
    }

    /// Says what [`Loader::start`] is to load, and gives up whatever was being loaded.
    pub fn set_request(&mut self, request: LoadRequest) {
        // Files that have just arrived still go into the cache, which knows them by the old request.
        self.poll();
        self.task = None;
        self.request = Some(request);
    }

    /// What to show while it loads.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// Begins to load the request.
    pub fn start(&mut self) {
        let Some(request) = self.request.clone() else { return };
        self.cache.take_if(|(files, _)| *files != request.files);
        let cached = self.cache.as_ref().map(|(_, wads)| wads.clone());
        let inbox = Inbox::default();
        let (reader, events) = (self.reader.clone(), inbox.clone());
        let work = async move {
            let outcome = load(request, cached, &reader, &events).await;
            events.send(LoadEvent::Done(Box::new(outcome)));
        };
        self.task = Some((Task::spawn(&*self.reader.platform, work), inbox));
        self.screen = Screen::default();
        self.answer = None;
    }

    /// Follows the task, and returns its outcome once.
    pub fn poll(&mut self) -> Option<Outcome> {
        let (_, inbox) = self.task.as_ref()?;
        for event in inbox.take() {
            match event {
                LoadEvent::Progress(name, percent) => {
                    self.screen = Screen::Loading { what: format!("Loading {name}"), percent };
                }
                LoadEvent::Question(wad_choice, answer) => {
                    self.screen = Screen::Choose(wad_choice);
                    self.answer = Some(answer);
                }
                LoadEvent::Merged(wads) => {
                    self.cache = self.request.as_ref().map(|request| (request.files.clone(), *wads));
                }
                LoadEvent::Done(outcome) => return Some(*outcome),
            }
        }
        None
    }

    /// Answers the question which alternative WAD to play. Returns whether it was being asked.
    pub fn choose_wad(&mut self, name: String) -> bool {
        let Some(answer) = self.answer.take() else { return false };
        self.screen = Screen::default();
        answer.send(name).is_ok()
    }

    /// Has the next start fetch its files afresh.
    pub fn forget_files(&mut self) {
        self.cache = None;
    }

    /// Has the next start with these files find them loaded, as [`LoadRequest::try_out`] left them.
    pub fn keep(&mut self, files: Files, wads: LoadedWads) {
        // Where there were alternative WADs, nobody was asked which to play.
        if wads.links.choices.is_empty() {
            self.task = None;
            self.cache = Some((files, wads));
        }
    }
}

async fn load(
    request: LoadRequest,
    cached: Option<LoadedWads>,
    reader: &FileReader,
    events: &Inbox<LoadEvent>,
) -> Outcome {
    let on_progress = |name: &str, percent| events.send(LoadEvent::Progress(name.into(), percent));
    let ask = |wad_choice| {
        let (sender, receiver) = oneshot::channel();
        events.send(LoadEvent::Question(wad_choice, sender));
        receiver
    };
    let mut wads = match cached {
        Some(wads) => wads,
        None => {
            LoadedWads::load_for_map(&request.files, request.map(), reader, &on_progress, Some(&ask)).await?
        }
    };
    wads.downloads.forget_failure();
    events.send(LoadEvent::Merged(Box::new(wads.clone())));
    if let Some(text) = &request.start.grid {
        wads = (parsers().await?.with_grid)(&wads, text, request.start.grid_title.as_deref())?;
    }
    let session = first_session(&wads, request.start, &*reader.platform, &on_progress).await?;
    Ok((wads, session))
}
