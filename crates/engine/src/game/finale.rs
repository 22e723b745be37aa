//! The text screens, and the endings that follow them.

use super::departure::Story;
use super::intermission::has_fresh_press;
use super::route::NextLevel;
use super::{Assets, Cast, Departure, GameEnd};
use crate::info::{FinalDoom, Sound};
use crate::map::MapName;
use crate::sim::{Buttons, Compatibility, Event, Source, World};
use crate::wad::LumpName;

const TICS_PER_LETTER: u32 = 3;
const TICS_BEFORE_TEXT: u32 = 10;
const TICS_AFTER_TEXT: u32 = 250;
const TICS_BEFORE_SKIP: u32 = 50;
/// How long a text stays at least once a press has shown all of it.
const TICS_AFTER_HURRIED_TEXT: u32 = 1000;
const HURRIED_LETTERS_PER_TIC: u32 = 100;
/// The flat behind a text for which the original has none.
const DEFAULT_BACKDROP: LumpName = LumpName::new("FLOOR4_8");

const SCREEN_WIDTH: u32 = 320;
const TICS_BEFORE_PAN: u32 = 230;
const TICS_PER_PIXEL: u32 = 2;
const TICS_BEFORE_SIGN: u32 = 1130;
const TICS_BEFORE_SHOTS: u32 = 1180;
const TICS_PER_SHOT: u32 = 5;
const SHOTS: u32 = 6;

/// The part of a finale that is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinaleStage {
    Text,
    /// The picture that ends an episode.
    Ending,
    /// The parade of monsters that ends DOOM II.
    Cast,
}

/// What ends an episode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Picture(LumpName),
    /// The third episode's scrolling picture: `PFUB2` with `PFUB1` to its right.
    Panorama {
        /// How many pixels of them are off the left of the screen: from 320 down to 0.
        scroll: u32,
        /// The sign that is drawn at (108, 68), and shot full of holes.
        sign: Option<LumpName>,
    },
}

/// A text screen, and whatever follows it at the end of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finale {
    /// The level just finished.
    pub map: MapName,
    /// Whether it was left by a secret exit.
    pub is_secret: bool,
    /// The mnemonic of the usual text.
    pub text: String,
    /// The mnemonic of the usual flat behind the text.
    pub backdrop: String,
    pub stage: FinaleStage,
    /// Tics since the stage began.
    pub tics: u32,
    /// The cast call, once that stage has begun.
    pub cast: Option<Cast>,
    /// Whether a press has shown all of the text, as it does from Boom on.
    pub(super) is_hurried: bool,
    /// The level that follows, unless the game ends.
    pub(super) next: Option<MapName>,
}

impl Finale {
    #[doc(alias = "F_StartFinale")]
    pub(super) fn after(map: MapName, next_level: NextLevel, assets: &Assets) -> Self {
        let (text, backdrop) = match map {
            MapName::Episode { episode, .. } => (format!("E{episode}TEXT"), format!("BGFLATE{episode}")),
            MapName::Numbered(number) => {
                let chapter =
                    [6, 11, 20, 30, 15, 31].iter().take_while(|&&other| other != number).count() + 1;
                let game =
                    assets.final_doom.map_or('C', |game| if game == FinalDoom::Tnt { 'T' } else { 'P' });
                (format!("{game}{chapter}TEXT"), format!("BGFLAT{number:02}"))
            }
        };
        let departure = next_level.departure(map, assets);
        let mut finale = Self {
            map,
            is_secret: next_level.is_secret,
            text,
            backdrop,
            stage: FinaleStage::Text,
            tics: 0,
            cast: None,
            is_hurried: false,
            next: departure.game_end().is_none().then_some(next_level.to),
        };
        if departure.story().is_none() {
            finale.end_text(assets);
        }
        finale
    }

