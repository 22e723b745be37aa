//! The WAD's own graphics, placed in the pixels of the original's 320 by 200 screen.

use std::sync::{Arc, Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use leptos::prelude::*;
use rustc_hash::FxHashMap;

use crate::image::{PictureId, Png};
use crate::scene::Art;
use crate::ui::style::Style;
use crate::wad::{LumpName, Patch};

const SPACE_WIDTH: i32 = 4;

/// Makes each graphic once. They are data URLs, which need no loading, so a changing digit never flashes.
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
        let make = || {
            let palette = self.art.colours.palette(0);
            let file = Png::encode(&picture.compose(&self.art.assets), palette).file(palette);
            format!("url(data:image/png;base64,{})", BASE64_STANDARD.encode(file)).into()
        };
        made.entry(picture).or_insert_with(make).clone()
    }

    pub fn art(&self) -> &Art {
        &self.art
    }

    pub fn patch(&self, lump: LumpName) -> Option<Patch<'_>> {
        Patch::parse(self.art.assets.archive.lump(lump)?.data)
    }

    pub fn width(&self, lump: impl Into<LumpName>) -> i32 {
        self.patch(lump.into()).map_or(0, |patch| patch.width.into())
    }

    /// A graphic with its origin at `x`, `y` of the nearest positioned element. A missing one is empty.
    pub fn at(&self, lump: impl Into<LumpName>, x: i32, y: i32) -> GraphicView {
        self.draw(lump.into(), x, y)
    }

    fn draw(&self, lump: LumpName, x: i32, y: i32) -> GraphicView {
        let patch = self.patch(lump);
        let [width, height, left, top] = patch.as_ref().map_or([0; 4], |patch| {
            [patch.width.into(), patch.height.into(), patch.left.into(), patch.top.into()]
        });
        let style = Style::new()
            .set("--x", x - left)
            .set("--y", y - top)
            .set("--width", width)
            .set("--height", height);
        let style = style.set("background-image", patch.map(|_| self.css(PictureId::Graphic(lump))));
        view! { <doom-graphic style=style /> }.into_any()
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

    /// One line in the small font, and its width. What the font lacks is a space.
    pub fn text(&self, text: &str, left: i32, y: i32) -> (Vec<GraphicView>, i32) {
        let mut x = left;
        let mut glyphs = Vec::new();
        for character in text.chars() {
            let lump =
                LumpName::from(format!("STCFN{:03}", u32::from(character.to_ascii_uppercase()).min(999)));
            match self.width(lump) {
                0 => x += SPACE_WIDTH,
                width => {
                    glyphs.push(self.at(lump, x, y));
                    x += width;
                }
            }
        }
        (glyphs, x - left)
    }
}

/// Rebuilding one with another of its kind changes only the properties that differ.
pub type GraphicView = AnyView;
