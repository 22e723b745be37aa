//! The text screens, and the endings that follow them.

use super::Cast;
use crate::info::{Edition, FinalDoom, Info, Sound};
use crate::map::MapName;
use crate::sim::{Buttons, Event, Source, World};
use crate::wad::LumpName;

const TICS_PER_LETTER: u32 = 3;
const TICS_BEFORE_TEXT: u32 = 10;
const TICS_AFTER_TEXT: u32 = 250;
const TICS_BEFORE_SKIP: u32 = 50;
const LAST_MAP: MapName = MapName::Numbered(30);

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
    /// The mnemonic of the text.
    pub text: String,
    /// The mnemonic of the flat behind the text.
    pub backdrop: String,
    pub stage: FinaleStage,
    /// Tics since the stage began.
    pub tics: u32,
    /// The cast call, once that stage has begun.
    pub cast: Option<Cast>,
    pub(super) next: Option<MapName>,
}

impl Finale {
    #[doc(alias = "F_StartFinale")]
    pub(super) fn after(map: MapName, next: Option<MapName>, final_doom: Option<FinalDoom>) -> Self {
        let (text, backdrop) = match map {
            MapName::Episode { episode, .. } => (format!("E{episode}TEXT"), format!("BGFLATE{episode}")),
            MapName::Numbered(number) => {
                let chapter =
                    [6, 11, 20, 30, 15, 31].iter().take_while(|&&other| other != number).count() + 1;
                let game = final_doom.map_or('C', |game| if game == FinalDoom::Tnt { 'T' } else { 'P' });
                (format!("{game}{chapter}TEXT"), format!("BGFLAT{number:02}"))
            }
        };
        Self { map, text, backdrop, stage: FinaleStage::Text, tics: 0, cast: None, next }
    }

    /// As much of the text as has been typed out.
    pub fn typed<'a>(&self, info: &'a Info) -> &'a str {
        let text = info.strings.get(&self.text).unwrap_or_default();
        let letters = self.tics.saturating_sub(TICS_BEFORE_TEXT) / TICS_PER_LETTER;
        text.char_indices().nth(letters as usize).map_or(text, |(end, _)| &text[..end])
    }

    /// The flat that is tiled behind the text, or the picture behind the cast.
    pub fn backdrop_lump(&self, info: &Info) -> LumpName {
        let mnemonic = if self.stage == FinaleStage::Cast { "BGCASTCALL" } else { &self.backdrop };
        info.strings.get(mnemonic).or(info.strings.get("BGFLATE1")).unwrap_or_default().into()
    }

    /// The picture to show in [`FinaleStage::Ending`].
    #[doc(alias = "F_BunnyScroll")]
    pub fn ending(&self, edition: Edition) -> Ending {
        let picture = match self.map.episode() {
            Some(1) if edition < Edition::Ultimate => "HELP2",
            Some(2) => "VICTORY2",
            Some(3) => {
                let panned = self.tics.saturating_sub(TICS_BEFORE_PAN) / TICS_PER_PIXEL;
                let sign = (self.tics >= TICS_BEFORE_SIGN).then(|| format!("END{}", self.shots()).into());
                return Ending::Panorama { scroll: SCREEN_WIDTH.saturating_sub(panned), sign };
            }
            Some(4) => "ENDPIC",
            _ => "CREDIT",
        };
        Ending::Picture(picture.into())
    }

    pub(super) fn is_panning(&self) -> bool {
        self.stage == FinaleStage::Ending && self.map.episode() == Some(3)
    }

    fn shots(&self) -> u32 {
        (self.tics.saturating_sub(TICS_BEFORE_SHOTS) / TICS_PER_SHOT).min(SHOTS)
    }

    /// Runs one tic, and returns the next level once the finale is over.
    ///
    /// In DOOM II any button skips the text; DOOM's runs its course.
    #[doc(alias = "F_Ticker")]
    pub(super) fn tick(&mut self, world: &mut World, info: &Info) -> Option<MapName> {
        let shots = self.shots();
        let next = self.advance(world, info);
        let is_attacked = world
            .present_players()
            .map(|id| world[id].command.buttons)
            .any(|buttons| !buttons.is_special() && (buttons.fires() || buttons.uses()));
        let sound = match &mut self.cast {
            Some(cast) => cast.tick(is_attacked, info),
            None => (self.is_panning() && self.shots() > shots).then_some(Sound::PISTOL),
        };
        if let Some(sound) = sound {
            world.events.push(Event::Sound(sound, Source::Screen));
        }
        next
    }

    fn advance(&mut self, world: &World, info: &Info) -> Option<MapName> {
        let is_pressed = world.present_players().any(|id| world[id].command.buttons != Buttons::NONE);
        let is_skipped = is_pressed && self.tics > TICS_BEFORE_SKIP;
        let letters = info.strings.get(&self.text).map_or(0, |text| text.chars().count() as u32);
        self.tics = self.tics.saturating_add(1);
        let is_read = self.tics > letters * TICS_PER_LETTER + TICS_AFTER_TEXT;
        let stage = match (self.stage, self.next) {
            (FinaleStage::Text, None) if is_read => FinaleStage::Ending,
            (FinaleStage::Text, Some(_)) if is_skipped && self.map == LAST_MAP => FinaleStage::Cast,
            (FinaleStage::Text, next) if is_skipped => return next,
            _ => return None,
        };
        self.stage = stage;
        self.tics = 0;
        self.cast = (stage == FinaleStage::Cast).then(|| Cast::new(info));
        None
    }
}
