//! The state machine itself.

use doom_engine::game::Game;

use crate::campaign::{Campaign, handle_menu_command, handle_playback_command, handle_recording_command};
use crate::context::Context;
use crate::controls::Setting;
use crate::input::{GamepadHandler, InputHandler, Pad};
use crate::loading::{DropEvent, DropTrial, DroppedFile, Files, LoadRequest, Loader};
use crate::menu::{MenuCommand, MenuState};
use crate::pause::PauseReason;
use crate::platform::Mix;
use crate::saves::FileLinks;
use crate::{Command, DoomError, Effect, Input, Link, PageState, Presentation, Services, Start};

/// After a longer stall the game goes on from where it was, and does not race to catch up.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// How far the client has come with what it was asked for.
pub enum State {
    /// The files are on their way, or none have been asked for yet.
    Loading,
    /// The WADs are here. The campaign's mode says whether the title, a game or a demo is on.
    Loaded(Box<Campaign>),
    Failed(DoomError),
}

impl State {
    pub fn campaign(&self) -> Option<&Campaign> {
        if let Self::Loaded(campaign) = self { Some(campaign) } else { None }
    }

    fn campaign_mut(&mut self) -> Option<&mut Campaign> {
        if let Self::Loaded(campaign) = self { Some(campaign) } else { None }
    }

    /// Why nothing can go on. After a download has failed the game is kept, and a second try goes on with it.
    pub fn error(&self) -> Option<DoomError> {
        match self {
            Self::Loading => None,
            Self::Loaded(campaign) => campaign.wads.downloads.failure().map(DoomError::of_piece),
            Self::Failed(error) => Some(error.clone()),
        }
    }
}

/// One instance of the game, with all that surrounds it.
pub struct Client {
    state: State,
    context: Context,
    loader: Loader,
    /// The check of the files that were dropped last.
    drop_trial: Option<DropTrial>,
    gamepad: GamepadHandler,
    last_frame_ms: Option<f64>,
    has_reported_error: bool,
    had_controls: bool,
}

impl Client {
    /// A client that waits for [`Command::Start`].
    pub fn new(services: Services) -> Self {
        let context = Context::new(services);
        Self {
            state: State::Loading,
            loader: Loader::new(context.reader.clone()),
            context,
            drop_trial: None,
            gamepad: GamepadHandler::default(),
            last_frame_ms: None,
            has_reported_error: false,
            had_controls: false,
        }
    }

    /// The game that is on, a demo's included.
    pub fn game(&self) -> Option<&Game> {
        self.state.campaign()?.game()
    }

