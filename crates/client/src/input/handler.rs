//! From an event to its action, and from an action to what it does.

use doom_engine::game::{CheatRequest, Phase};
use doom_scene::{CameraMode, View};

use super::{Input, PointerRole, Touch};
use crate::Effect;
use crate::campaign::{Campaign, Mode, NextGame, handle_automap_action, handle_playback_command};
use crate::context::Context;
use crate::controls::{Action, Arsenal, RADIANS_PER_PIXEL, Setting};
use crate::menu::Page;
use crate::pause::PauseReason;
use crate::playback::PlaybackCommand;

/// The parts of a client that input acts on.
pub struct InputHandler<'a> {
    /// `None` until the WADs are here.
    pub campaign: Option<&'a mut Campaign>,
    pub context: &'a mut Context,
}

impl InputHandler<'_> {
    /// Carries out an event of the keyboard or the pointer.
    pub fn handle_input(&mut self, input: Input) {
        match input {
            Input::Pressed(key) => {
                if let Some(action) =
                    self.context.settings.current.bindings.action(&key, self.has_free_camera())
                {
                    self.context.uses_touch = false;
                    self.press(key, action);
                }
            }
            Input::Typed(character, key) => {
                if self.context.is_menu_open() || !self.type_cheat(character) {
                    self.handle_input(Input::Pressed(key));
                }
            }
            Input::Released(key) => self.context.input.release(&key),
            Input::MouseMoved(_) | Input::MouseMovedDown(_) if self.is_paused() => {}
            Input::MouseMoved(pixels) => {
                self.context.input.move_mouse(pixels * self.context.settings.current.mouse_speed());
            }
            Input::MouseMovedDown(pixels) => self.look_down(pixels),
            Input::CameraMoved(input) => self.context.camera_input += input,
            Input::Clicked => {
                let was_paused = std::mem::take(&mut self.context.pause[PauseReason::Player]);
                let own_game = self.campaign.as_deref().and_then(Campaign::own_game);
                let is_between_levels = own_game.is_some_and(|game| !matches!(game.phase(), Phase::Level));
                // A drag of the camera begins with a click too, and so does a look at an element.
                let restarts =
                    self.lies_dead() && !self.pointer_role().drags && !self.context.page.is_inspecting;
                if !was_paused && (is_between_levels || restarts) {
                    self.handle_touch(Touch::Tap(Action::Use));
                }
            }
            Input::UsesTouch(uses_touch) => self.context.uses_touch = uses_touch,
            Input::PointerLocked(is_locked) => {
                // It is no interruption when the game itself lets the pointer go, for a free camera or the menu.
                if !is_locked && self.pointer_role().aims {
                    self.context.input.release_all();
                    self.context.pause[PauseReason::Player] = true;
                }
                self.context.is_pointer_locked = is_locked;
            }
            Input::FocusLost => {
                self.context.input.release_all();
                // A demo plays on, since nobody comes to harm in it.
                let is_playing = self.campaign.as_deref().and_then(Campaign::own_game).is_some();
                self.context.pause[PauseReason::Player] |= self.context.page.pauses_on_blur && is_playing;
            }
        }
    }

    /// Carries out an event of the controls on the screen.
    pub fn handle_touch(&mut self, touch: Touch) {
        let key = |action: Action| format!("Touch {}", action.name());
        match touch {
            Touch::Press(action) => {
                self.context.effects.push(Effect::TakeFocus);
                self.press(key(action), action);
            }
            Touch::Release(action) => self.context.input.release(&key(action)),
            Touch::Tap(action) => {
                self.handle_touch(Touch::Press(action));
                self.handle_touch(Touch::Release(action));
            }
            Touch::Stick(_) if self.context.is_menu_open() => {}
            Touch::Stick(stick) => {
                self.context.effects.push(Effect::TakeFocus);
                self.context.input.touch_stick = stick;
                self.context.input.touch_stick_turns = self.pointer_role().drags;
                self.context.pause[PauseReason::Player] = false;
            }
        }
    }

    /// Whether the arrow keys and the right stick move a camera, and not the player.
    pub fn has_free_camera(&self) -> bool {
        match &self.campaign {
            Some(campaign) if campaign.automap.is_open => !campaign.automap.frame.follows_player,
            // A player keeps them, or he could not turn. Only flight is no use without them.
            Some(campaign) if campaign.own_game().is_some() => {
                self.context.camera.mode() == Some(CameraMode::Fly)
            }
            _ => self.context.camera.view() == View::Spectator,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.campaign.as_ref().is_none_or(|campaign| campaign.is_paused(self.context))
    }

    /// Carries out an action whose key has gone down.
    pub fn press(&mut self, key: String, action: Action) {
        let action = if action == Action::Fire && self.lies_dead() { Action::Use } else { action };
        let context = &mut *self.context;
        if let Some(campaign) = &mut self.campaign {
            if handle_shortcut(action, campaign, context) {
                return;
            }
            if action == Action::Pause && matches!(campaign.mode, Mode::Demo(_)) {
                return handle_playback_command(PlaybackCommand::PlayOrPause, campaign, context);
            }
        }
        // The pause key begins the player's pause, and any key ends it.
        context.pause[PauseReason::Player] = action == Action::Pause && !context.pause[PauseReason::Player];
        if self.campaign.as_mut().is_some_and(|campaign| handle_automap_action(action, campaign, context)) {
            return;
        }
        match action {
            Action::Pause => {}
            Action::NextView => context.camera.set_view(view_after(context.camera.view())),
            Action::FitMap => context.camera.fit_map(),
            Action::CentreOnPlayer => context.camera.centre_on_player(),
            Action::NextWeapon | Action::PreviousWeapon => {
                if let Some(game) = self.campaign.as_deref().and_then(Campaign::own_game) {
                    let is_forwards = action == Action::NextWeapon;
                    context.input.weapon = Arsenal::of(game).neighbour(is_forwards);
                }
            }
            _ => context.input.press(key, action),
        }
    }

    /// Tilts the picture in first person, if the player has asked for that.
    fn look_down(&mut self, pixels: f32) {
        let context = &mut *self.context;
        let settings = &context.settings.current;
        let has_map = self.campaign.as_ref().is_some_and(|campaign| campaign.automap.is_open);
        if settings.is_on(Setting::MouseLook) && context.camera.view() == View::First && !has_map {
            let most = context.renderer.lens().most_pitch();
            context.pitch =
                (context.pitch + pixels * settings.mouse_speed() * RADIANS_PER_PIXEL).min(most).max(-most);
        }
    }

    fn pointer_role(&self) -> PointerRole {
        PointerRole::of(self.campaign.as_deref(), self.context)
    }

    /// Whether the player has died and fallen. Until he has, the last shots of his fight must not start the level again.
    fn lies_dead(&self) -> bool {
        let own_game = self.campaign.as_deref().and_then(Campaign::own_game);
        own_game.is_some_and(|game| matches!(game.phase(), Phase::Level) && game.player().has_fallen())
    }

    /// Adds a character to the cheat that is being typed. Returns whether it belongs to one, so that its key must do
    /// nothing else.
    fn type_cheat(&mut self, character: char) -> bool {
        let Some(campaign) = self.campaign.as_mut().filter(|campaign| !campaign.is_in_room()) else {
            return false;
        };
        let Mode::Playing(session) = &mut campaign.mode else { return false };
        let game = &mut session.game;
        let Some(code) = campaign.cheats.press(character, &game.assets().info) else {
            return campaign.cheats.is_typing_code(&game.assets().info);
        };
        match game.cheat(code) {
            Some(CheatRequest::Warp(map)) => campaign.next = Some(NextGame::Warp(map)),
            Some(CheatRequest::Play(song)) => self.context.sounds.choose_song(song, game),
            Some(CheatRequest::RevealMap) => campaign.automap.reveal_more(),
            Some(CheatRequest::Show(text)) => self.context.show_message(text),
            None => {}
        }
        true
    }
}

