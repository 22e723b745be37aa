//! A tab with a client in it, and a player who uses it.

use std::future::ready;
use std::rc::Rc;

use doom_client::controls::Settings;
use doom_client::input::Pad;
use doom_client::loading::{DroppedFile, PlainUrls};
use doom_client::menu::{MenuCommand, MenuState, Page as MenuPage};
use doom_client::saves::SaveEntry;
use doom_client::{
    Client, Command, Effect, ErrorKind, GameState, Input, LevelResult, PageState, Services, Start, WholePage,
};
use doom_engine::game::Game;
use doom_engine::math::Point;

use super::device::{Page, TabMemory};
use super::output::{NullRenderer, NullSpeaker};
use super::{Device, IWAD, on_map};

/// A little more than a tic, so that each frame has one.
const FRAME_MS: f64 = 28.6;

/// A client, with what its page would hold.
pub struct Tab {
    pub client: Client,
    pub renderer: Rc<NullRenderer>,
    pub speaker: Rc<NullSpeaker>,
    pub page: PageState,
    pub pad: Pad,
    pub settings: Settings,
    /// The open page of the menu.
    pub menu: Option<MenuPage>,
    /// The effects so far, apart from those about the menu and the settings.
    pub effects: Vec<Effect>,
    device: Rc<Device>,
    memory: Rc<TabMemory>,
    inputs: Vec<Input>,
}

impl Tab {
    /// A new tab whose whole page is a game that has not been started.
    pub fn blank(device: &Rc<Device>) -> Self {
        Self::new(device, Rc::default(), Some(WholePage::default()), false)
    }

    /// A new tab with a game in a host's page, which has not been started.
    pub fn embedded(device: &Rc<Device>) -> Self {
        Self::new(device, Rc::default(), None, false)
    }

    /// A new tab with a poster in a host's page, whose props have not been given.
    pub fn behind_poster(device: &Rc<Device>) -> Self {
        Self::new(device, Rc::default(), None, true)
    }

    /// A new tab that has opened a link to the small game.
    pub fn open(device: &Rc<Device>, start: Start) -> Self {
        let mut tab = Self::blank(device);
        tab.start(&[], start);
        tab
    }

    /// A new tab that plays the first map.
    pub fn playing(device: &Rc<Device>) -> Self {
        let tab = Self::open(device, on_map("MAP01"));
        assert_eq!(tab.state(), GameState::Playing);
        tab
    }

    /// A new tab with a game in a host's page. `set_props` sets those that do not say which game it is.
    pub fn hosting(device: &Rc<Device>, start: Start, set_props: impl Fn(&mut PageState)) -> Self {
        let mut tab = Self::embedded(device);
        set_props(&mut tab.page);
        tab.start(&[], start);
        tab
    }

    /// The tab after a reload of a link that starts the first map.
    pub fn reloaded(self) -> Self {
        let (device, memory) = (self.device.clone(), self.memory.clone());
        drop(self);
        let mut tab = Self::new(&device, memory, Some(WholePage::default()), false);
        tab.start(&[], on_map("MAP01"));
        tab
    }

    fn new(
        device: &Rc<Device>,
        memory: Rc<TabMemory>,
        whole_page: Option<WholePage>,
        shows_poster: bool,
    ) -> Self {
        let renderer = Rc::new(NullRenderer::default());
        let speaker = Rc::new(NullSpeaker::default());
        let client = Client::new(Services {
            platform: Rc::new(Page::new(device.clone(), memory.clone())),
            renderer: renderer.clone(),
            speaker: speaker.clone(),
            files: Rc::new(PlainUrls),
            storage_name: "test".into(),
            whole_page,
            uses_touch: false,
            shows_poster,
        });
        Self {
            client,
            renderer,
            speaker,
            page: PageState { has_panel: true, pauses_on_blur: true, ..PageState::default() },
            pad: Pad::default(),
            settings: Settings::default(),
            menu: None,
            effects: Vec::new(),
            device: device.clone(),
            memory,
            inputs: Vec::new(),
        }
    }

    /// Gives the game these props, and lets it load.
    pub fn start(&mut self, pwads: &[&str], start: Start) {
        self.send(Command::Start {
            iwad: IWAD.into(),
            pwads: pwads.iter().map(|&url| url.into()).collect(),
            start,
        });
    }

    /// Sends a command, and runs the few frames that anything takes on this device.
    pub fn send(&mut self, command: Command) {
        self.tell_page_state();
        self.client.handle_command(command);
        self.receive_effects();
        self.frames(4);
    }

    pub fn choose(&mut self, command: MenuCommand) {
        self.send(Command::Menu(command));
    }

    pub fn input(&mut self, input: Input) {
        self.inputs.push(input);
        self.frames(1);
    }

