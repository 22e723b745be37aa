//! The WAD's own graphics, placed in the pixels of the original's 320 by 200 screen.
//!
//! Their elements are written in capitals, so that a change keeps the node; `components::level` says why.

use std::sync::{Arc, Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use doom_content::art::Art;
use doom_content::image::{Picture, PictureId, Png};
use doom_engine::wad::{LumpName, Patch};
use doom_scene::{PlacedGraphic, glyph_of};
use leptos::prelude::*;
use rustc_hash::FxHashMap;

use crate::components::style::Style;

/// Makes each graphic once, as a data URL.
#[derive(Clone)]
pub struct Graphics {
    art: Arc<Art>,
    made: Arc<Mutex<FxHashMap<PictureId, Arc<str>>>>,
}

impl Graphics {
    pub fn new(art: Arc<Art>) -> Self {
        Self { art, made: Arc::default() }
    }

    /// A value for `background-image`.
    pub fn css(&self, picture: PictureId) -> Arc<str> {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        made.entry(picture).or_insert_with(|| self.image(&picture.compose(&self.art.assets))).clone()
    }

    /// Likewise, for a picture that is not worth keeping.
    pub fn image(&self, picture: &Picture) -> Arc<str> {
        let palette = self.art.colours.palette(0);
        let file = Png::encode(picture, palette).file(palette);
        format!("url(data:image/png;base64,{})", BASE64_STANDARD.encode(file)).into()
    }

    /// An unseen element that keeps these graphics loaded, for those that take one another's place.
    ///
    /// Firefox loads even a data URL in the background, and draws nothing meanwhile.
    pub fn preload(&self, lumps: Vec<String>) -> GraphicView {
        let present = lumps.into_iter().map(LumpName::from).filter(|&lump| self.patch(lump).is_some());
        let images: Vec<_> = present.map(|lump| self.css(PictureId::Graphic(lump))).collect();
        view! { <DOOM-PRELOAD style=Style::new().set("background-image", images.join(",")) /> }.into_any()
    }

    pub fn art(&self) -> &Art {
        &self.art
    }

    pub fn patch(&self, lump: LumpName) -> Option<Patch<'_>> {
        self.art.assets.archive.picture(lump)
    }

    pub fn width(&self, lump: impl Into<LumpName>) -> i32 {
        self.patch(lump.into()).map_or(0, |patch| patch.width.into())
    }

    /// A graphic with its origin at `x`, `y` of the nearest positioned element. A missing one is empty.
    pub fn at(&self, lump: impl Into<LumpName>, x: i32, y: i32) -> GraphicView {
        self.draw(PlacedGraphic { lump: lump.into(), x, y, is_mirrored: false })
    }

    pub fn draw(&self, PlacedGraphic { lump, x, y, is_mirrored }: PlacedGraphic) -> GraphicView {
        let patch = self.patch(lump);
        let [width, height, left, top] = patch.as_ref().map_or([0; 4], |patch| {
            [patch.width.into(), patch.height.into(), patch.left.into(), patch.top.into()]
        });
        let style = Style::new()
            .set("--x", x - left)
            .set("--y", y - top)
            .set("--width", width)
            .set("--height", height)
            .set("scale", is_mirrored.then(|| String::from("-1 1")));
        let style = style.set("background-image", patch.map(|_| self.css(PictureId::Graphic(lump))));
        view! { <DOOM-GRAPHIC style=style /> }.into_any()
    }

    /// Digits from the lumps `font` + `0` to `9`, which end at `right`.
    pub fn number(&self, font: &str, number: i32, right: i32, y: i32) -> Vec<GraphicView> {
        let step = self.width(format!("{font}0"));
        let lump = |digit| if digit == '-' { "STTMINUS".into() } else { format!("{font}{digit}") };
        let digits = number.to_string();
        digits
            .chars()
            .rev()
            .zip(1..)
            .map(|(digit, place)| self.at(lump(digit), right - place * step, y))
            .collect()
    }

    /// A graphic that takes its place in the flow of the page. `None` when it is missing.
    pub fn inline(&self, lump: LumpName) -> Option<GraphicView> {
        let Patch { width, height, .. } = self.patch(lump)?;
        Some(inline(self.css(PictureId::Graphic(lump)), width.into(), height.into()))
    }

    /// Text in the small font that wraps, and that a screen reader can read.
    pub fn words(&self, text: &str) -> GraphicView {
        let word = |word: &str| {
            self.word(word)
                .unwrap_or_else(|| view! { <span aria-hidden="true">{word.to_owned()}</span> }.into_any())
        };
        let words: Vec<_> = text.split_whitespace().map(word).collect();
        view! { <DOOM-TEXT><span class="doom-visually-hidden">{text.to_owned()}</span>{words}</DOOM-TEXT> }
            .into_any()
    }

    /// `None` when the font lacks one of its letters, or it is too long for a line.
    fn word(&self, word: &str) -> Option<GraphicView> {
        const LONGEST: usize = 24;
        if word.len() > LONGEST {
            return None;
        }
        let glyphs = word.chars().map(|letter| self.patch(glyph_of(letter))).collect::<Option<Vec<_>>>()?;
        let width = glyphs.iter().map(|glyph| usize::from(glyph.width)).sum();
        let height = glyphs.iter().map(|glyph| i32::from(glyph.height) - i32::from(glyph.top)).max()?;
        let (mut picture, mut x) = (Picture::blank(width, height.clamp(1, 32) as usize), 0);
        for glyph in &glyphs {
            picture.draw(glyph, x, -isize::from(glyph.top), self.art.colours.palette(0));
            x += glyph.width as isize;
        }
        Some(inline(self.image(&picture), picture.width, picture.height))
    }
}

fn inline(image: Arc<str>, width: usize, height: usize) -> GraphicView {
    let style = Style::new().set("--width", width as i32).set("--height", height as i32);
    view! { <DOOM-INLINE style=style.set("background-image", image) /> }.into_any()
}

/// The names that are one of `prefixes` and a digit.
pub fn numbered(prefixes: &[&str]) -> Vec<String> {
    prefixes.iter().flat_map(|prefix| (0..10).map(move |digit| format!("{prefix}{digit}"))).collect()
}

/// Rebuilding one with another of its kind changes only the properties that differ.
pub type GraphicView = AnyView;