    /// The whole text.
    pub fn story<'a>(&self, assets: &'a Assets) -> &'a str {
        match self.departure(assets).story() {
            Some(Story::Own(text)) => text,
            _ => assets.info.strings.get(&self.text).unwrap_or_default(),
        }
    }

    /// As much of the text as has been typed out.
    pub fn typed<'a>(&self, assets: &'a Assets) -> &'a str {
        let text = self.story(assets);
        let letters = self.tics.saturating_sub(TICS_BEFORE_TEXT) / TICS_PER_LETTER;
        match text.char_indices().nth(letters as usize) {
            Some((end, _)) if !self.is_hurried => &text[..end],
            _ => text,
        }
    }

    /// The flat or the picture behind the text, or the picture behind the cast.
    pub fn backdrop_lump(&self, assets: &Assets) -> LumpName {
        let named = |mnemonic: &str| assets.info.strings.get(mnemonic).map(LumpName::new);
        if self.stage == FinaleStage::Cast {
            return named("BGCASTCALL").unwrap_or_default();
        }
        let exists =
            |&name: &LumpName| assets.archive.locate_flat(name).or(assets.archive.locate(name)).is_some();
        let own = self.departure(assets).entry().and_then(|entry| entry.text_backdrop);
        own.filter(exists).or(named(&self.backdrop)).unwrap_or(DEFAULT_BACKDROP)
    }

    /// The picture to show in [`FinaleStage::Ending`].
    #[doc(alias = "F_BunnyScroll")]
    pub fn ending(&self, assets: &Assets) -> Ending {
        if let Some(GameEnd::Picture(picture)) = self.game_end(assets) {
            return Ending::Picture(picture);
        }
        let panned = self.tics.saturating_sub(TICS_BEFORE_PAN) / TICS_PER_PIXEL;
        let sign = (self.tics >= TICS_BEFORE_SIGN).then(|| format!("END{}", self.shots()).into());
        Ending::Panorama { scroll: SCREEN_WIDTH.saturating_sub(panned), sign }
    }

    pub(super) fn is_panning(&self, assets: &Assets) -> bool {
        self.stage == FinaleStage::Ending && self.game_end(assets) == Some(GameEnd::Panorama)
    }

    fn departure<'a>(&self, assets: &'a Assets) -> Departure<'a> {
        Departure { assets, map: self.map, is_secret: self.is_secret }
    }

    /// What follows the text, if the game ends. A save of version 1 may end where its `UMAPINFO` goes on.
    fn game_end(&self, assets: &Assets) -> Option<GameEnd> {
        let departure = self.departure(assets);
        departure.game_end().or_else(|| self.next.is_none().then(|| departure.end_of_episode()))
    }

    fn shots(&self) -> u32 {
        (self.tics.saturating_sub(TICS_BEFORE_SHOTS) / TICS_PER_SHOT).min(SHOTS)
    }

    /// Runs one tic, and returns the next level once the finale is over.
    #[doc(alias = "F_Ticker")]
    pub(super) fn tick(&mut self, world: &mut World, assets: &Assets) -> Option<MapName> {
        let shots = self.shots();
        self.tics = self.tics.saturating_add(1);
        let ends_text = self.stage == FinaleStage::Text && self.is_text_over(world, assets);
        let next = if ends_text { self.end_text(assets) } else { None };
        let is_attacked = world
            .present_players()
            .map(|id| world[id].command.buttons)
            .any(|buttons| !buttons.is_special() && (buttons.fires() || buttons.uses()));
        let sound = match &mut self.cast {
            Some(cast) => cast.tick(is_attacked, &assets.info),
            None => (self.is_panning(assets) && self.shots() > shots).then_some(Sound::PISTOL),
        };
        if let Some(sound) = sound {
            world.events.push(Event::Sound(sound, Source::Screen));
        }
        next
    }

    /// Takes the tic's presses, and says whether they or the time end the text.
    fn is_text_over(&mut self, world: &mut World, assets: &Assets) -> bool {
        let has_entry = self.departure(assets).entry().is_some();
        // DOOM II's usual texts wait for the player.
        let ends_by_itself = has_entry || self.map.episode().is_some();
        let letters = self.timed_letters(assets);
        let is_read = ends_by_itself && self.tics > letters * TICS_PER_LETTER + TICS_AFTER_TEXT;
        if world.game.options.rules.level == Compatibility::Vanilla {
            let is_held = world.present_players().any(|id| world[id].command.buttons != Buttons::NONE);
            // The original's first game lets no text be skipped, and it counts this tic only after it has looked.
            let can_skip = has_entry || !ends_by_itself && self.tics - 1 > TICS_BEFORE_SKIP;
            return is_read || is_held && can_skip;
        }
        let is_pressed = has_fresh_press(world);
        let is_second_press = is_pressed && self.is_hurried;
        self.is_hurried |= is_pressed;
        if self.is_hurried {
            is_second_press || self.tics > TICS_AFTER_HURRIED_TEXT + letters / HURRIED_LETTERS_PER_TIC
        } else {
            is_read
        }
    }

    /// The length by which the text is timed. If a level follows, demos need that of the original's own text.
    fn timed_letters(&self, assets: &Assets) -> u32 {
        let is_usual = self.next.is_some() && self.departure(assets).story() == Some(Story::Usual);
        let original = if is_usual { assets.info.strings.original_length(&self.text) } else { None };
        original.unwrap_or_else(|| self.story(assets).chars().count()) as u32
    }

    /// Goes on to the game's end, or else returns the next level.
    fn end_text(&mut self, assets: &Assets) -> Option<MapName> {
        let Some(end) = self.game_end(assets) else { return self.next };
        self.cast = (end == GameEnd::Cast).then(|| Cast::new(&assets.info));
        self.stage = if self.cast.is_some() { FinaleStage::Cast } else { FinaleStage::Ending };
        self.tics = 0;
        None
    }
}