    /// Presses a key and lets go of it.
    pub fn press(&mut self, key: &str) {
        self.hold(key, 1);
        self.frames(3);
    }

    pub fn hold(&mut self, key: &str, frames: usize) {
        self.inputs.push(Input::Pressed(key.into()));
        self.frames(frames);
        self.input(Input::Released(key.into()));
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            let key = format!("Key{}", character.to_ascii_uppercase());
            self.inputs.extend([Input::Typed(character, key.clone()), Input::Released(key)]);
        }
        self.frames(4);
    }

    pub fn drop_files(&mut self, files: Vec<(&str, Vec<u8>)>) {
        let file =
            |(name, bytes): (&str, _)| DroppedFile { name: name.into(), content: Box::pin(ready(Ok(bytes))) };
        self.client.open_files(files.into_iter().map(file).collect());
        self.frames(6);
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.device.run_tasks();
            self.device.now_ms.update(|now_ms| now_ms + FRAME_MS);
            self.tell_page_state();
            self.client.frame(self.device.now_ms.get(), std::mem::take(&mut self.inputs), self.pad);
            self.receive_effects();
        }
        self.device.run_tasks();
    }

    pub fn seconds(&mut self, seconds: usize) {
        self.frames(35 * seconds);
    }

    /// Walks backwards and comes to rest. Returns where that is.
    pub fn walk_on(&mut self) -> Point {
        let before = self.place();
        self.hold("KeyS", 4);
        self.seconds(2);
        assert_ne!(self.place(), before);
        self.place()
    }

    /// Uses the exit from the first map's start, and skips the tally.
    pub fn finish_map(&mut self) {
        self.press("Space");
        assert_eq!(self.state(), GameState::Intermission);
        self.press("Space");
        self.press("Space");
        self.press("Space");
        self.seconds(1);
    }

    pub fn state(&self) -> GameState {
        self.client.presentation().state
    }

    pub fn game(&self) -> &Game {
        self.client.game().expect("a game is on")
    }

    pub fn map(&self) -> String {
        self.game().map().name.to_string()
    }

    pub fn place(&self) -> Point {
        self.game().body().position
    }

    pub fn tic(&self) -> u32 {
        self.game().world().game.tic
    }

    pub fn notices(&self) -> Vec<String> {
        self.client.presentation().notices.into_iter().map(|notice| notice.text).collect()
    }

    /// The errors that the host has been told of.
    pub fn errors(&self) -> Vec<String> {
        let error =
            |effect: &Effect| if let Effect::Error(error) = effect { Some(error.to_string()) } else { None };
        self.effects.iter().filter_map(error).collect()
    }

    /// The kinds of those errors, each with whether it is fatal.
    pub fn error_kinds(&self) -> Vec<(ErrorKind, bool)> {
        let kind = |effect: &Effect| match effect {
            Effect::Error(error) => Some((error.kind(), error.is_fatal())),
            _ => None,
        };
        self.effects.iter().filter_map(kind).collect()
    }

    /// The bytes of the last save that the host has been given.
    pub fn last_save(&self) -> Vec<u8> {
        let bytes =
            |effect: &Effect| if let Effect::Saved(bytes) = effect { Some(bytes.clone()) } else { None };
        self.effects.iter().rev().find_map(bytes).expect("a save was made")
    }

    /// The results that the host has been told of.
    pub fn results(&self) -> Vec<LevelResult> {
        let result =
            |effect: &Effect| if let Effect::LevelEnd(result) = effect { Some(result.clone()) } else { None };
        self.effects.iter().filter_map(result).collect()
    }

    /// How many of the effects so far pass a test.
    pub fn count(&self, is_meant: fn(&Effect) -> bool) -> usize {
        self.effects.iter().filter(|effect| is_meant(effect)).count()
    }

    /// The saves with this name that Load game lists for the loaded files, in its order.
    pub fn saves_named(&mut self, name: &str) -> Vec<SaveEntry> {
        self.choose(MenuCommand::ListSaves);
        let lists = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::SetSaves(lists) => Some(lists),
            _ => None,
        });
        lists.expect("the saves are listed").own.iter().filter(|save| save.name() == name).cloned().collect()
    }

    /// The game's place in the page's history.
    pub fn history_state(&self) -> Option<String> {
        self.memory.history_state.borrow().clone()
    }

    fn tell_page_state(&mut self) {
        let menu = if self.menu.is_some() { MenuState::Open } else { MenuState::Closed };
        self.client.set_page(PageState { menu, ..self.page });
    }

    fn receive_effects(&mut self) {
        for effect in self.client.take_effects() {
            match effect {
                Effect::OpenMenu(page) => self.menu = Some(page),
                Effect::CloseMenu => self.menu = None,
                Effect::SetSettings(settings) => self.settings = settings,
                effect => self.effects.push(effect),
            }
        }
    }
}
