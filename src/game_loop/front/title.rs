//! The title, and the demos that it plays to attract a player.

use doom_content::pack::{awaited_by_lump, awaited_by_map};
use doom_engine::game::Demo;
use doom_engine::info::Edition;
use doom_engine::wad::LumpName;
use leptos::prelude::*;

use super::campaign::Campaign;
use crate::api::{DoomError, GameState};
use crate::components::screens::Screen;
use crate::game_loop::session::Session;
use crate::game_loop::{Runtime, Stock};
use crate::signals::rows::SetIfChanged;

pub const TITLE_PICTURE: LumpName = LumpName::new("TITLEPIC");
const CREDITS: LumpName = LumpName::new("CREDIT");
const DEMOS: usize = 4;

/// Each round is a picture and then a demo.
#[derive(Default)]
pub struct Title {
    round: usize,
    seconds_shown: f32,
    is_in_demo: bool,
}

impl Title {
    pub fn picture(&self) -> Option<LumpName> {
        (!self.is_in_demo).then_some([TITLE_PICTURE, CREDITS][self.round % 2])
    }

    fn next_round(&mut self) {
        *self = Self { round: (self.round + 1) % DEMOS, ..Self::default() };
    }

    /// DOOM II's title lasts as long as its song.
    fn is_due(&self, edition: Edition) -> bool {
        let has_long_song = edition == Edition::Doom2 && self.picture() == Some(TITLE_PICTURE);
        self.seconds_shown > if has_long_song { 11.0 } else { 6.0 }
    }

    /// `None` while it is on its way. One that is missing or cannot be played is an inner `None`.
    fn demo(&self, stock: &Stock) -> Option<Option<Session>> {
        let (assets, name) = (&stock.art.assets, format!("DEMO{}", self.round + 1));
        stock.downloads.wish(awaited_by_lump(&assets.archive, name.as_str().into())).then_some(())?;
        let demo = assets
            .archive
            .lump(name.as_str())
            .and_then(|lump| Demo::parse(&name, lump.data, assets.edition).ok());
        let Some(demo) = demo else { return Some(None) };
        let has_map = stock.downloads.wish(awaited_by_map(&assets.archive, demo.setup.map));
        has_map.then(|| Session::of_demo(assets.clone(), demo, false).ok())
    }
}

impl Runtime {
    pub(super) fn run_title(&mut self, seconds: f32) {
        let Some(Campaign { stock, title: Some(title), next: None, .. }) = &mut self.front.campaign else {
            return;
        };
        if title.is_in_demo {
            if self.running.as_ref().is_none_or(|running| running.session.is_over()) {
                title.next_round();
            }
            return;
        }
        if !self.front.projector.covers_level() {
            return;
        }
        if self.running.take().is_some() {
            self.signals.clear_level();
        }
        stock.downloads.go_on_in_background();
        // A demo that starts behind the menu would make it stutter.
        if !self.is_held && !self.signals.menu.is_open() && !self.host.still.get_untracked() {
            title.seconds_shown += seconds;
        }
        match title.is_due(stock.art.assets.edition).then(|| title.demo(stock)).flatten() {
            Some(Some(session)) => {
                title.is_in_demo = true;
                let stock = stock.clone();
                self.switch_to(stock, session);
            }
            Some(None) => title.next_round(),
            None => {}
        }
    }

    /// A demo of the title's that breaks down only ends early. Returns whether it was one.
    pub(in crate::game_loop) fn skip_title_demo(&mut self) -> bool {
        let title = self.front.campaign.as_mut().and_then(|campaign| campaign.title.as_mut());
        title.filter(|title| title.is_in_demo).map(Title::next_round).is_some()
    }

    pub(in crate::game_loop) fn show_title(&mut self) {
        let (signals, Some(campaign)) = (self.signals, &self.front.campaign) else { return };
        if let Some(error) = campaign.stock.downloads.failure() {
            return self.show_error(DoomError::of_piece(error));
        }
        let has_picture = self.running.is_some() || signals.overlay.poster.read_untracked().is_some();
        let is_ready = has_picture && campaign.title.is_some() && campaign.next.is_none();
        signals.map.set_if_changed(None);
        signals.state.set_if_changed(if is_ready { GameState::Title } else { GameState::Loading });
        signals.screen.set_if_changed(if is_ready { Screen::Level } else { Screen::default() });
    }

    pub(super) fn end_game(&mut self) {
        self.front.campaign.iter_mut().for_each(|campaign| campaign.title = Some(Title::default()));
        self.front.sounds.stop_effects();
        self.signals.menu.close();
    }
}
