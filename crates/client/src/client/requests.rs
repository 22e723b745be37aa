//! How a client goes from one game to the next, as props, a handle and dropped files ask for them.

use super::{Client, State};
use crate::campaign::{Campaign, restart, start_when_ready};
use crate::loading::{DropEvent, Files, LoadRequest};
use crate::menu::MenuCommand;
use crate::pause::PauseReason;
use crate::room::RoomEntry;
use crate::saves::FileLinks;
use crate::{Command, DoomError, Effect, ErrorKind, Link, Start};

impl Client {
    /// Follows the props that say which game to play.
    pub(super) fn start(&mut self, iwad: String, pwads: Vec<String>, start: Start) {
        let choices = self.context.whole_page.clone().unwrap_or_default().choices;
        let request = LoadRequest { files: Files { choices, ..Files::at_urls(iwad, pwads) }, start };
        match self.state {
            State::Poster => self.loader.set_request(request),
            _ => self.load(request),
        }
    }

    pub(super) fn start_map(&mut self, map: String) {
        let Some(LoadRequest { files, start }) = self.loader.request().cloned() else { return };
        let Start { grid, grid_title, skill, complevel, no_monsters, record, .. } = start;
        let start = Start {
            grid,
            grid_title,
            map: Some(map),
            skill,
            complevel,
            no_monsters,
            record,
            ..Start::default()
        };
        self.load(LoadRequest { files, start });
    }

    pub(super) fn leave_poster(&mut self) {
        if matches!(self.state, State::Poster) {
            self.load_again();
        }
    }

    pub(super) fn restart(&mut self) {
        self.context.save_to_load = None;
        match &mut self.state {
            State::Loaded(campaign) => {
                campaign.wads.downloads.forget_failure();
                restart(campaign, &mut self.context);
                self.start_next_game();
            }
            State::Poster | State::Failed(_) => {
                self.context.bookmark.clear();
                self.load_again();
            }
            State::Loading => {}
        }
    }

    pub(super) fn load_save(&mut self, bytes: Vec<u8>) {
        if let State::Failed(error) = &self.state {
            return self.context.report(ErrorKind::Save, format!("The save was not loaded. {error}"));
        }
        self.context.save_to_load = Some(bytes);
        self.leave_poster();
        self.start_next_game();
    }

    /// Starts the campaign's next game without waiting for a frame, so that the host's next command finds it.
    fn start_next_game(&mut self) {
        if let Some(campaign) = self.state.campaign_mut()
            && let Err(error) = start_when_ready(campaign, &mut self.context)
        {
            self.fail(error);
        }
    }

    /// Goes into a room, or out of one and to the title.
    pub(super) fn change_room(&mut self, entry: Option<RoomEntry>) {
        if let Some(campaign) = self.state.campaign_mut().filter(|campaign| campaign.is_in_room()) {
            campaign.end_game(&mut self.context);
        }
        self.context.room = entry.as_ref().map(RoomEntry::enter);
        self.context.effects.push(Effect::SetRoom(None));
        self.room_entry = entry;
    }

    /// Starts another game.
    pub(super) fn load(&mut self, request: LoadRequest) {
        self.leave_game();
        // A bookmark stands for the first request only. A later one is for another game.
        if self.loader.request().is_some() {
            self.context.bookmark.clear();
        }
        self.context.pause[PauseReason::Player] = false;
        let has_same_files = self.loader.request().is_some_and(|old| old.files == request.files);
        let edited = match self.state.campaign() {
            Some(campaign) if has_same_files => campaign.with_edited_grid(&request.start, &mut self.context),
            _ => None,
        };
        self.loader.set_request(request);
        match edited {
            Some(campaign) => self.state = State::Loaded(Box::new(campaign)),
            None => self.load_again(),
        }
    }

    /// Loads what was last asked for. If a game is bookmarked, that is taken up in its place.
    pub(super) fn load_again(&mut self) {
        self.unload(State::Loading);
        self.context.pause[PauseReason::Player] = false;
        self.loader.start();
    }

    /// Ends the game. Its last snapshot stays as it is, from before the fault, and a second try goes on from there.
    pub(super) fn fail(&mut self, error: DoomError) {
        self.context.autosaves.end_game(None);
        self.unload(State::Failed(error));
    }

    /// Forgets the WADs, and all that came of them.
    fn unload(&mut self, next: State) {
        self.leave_game();
        self.state = next;
        self.has_reported_error = false;
        self.context.renderer.clear();
        self.context.clear_message();
        self.context.sounds.reset();
        self.context.close_menu();
        self.context.effects.push(Effect::SetArt(None));
    }

    fn leave_game(&mut self) {
        self.context.autosaves.end_game(self.state.campaign().and_then(Campaign::own_game));
    }

    pub(super) fn choose_wad(&mut self, name: String) {
        if !self.loader.choose_wad(name.clone()) {
            return;
        }
        // With the choice in the address, a reload does not ask again.
        if self.context.whole_page.is_some() {
            let link = Link::of_files(&FileLinks { choices: vec![name], ..FileLinks::default() });
            self.context.effects.push(Effect::AddToAddress(Box::new(link)));
        }
        self.context.effects.push(Effect::TakeFocus);
    }

    pub(super) fn receive_loaded_files(&mut self) {
        match self.loader.poll() {
            Some(Ok((wads, session))) => {
                let start = self.loader.request().map(|request| request.start.clone()).unwrap_or_default();
                self.state =
                    State::Loaded(Box::new(Campaign::open(wads, session, &start, &mut self.context)));
            }
            Some(Err(error)) => self.fail(error),
            None => {}
        }
    }

    pub(super) fn receive_dropped_files(&mut self) {
        let Some(trial) = &self.drop_trial else { return };
        for event in trial.take_events() {
            match event {
                DropEvent::Refused(cause) => self.context.notices.refuse(cause),
                DropEvent::Save(name, bytes) => {
                    self.handle_command(Command::Menu(MenuCommand::Import(name, bytes)))
                }
                DropEvent::Playable(request, wads) => {
                    self.loader.keep(request.files.clone(), *wads);
                    if self.context.autosaves.has_progress() {
                        self.context
                            .notices
                            .remark("The game that you were playing is kept under Load game.");
                    }
                    self.load(*request);
                    self.context.effects.push(Effect::TakeFocus);
                }
            }
        }
    }
}
