//! Going from one game to the next with the same WADs.

use leptos::prelude::*;

use super::saves::{News, Saves};
use super::title::Title;
use crate::browser::Storage;
use crate::game::{Game, Phase, SaveHeader, Setup};
use crate::map::MapName;
use crate::sim::{Event, Options};
use crate::ui::api::DoomError;
use crate::ui::hud::Graphics;
use crate::ui::runtime::session::Session;
use crate::ui::runtime::{Runtime, Stock};

pub struct Campaign {
    pub stock: Stock,
    pub saves: Saves,
    pub title: Option<Title>,
    /// It begins once the lumps of its map are here.
    pub next: Option<(MapName, Next)>,
    was_in_level: bool,
}

pub enum Next {
    New(Options),
    Warp,
    /// A save, with its name.
    Saved(String, Vec<u8>),
}

impl Campaign {
    pub fn holds_game(&self) -> bool {
        self.next.is_some() || self.title.as_ref().is_some_and(|title| title.picture().is_some())
    }

    /// Call it after each tic of the player's own game.
    pub fn keep_progress(&mut self, game: &Game) {
        let is_new_game = game.world().game.tic == 1;
        let was_in_level = std::mem::replace(&mut self.was_in_level, matches!(game.phase(), Phase::Level));
        // A start after a death has only a pistol, and must not replace the save that has more.
        let is_worth_saving = match is_new_game {
            // Each change to a grid makes another set of files, and would leave another save.
            true => self.stock.grid.is_none(),
            false => !was_in_level,
        };
        if game.events().contains(&Event::LevelStart) && is_worth_saving {
            self.saves.autosave(game, is_new_game);
        }
        if game.events().contains(&Event::LevelEnd) && game.is_ranked() {
            self.saves.record(game.summary());
        }
    }
}

impl Runtime {
    /// Without a game, it shows the title, or the newest save if the host asks for that.
    pub(in crate::ui::runtime) fn open_campaign(&mut self, stock: Stock, session: Option<Session>) {
        let resumes = session.is_none() && self.order.as_ref().is_some_and(|order| order.start.resume);
        let campaign = self.set_campaign(&stock, (session.is_none() && !resumes).then(Title::default));
        if resumes {
            campaign.saves.load_newest();
        }
        if let Some(session) = session {
            self.begin(stock, session);
        }
    }

    pub(in crate::ui::runtime) fn set_campaign(&mut self, stock: &Stock, title: Option<Title>) -> &Campaign {
        let saves = Saves::new(Storage::named(self.host.storage.get_value()), stock.wad_set.clone());
        self.display.overlay.graphics.set(Some(Graphics::new(stock.art.clone())));
        self.display.menu.has_art.set(false);
        self.front.campaign.insert(Campaign {
            stock: stock.clone(),
            saves,
            title,
            next: None,
            was_in_level: false,
        })
    }

    pub(in crate::ui::runtime) fn run_campaign(&mut self, seconds: f32) -> Result<(), DoomError> {
        for news in
            self.front.campaign.iter().flat_map(|campaign| campaign.saves.take_news()).collect::<Vec<_>>()
        {
            self.hear_news(news);
        }
        let Some(campaign) = &mut self.front.campaign else { return Ok(()) };
        let stock = campaign.stock.clone();
        let Some((map, next)) = campaign.next.take_if(|(map, _)| stock.has_map(*map)) else {
            self.run_title(seconds);
            return Ok(());
        };
        let (assets, old) =
            (stock.art.assets.clone(), self.running.as_ref().map(|running| running.session.game()));
        if !matches!(next, Next::Saved(..)) {
            // If it fails, that is not one of the title's demos failing.
            campaign.title = None;
        }
        let game = match (next, old) {
            (Next::New(options), _) => {
                Game::new(assets, Setup::alone(map, options)).map_err(DoomError::new)?
            }
            (Next::Warp, Some(old)) => old.warped_to(map).map_err(DoomError::new)?,
            (Next::Warp, None) => return Ok(()),
            (Next::Saved(name, bytes), _) => match Game::load(&bytes, assets, &stock.wad_set) {
                Ok(mut game) => {
                    old.inspect(|old| game.share_map(old));
                    game
                }
                Err(error) => {
                    self.hear_news(News::Refused(format!("{name} {error}.")));
                    return Ok(());
                }
            },
        };
        campaign.was_in_level = matches!(game.phase(), Phase::Level);
        campaign.title = None;
        self.switch_to(stock, Session::of_game(game));
        self.display.menu.close();
        self.is_interrupted = false;
        Ok(())
    }

    /// A level that stays keeps its images, so that a quick load is seen at once.
    pub(in crate::ui::runtime) fn switch_to(&mut self, stock: Stock, session: Session) {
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

    fn hear_news(&mut self, news: News) {
        let (display, has_game) = (self.display, self.running.is_some());
        match news {
            News::Listed(saves) => display.menu.saves.set(Some(saves)),
            News::Scores(scores) => display.menu.scores.set(scores),
            News::Said(text) => self.say(text),
            News::Remarked(text) => display.notify([text]),
            News::Read(name, bytes) => match SaveHeader::read(&bytes) {
                Ok(header) => self.start_next(header.map, Next::Saved(name, bytes)),
                Err(error) => self.hear_news(News::Refused(format!("{name} {error}."))),
            },
            News::Refused(text) => {
                display.refuse(text);
                self.hear_news(News::NothingToLoad);
            }
            News::NothingToLoad => {
                let waiting = self.front.campaign.iter_mut().filter(|_| !has_game);
                waiting.for_each(|campaign| _ = campaign.title.get_or_insert_default());
            }
        }
    }
}
