//! The state machine itself.

mod requests;
mod state;

use doom_engine::game::Game;

pub use self::state::State;
use crate::campaign::room::handle_room_command;
use crate::campaign::{
    Campaign, handle_menu_command, handle_playback_command, handle_recording_command, save_for_host,
};
use crate::context::Context;
use crate::controls::Setting;
use crate::host_input::HostControls;
use crate::input::{GamepadHandler, InputHandler, Pad, PointerRole};
use crate::inserts::place_inserts;
use crate::loading::{DropTrial, DroppedFile, Loader};
use crate::menu::MenuState;
use crate::pause::PauseReason;
use crate::platform::Mix;
use crate::room::RoomEntry;
use crate::{Command, Effect, Input, PageState, Presentation, Services};

/// After a longer stall the game goes on from where it was, and does not race to catch up.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// One instance of the game, with all that surrounds it.
pub struct Client {
    state: State,
    context: Context,
    loader: Loader,
    /// The check of the files that were dropped last.
    drop_trial: Option<DropTrial>,
    room_entry: Option<RoomEntry>,
    gamepad: GamepadHandler,
    host_controls: HostControls,
    last_frame_ms: Option<f64>,
    has_reported_error: bool,
    had_controls: bool,
}

impl Client {
    /// A client that waits for [`Command::Start`].
    pub fn new(services: Services) -> Self {
        let state = if services.shows_poster { State::Poster } else { State::Loading };
        let context = Context::new(services);
        Self {
            state,
            loader: Loader::new(context.reader.clone()),
            context,
            drop_trial: None,
            room_entry: None,
            gamepad: GamepadHandler::default(),
            host_controls: HostControls::default(),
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
        // Nobody could stop the orbit of a game that takes no input.
        self.context.camera.is_still = page.is_still || (page.is_inert && page.prefers_reduced_motion);
        self.context.pause[PauseReason::Menu] = page.menu != MenuState::Closed;
        self.context.autosaves.is_off = page.forbids_autosaves || page.is_inert;
    }

    /// Runs one frame: the input, what tasks have brought, the tics that are due, the picture and the sound.
    pub fn frame(&mut self, now_ms: f64, inputs: Vec<Input>, pad: Pad) {
        let elapsed_ms = now_ms - self.last_frame_ms.replace(now_ms).unwrap_or(now_ms);
        let seconds = (elapsed_ms as f32 / 1000.0).clamp(0.0, LONGEST_FRAME_SECONDS);
        self.handle_inputs(inputs, pad, seconds);
        self.receive_dropped_files();
        self.receive_loaded_files();
        if let Some(mut room) = self.context.room.take() {
            room.frame(self.state.campaign_mut(), now_ms, &mut self.context);
            self.context.room = Some(room);
        }
        if let Some(campaign) = self.state.campaign_mut()
            && let Err(error) = campaign.frame(seconds, &mut self.context)
        {
            self.fail(error);
        }
        self.place_inserts();
        self.report_error();
        self.run_autosaves();
        self.release_lost_controls();
        self.play_sound();
    }

    /// Carries out what a component or a host asks.
    pub fn handle_command(&mut self, command: Command) {
        let context = &mut self.context;
        match command {
            Command::Start { iwad, pwads, start } => self.start(iwad, pwads, start),
            Command::StartMap(map) => self.start_map(map),
            Command::LeavePoster => self.leave_poster(),
            Command::Restart => self.restart(),
            Command::Save => save_for_host(self.state.campaign(), context),
            Command::Load(bytes) => self.load_save(bytes),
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
            Command::SetLook(look) => context.effects.push(Effect::SetLook(look)),
            Command::SetCameraMode(mode) => context.camera.set_mode(mode),
            Command::SetCameraPose(pose) => context.camera.set_pose(pose),
            Command::Resume => context.resume(),
            Command::LockPointer => self.lock_pointer(),
            Command::MoveCamera(input) => context.camera_input += input,
            Command::FitMap => context.camera.fit_map(),
            Command::CentreOnPlayer => context.camera.centre_on_player(),
            Command::Refuse(cause) => context.notices.refuse(cause),
            Command::Report(kind, cause) => context.report(kind, cause),
            Command::SetInsert(id, spec) => context.inserts.set(id, spec),
            Command::Input(input) => self.host_controls.queue.push(input),
            Command::DismissNotices => context.notices.dismiss(),
            Command::Touch(touch) => {
                InputHandler { campaign: self.state.campaign_mut(), context }.handle_touch(touch);
            }
            Command::EnterRoom(entry) => self.change_room(Some(entry)),
            Command::ExitRoom(entry) if self.room_entry.as_ref() == Some(&entry) => self.change_room(None),
            Command::ExitRoom(_) => {}
            Command::Room(command) => handle_room_command(command, self.state.campaign_mut(), context),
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
        self.place_inserts();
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
            handler.handle_input(match input {
                Input::Typed(_, key) if handler.context.page.forbids_cheats => Input::Pressed(key),
                input => input,
            });
        }
        self.gamepad.handle(pad, seconds, &mut handler);
        self.host_controls.handle(&mut handler);
        // Nobody could end the pause or close the menu of a game that takes no input.
        let is_interrupted = self.context.pause[PauseReason::Player] || self.context.is_menu_open();
        if self.context.page.is_inert && is_interrupted {
            self.context.unpause();
        }
        self.context.camera_input += self.context.input.camera_input(seconds);
    }

    /// Resumes, and locks the pointer for a game that the player steers or that is still on its way. A browser allows
    /// that only just after a click, so it cannot wait for the files.
    fn lock_pointer(&mut self) {
        self.context.resume();
        let will_aim = match &self.state {
            State::Loading => self.loader.request().is_some_and(|request| request.start.demo.is_none()),
            state => PointerRole::of(state.campaign(), &self.context).aims,
        };
        if will_aim && !self.context.page.is_inert {
            self.context.effects.push(Effect::LockPointer);
        }
    }

    fn place_inserts(&mut self) {
        if let Some(campaign) = self.state.campaign() {
            place_inserts(campaign, &mut self.context);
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