    /// How things stand, for the page to show.
    pub fn presentation(&self) -> Presentation<'_> {
        Presentation::new(&self.state, &self.loader, &self.context)
    }

    /// What has happened since the last call, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    /// Notes how the page stands.
    pub fn set_page(&mut self, page: PageState) {
        self.context.page = page;
        self.context.camera.reduces_motion = page.prefers_reduced_motion;
        self.context.camera.is_still = page.is_still;
        self.context.pause[PauseReason::Menu] = page.menu != MenuState::Closed;
    }

    /// Runs one frame: the input, what tasks have brought, the tics that are due, the picture and the sound.
    pub fn frame(&mut self, now_ms: f64, inputs: Vec<Input>, pad: Pad) {
        let elapsed_ms = now_ms - self.last_frame_ms.replace(now_ms).unwrap_or(now_ms);
        let seconds = (elapsed_ms as f32 / 1000.0).clamp(0.0, LONGEST_FRAME_SECONDS);
        self.handle_inputs(inputs, pad, seconds);
        self.receive_dropped_files();
        self.receive_loaded_files();
        if let Some(campaign) = self.state.campaign_mut()
            && let Err(error) = campaign.frame(seconds, &mut self.context)
        {
            self.fail(error);
        }
        self.report_error();
        self.run_autosaves();
        self.release_lost_controls();
        self.play_sound();
    }

    /// Carries out what a component or a host asks.
    pub fn handle_command(&mut self, command: Command) {
        let context = &mut self.context;
        match command {
            Command::Start { iwad, pwads, start } => {
                let choices = context.whole_page.clone().unwrap_or_default().choices;
                self.load(LoadRequest { files: Files { choices, ..Files::at_urls(iwad, pwads) }, start });
            }
            Command::StartMap(map) => {
                if let Some(LoadRequest { files, start }) = self.loader.request().cloned() {
                    let Start { grid, skill, no_monsters, .. } = start;
                    let start = Start { grid, map: Some(map), skill, no_monsters, ..Start::default() };
                    self.load(LoadRequest { files, start });
                }
            }
            Command::Retry => {
                context.effects.push(Effect::TakeFocus);
                match self.state.campaign() {
                    Some(campaign) if campaign.game().is_some() => campaign.wads.downloads.forget_failure(),
                    _ => self.load_again(),
                }
            }
            Command::Reload if context.whole_page.is_some() => context.effects.push(Effect::ReloadPage),
            Command::Reload => {
                context.effects.push(Effect::TakeFocus);
                self.loader.forget_files();
                self.load_again();
            }
            Command::ChooseWad(name) => self.choose_wad(name),
            Command::SetSettings(changed) => {
                context.change_settings(&|settings| settings.clone_from(&changed))
            }
            Command::ReadSettings => context.change_settings(&|_| {}),
            Command::SetPaused(is_paused) => context.pause[PauseReason::Host] = is_paused,
            Command::SetMuted(is_muted) => context.is_muted = is_muted,
            Command::SetView(view) => context.camera.set_view(view),
            Command::SetCameraMode(mode) => context.camera.set_mode(mode),
            Command::SetCameraPose(pose) => context.camera.set_pose(pose),
            Command::Resume => context.resume(),
            Command::MoveCamera(input) => context.camera_input += input,
            Command::FitMap => context.camera.fit_map(),
            Command::CentreOnPlayer => context.camera.centre_on_player(),
            Command::Refuse(cause) => context.notices.refuse(cause),
            Command::DismissNotices => context.notices.dismiss(),
            Command::Touch(touch) => {
                InputHandler { campaign: self.state.campaign_mut(), context }.handle_touch(touch);
            }
            Command::Playback(command) => {
                if let Some(campaign) = self.state.campaign_mut() {
                    handle_playback_command(command, campaign, context);
                }
            }
            Command::Recording(command) => {
                handle_recording_command(command, self.state.campaign_mut(), context)
            }
            Command::Menu(command) => {
                if let Some(campaign) = self.state.campaign_mut() {
                    handle_menu_command(command, campaign, context);
                }
            }
        }
    }

    /// Takes files that the player has dropped. The game goes on until they are known to play.
    pub fn open_files(&mut self, files: Vec<DroppedFile>) {
        let present = self.loader.request().cloned().unwrap_or_default();
        self.drop_trial = Some(DropTrial::start(files, present, self.context.reader.clone()));
    }

    /// Stores the game, for a page that is hidden or closed and may never run again.
    pub fn leave_page(&mut self) {
        let game = self.state.campaign().and_then(Campaign::own_game);
        self.context.autosaves.leave_page(game);
    }

    /// Whether closing the page now would lose play, because the browser does not store it.
    pub fn would_lose_progress(&self) -> bool {
        self.context.autosaves.is_at_risk()
    }

    fn handle_inputs(&mut self, inputs: Vec<Input>, pad: Pad, seconds: f32) {
        let mut handler = InputHandler { campaign: self.state.campaign_mut(), context: &mut self.context };
        for input in inputs {
            handler.handle_input(input);
        }
        self.gamepad.handle(pad, seconds, &mut handler);
        self.context.camera_input += self.context.input.camera_input(seconds);
    }

    /// Starts another game.
    fn load(&mut self, request: LoadRequest) {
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
    fn load_again(&mut self) {
        self.unload(State::Loading);
        self.context.pause[PauseReason::Player] = false;
        self.loader.start();
    }

    /// Ends the game. Its last snapshot stays as it is, from before the fault, and a second try goes on from there.
    fn fail(&mut self, error: DoomError) {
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

    fn choose_wad(&mut self, name: String) {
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

    fn receive_loaded_files(&mut self) {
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

    fn receive_dropped_files(&mut self) {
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

    /// Tells the host of an error, once.
    fn report_error(&mut self) {
        let error = self.state.error();
        let had_reported = std::mem::replace(&mut self.has_reported_error, error.is_some());
        if let Some(error) = error
            && !had_reported
        {
            self.context.close_menu();
            self.context.effects.push(Effect::Error(error));
        }
    }

    fn run_autosaves(&mut self) {
        let Some(campaign) = self.state.campaign() else { return };
        let is_stopped = campaign.is_paused(&self.context) || self.has_reported_error;
        let Context { autosaves, bookmark, notices, .. } = &mut self.context;
        autosaves.frame(campaign.own_game(), is_stopped, bookmark, notices);
    }

    /// Lets go of all controls when those on the screen go away: a button that is gone never tells of its release.
    fn release_lost_controls(&mut self) {
        let has_controls = self.state.campaign().is_some_and(|campaign| campaign.has_controls(&self.context));
        if self.had_controls && !has_controls {
            self.context.input.release_all();
        }
        self.had_controls = has_controls && self.context.uses_touch;
    }

    fn play_sound(&mut self) {
        let context = &mut self.context;
        let settings = &context.settings.current;
        let is_muted = context.is_muted || settings.is_on(Setting::Mute);
        let volume = |setting| if is_muted { 0.0 } else { settings.fraction(setting) };
        // Behind the menu the music goes on, for its volume to be set by ear.
        let is_interrupted = context.pause[PauseReason::Player] && !context.is_menu_open();
        let mix = Mix {
            effects: volume(Setting::EffectsVolume),
            music: volume(Setting::MusicVolume),
            is_music_paused: context.pause[PauseReason::Host] || is_interrupted,
        };
        context.sounds.speaker.set_mix(mix);
        context.notices.remark_all(context.sounds.speaker.take_notices());
        if let Some(campaign) = self.state.campaign()
            && context.sounds.speaker.is_on()
            && mix.music > 0.0
        {
            campaign.play_song(context);
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.leave_page();
    }
}