/// Carries out an action if it stands for a part of the menu, or if the menu or the title swallows it. Returns
/// whether it did.
fn handle_shortcut(action: Action, campaign: &Campaign, context: &mut Context) -> bool {
    match action {
        Action::SaveGame | Action::QuickSave if !campaign.can_save() => {
            context.notices.refuse(Campaign::CANNOT_SAVE);
        }
        Action::QuickSave => {
            if let Some(game) = campaign.own_game() {
                campaign.saves.quick_save(game);
                context.autosaves.note_save();
            }
        }
        Action::QuickLoad => campaign.saves.quick_load(),
        Action::Mute => context.change_settings(&|settings| settings.cycle(Setting::Mute)),
        Action::Minimap => context.change_settings(&|settings| settings.cycle(Setting::Minimap)),
        Action::FullScreen => context.effects.push(Effect::ToggleFullScreen),
        Action::Menu if context.is_menu_open() => context.unpause(),
        _ if context.is_menu_open() => {}
        Action::Menu => context.open_menu(Page::Main),
        Action::Help => context.open_menu(Page::Help),
        Action::SaveGame => context.open_menu(Page::Save),
        Action::LoadGame => context.open_menu(Page::Load),
        Action::Options => context.open_menu(Page::Options),
        Action::NextView => return false,
        _ if campaign.is_on_title() => context.open_menu(Page::Main),
        _ => return false,
    }
    true
}

fn view_after(view: View) -> View {
    View::ALL[(view as usize + 1) % View::ALL.len()]
}
