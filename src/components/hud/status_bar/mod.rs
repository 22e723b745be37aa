//! The status bar, in seven parts that can wrap. Coordinates are the original's, from the bar's top left.

mod ammo;
mod ammo_table;
mod armor;
mod arms;
mod face;
mod health;
mod keys;
mod part;

use doom_content::image::PictureId;
use doom_engine::info::Edition;
use leptos::prelude::*;

use self::ammo::Ammo;
use self::ammo_table::AmmoTable;
use self::armor::Armor;
use self::arms::Arms;
use self::face::Face;
use self::health::Health;
use self::keys::Keys;
use self::part::{SMALL_DIGITS, TALL_DIGITS};
use super::{Graphics, numbered};
use crate::components::style::Style;

/// The bar along the bottom of the picture. Its sheet is `status-bar.css`.
#[component]
pub fn StatusBar(graphics: Graphics) -> impl IntoView {
    let border = if graphics.art().assets.edition == Edition::Doom2 { "GRNROCK" } else { "FLOOR7_2" };
    let style = Style::new().set("background-image", graphics.css(PictureId::Flat(border.into())));
    view! {
        <div class="doom-status-bar" role="group" aria-label="Status" style=style>
            <Ammo graphics=graphics.clone() />
            <Health graphics=graphics.clone() />
            <Arms graphics=graphics.clone() />
            <Face graphics=graphics.clone() />
            <Armor graphics=graphics.clone() />
            <Keys graphics=graphics.clone() />
            <AmmoTable graphics=graphics.clone() />
            {graphics.preload(changing_lumps())}
        </div>
    }
}

/// The graphics that take one another's place: the faces, digits and keys.
fn changing_lumps() -> Vec<String> {
    let mut lumps =
        numbered(&[TALL_DIGITS, SMALL_DIGITS, "STKEYS", "STFKILL", "STFOUCH", "STFEVL", "STFGOD", "STFDEAD"]);
    for wounds in 0..5 {
        lumps.extend((0..3).map(|glance| format!("STFST{wounds}{glance}")));
        lumps.extend([format!("STFTL{wounds}0"), format!("STFTR{wounds}0")]);
    }
    lumps
}
