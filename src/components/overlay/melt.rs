//! The melt between two screens.

use std::sync::Arc;

use doom_engine::math::Random;
use leptos::prelude::*;

use crate::components::style::Style;
use crate::signals::GameSignals;

const COLUMNS: i32 = 80;
const LONGEST_WAIT_TICS: i32 = 15;

/// A melt that is under way.
///
/// A full-screen image slides off in columns. A level cannot be cut so: it sinks whole, and the columns of the
/// next image run down over it.
#[derive(Clone, PartialEq)]
pub struct Melt {
    pub image: Arc<str>,
    pub is_over_level: bool,
}

impl Melt {
    /// The value of `data-melt`.
    pub fn kind(&self) -> &'static str {
        if self.is_over_level { "level" } else { "image" }
    }
}

/// The columns of a melt. Its sheet is `melt.css`, which animates them.
#[component]
pub fn MeltWipe() -> impl IntoView {
    let melt = GameSignals::expect().overlay.melt;
    move || {
        let image = melt.get()?.image;
        let mut random = Random::default();
        let mut wait = LONGEST_WAIT_TICS / 2;
        let column = |index| {
            // Each column waits about as long as its neighbour.
            wait = (wait + random.draw() % 5 - 2).clamp(0, LONGEST_WAIT_TICS);
            view! { <doom-melt-column style=Style::new().set("--index", index).set("--wait", wait) /> }
        };
        let columns: Vec<_> = (0..COLUMNS).map(column).collect();
        Some(view! { <doom-melt style=Style::new().set("background-image", image)>{columns}</doom-melt> })
    }
}
