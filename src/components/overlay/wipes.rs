//! The melt between two screens, and the fizzle after a death. `wipes.css` runs both.

use std::sync::Arc;

use doom_content::image::Picture;
use doom_engine::math::Random;
use leptos::prelude::*;

use crate::components::style::Style;
use crate::signals::GameSignals;

/// The longest wait of a column and its fall, as in `wipes.css`.
pub const MELT_MS: f64 = 1200.0;
const COLUMNS: i32 = 80;
const LONGEST_WAIT_TICS: i32 = 15;

const FIZZLE_LAYERS: u16 = 16;
const FIZZLE_TILE: usize = 64;
const BLOOD_RED: u8 = 184;

/// A poster slides off in columns. A level cannot be cut so: it sinks whole, and the columns of the next
/// poster run down over it.
#[derive(Clone, PartialEq)]
pub struct Melt {
    pub poster: Arc<str>,
    pub is_over_level: bool,
}

impl Melt {
    /// For `data-melt`.
    pub fn kind(&self) -> &'static str {
        if self.is_over_level { "level" } else { "poster" }
    }
}

#[component]
pub fn Melting() -> impl IntoView {
    let melt = |melt: Melt| {
        // Each column waits about as long as its neighbour.
        let (mut random, mut wait) = (Random::default(), LONGEST_WAIT_TICS / 2);
        let column = |index| {
            wait = (wait + random.roll(5) - 3).clamp(0, LONGEST_WAIT_TICS);
            view! { <doom-drip style=Style::new().set("--index", index).set("--wait", wait) /> }
        };
        let columns: Vec<_> = (0..COLUMNS).map(column).collect();
        view! { <doom-melt style=Style::new().set("background-image", melt.poster)>{columns}</doom-melt> }
    };
    let overlay = GameSignals::expect().overlay;
    (move || overlay.melt.get().map(melt)).into_any()
}

#[component]
pub fn Fizzle() -> impl IntoView {
    let overlay = GameSignals::expect().overlay;
    let fizzle = move || {
        let graphics = overlay.graphics.get().filter(|_| overlay.is_fizzling.get())?;
        let layer = |layer: u16| {
            let is_red = |x, y| {
                crc32fast::hash(&[x as u8, y as u8]).wrapping_mul(0x9e37_79b9) >> 28 == u32::from(layer)
            };
            let dots = Picture::from_fn(FIZZLE_TILE, FIZZLE_TILE, |x, y| is_red(x, y).then_some(BLOOD_RED));
            view! { <doom-dots style=Style::new().set("--index", layer).set("background-image", graphics.image(&dots)) /> }
        };
        Some(view! { <doom-fizzle>{(0..FIZZLE_LAYERS).map(layer).collect::<Vec<_>>()}</doom-fizzle> })
    };
    fizzle.into_any()
}
