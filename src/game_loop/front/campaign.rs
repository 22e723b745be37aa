//! Going from one game to the next with the same WADs.

use doom_client::saves::{Origin, SaveKind, StoredRecording};
use doom_engine::game::{Demo, Game, Setup};
use doom_engine::map::MapName;
use doom_engine::sim::Options;
use leptos::prelude::*;

use super::saves::{ReadSave, Saves, StorageEvent};
use super::title::Title;
use crate::api::DoomError;
use crate::browser::SaveStore;
use crate::components::hud::Graphics;
use crate::components::menu::SaveLists;
use crate::game_loop::session::Session;
use crate::game_loop::{Runtime, Stock};

pub struct Campaign {
    pub stock: Stock,
    pub saves: Saves,
    pub title: Option<Title>,
    /// It begins once the lumps of its map are here.
    pub next: Option<(MapName, Next)>,
    /// The game that the props ask for, while a stored one is looked for in its place.
    fallback: Option<Session>,
}

pub enum Next {
    New(Options),
    Warp,
    Saved(Box<ReadSave>),
}

impl Campaign {
    pub fn holds_game(&self) -> bool {
        self.next.is_some() || self.title.as_ref().is_some_and(|title| title.picture().is_some())
    }
}

impl Runtime {
    /// A bookmarked game comes first. Without any game, it shows the title, or the newest save if the host asks
    /// for that.
    pub(in crate::game_loop) fn open_campaign(&mut self, stock: Stock, session: Option<Session>) {
        let resumes = session.is_none() && self.order.as_ref().is_some_and(|order| order.start.resume);
        let bookmark = self.bookmark.get();
        let campaign = self.set_campaign(&stock);
        campaign.fallback = session;
        match bookmark {
            Some(key) => campaign.saves.load(key),
            None if resumes => campaign.saves.load_newest(),
            None => self.start_fallback(),
        }
    }

    pub(in crate::game_loop) fn set_campaign(&mut self, stock: &Stock) -> &mut Campaign {
        let saves = Saves::new(SaveStore::named(self.host.storage.get_value()), stock.wad_set.clone());
        self.signals.overlay.graphics.set(Some(Graphics::new(stock.art.clone())));
        self.signals.menu.has_art.set(false);
        let campaign = Campaign { stock: stock.clone(), saves, title: None, next: None, fallback: None };
        self.front.campaign.insert(campaign)
    }

    /// Where nothing is running, starts the game that the props ask for, or else the title.
    fn start_fallback(&mut self) {
        let (Some(campaign), None) = (&mut self.front.campaign, &self.running) else { return };
        match campaign.fallback.take() {
            Some(session) => {
                let stock = campaign.stock.clone();
                self.begin(stock, session);
                self.start_autosaves(Origin::New);
            }
            None => _ = campaign.title.get_or_insert_default(),
        }
    }

    pub(in crate::game_loop) fn run_campaign(&mut self, seconds: f32) -> Result<(), DoomError> {
        for event in
            self.front.campaign.as_ref().map(|campaign| campaign.saves.take_events()).unwrap_or_default()
        {
            self.handle_storage_event(event);
        }
        let Some(campaign) = &mut self.front.campaign else { return Ok(()) };
        let stock = campaign.stock.clone();
        let Some((map, next)) = campaign.next.take_if(|(map, _)| stock.has_map(*map)) else {
            self.run_title(seconds);
            return Ok(());
        };
        if !matches!(next, Next::Saved(..)) {
            // If it fails, that is not one of the title's demos failing.
            campaign.title = None;
        }
        let game = match (next, &self.running) {
            (Next::New(options), _) => Game::new(stock.art.assets.clone(), Setup::alone(map, options)),
            (Next::Warp, Some(old)) => old.session.game().warped_to(map),
            (Next::Warp, None) => return Ok(()),
            (Next::Saved(save), _) => {
                self.open_save(stock, &save);
                return Ok(());
            }
        };
        self.play(stock, Session::of_game(game.map_err(DoomError::new)?), Origin::New);
        Ok(())
    }

    fn open_save(&mut self, stock: Stock, save: &ReadSave) {
        let (assets, key) = (stock.art.assets.clone(), &save.entry.key);
        let session = if key.kind == SaveKind::Recording {
            let demo =
                StoredRecording::from_bytes(&save.bytes).map(|recording| recording.demo).unwrap_or_default();
            let demo = Demo::parse(save.entry.name(), &demo, assets.edition).map_err(DoomError::new);
            let session = demo.and_then(|demo| Session::of_demo(assets, demo, true));
            session.map_err(|error| StorageEvent::Refused(error.to_string()))
        } else {
            let mut game = Game::load(&save.bytes, assets, &stock.wad_set);
            if let (Ok(game), Some(old)) = (&mut game, &self.running) {
                game.share_map(old.session.game());
            }
            game.map(Session::of_game).map_err(|error| save.refusal(error))
        };
        match session {
            Ok(session) => self.play(stock, session, Origin::Loaded(key)),
            Err(refusal) => return self.handle_storage_event(refusal),
        }
        if let Some(recording) = &save.recording {
            self.resume_recording(key, recording);
        }
    }

    /// Goes on to a game or a demo that the player has asked for.
    pub(in crate::game_loop) fn play(&mut self, stock: Stock, session: Session, origin: Origin) {
        if let Some(campaign) = &mut self.front.campaign {
            campaign.title = None;
            campaign.fallback = None;
        }
        self.leave_game();
        self.switch_to(stock, session);
        self.start_autosaves(origin);
        self.signals.menu.close();
        self.is_interrupted = false;
    }

    /// A level that stays keeps its images, so that a quick load is seen at once.
    pub(in crate::game_loop) fn switch_to(&mut self, stock: Stock, session: Session) {
        let kept = self
            .running
            .take()
            .filter(|old| std::sync::Arc::ptr_eq(old.session.game().map(), session.game().map()));
        match kept {
            Some(old) => self.go_on_with(old.painter, session),
            None => self.begin(stock, session),
        }
        self.running.iter_mut().for_each(|running| running.painter.restart(running.session.game()));
        self.front.sounds.stop_effects();
        self.front.automap.restart();
    }

    pub(super) fn start_next(&mut self, map: MapName, next: Next) {
        if let Some(campaign) = &mut self.front.campaign {
            campaign.next = Some((map, next));
        }
    }

    fn handle_storage_event(&mut self, event: StorageEvent) {
        let signals = self.signals;
        match event {
            StorageEvent::Listed(saves) => {
                let loaded = self.front.campaign.as_ref().map(|campaign| campaign.stock.wad_set.fingerprint);
                signals
                    .menu
                    .saves
                    .set(loaded.map(|loaded| SaveLists::new(saves, loaded, self.autosaves.key())));
            }
            StorageEvent::Scores(scores) => signals.menu.scores.set(scores),
            StorageEvent::Imported(_) if signals.menu.is_open() => {}
            StorageEvent::Imported(file) => signals.notify([format!("{file} is now under Load game.")]),
            StorageEvent::Said(text) => self.say(text),
            StorageEvent::Remarked(text) => signals.notify([text]),
            StorageEvent::Read(save) => match &save.entry.header {
                Ok(header) => self.start_next(header.map, Next::Saved(save)),
                Err(error) => self.handle_storage_event(save.refusal(error.clone())),
            },
            StorageEvent::Refused(text) => {
                signals.refuse(text);
                self.start_fallback();
            }
            StorageEvent::NothingToLoad => self.start_fallback(),
        }
    }
}
