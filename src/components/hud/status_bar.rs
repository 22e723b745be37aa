//! The status bar, in seven parts that can wrap. Coordinates are the original's, from the bar's top left.

use std::ops::Range;

use doom_content::image::PictureId;
use doom_engine::info::Edition;
use doom_engine::wad::Patch;
use doom_scene::{Face, Status};
use leptos::prelude::*;

use super::graphic::{GraphicView, Graphics, numbered};
use crate::components::style::Style;
use crate::signals::GameSignals;

const TALL: &str = "STTNUM";
const SMALL: &str = "STYSNUM";

#[component]
pub fn StatusBar(graphics: Graphics) -> impl IntoView {
    let border = if graphics.art().assets.edition == Edition::Doom2 { "GRNROCK" } else { "FLOOR7_2" };
    let style = Style::new().set("background-image", graphics.css(PictureId::Flat(border.into())));
    let percent = |number, right, graphics: &Graphics| {
        [graphics.at("STTPRCNT", right, 3)]
            .into_iter()
            .chain(graphics.number(TALL, number, right, 3))
            .collect()
    };
    let part = |name, columns, draw| part(name, columns, graphics.clone(), draw);
    view! {
        <div class="doom-status-bar" role="group" aria-label="Status" style=style>
            {part("ammo", 0..48, Reading::new(|status| status.ammo, |ammo, graphics| {
                let label = ammo.map_or("No ammunition needed".into(), |ammo| format!("Ammunition {ammo}"));
                (label, ammo.map_or_else(Vec::new, |ammo| graphics.number(TALL, ammo, 44, 3)))
            }))}
            {part("health", 48..104, Reading::new(|status| status.health, move |health, graphics| {
                (format!("Health {health}%"), percent(health, 90, graphics))
            }))}
            {part("arms", 104..143, Reading::new(|status| (status.arms, status.frags), arms))}
            {part("face", 143..179, Reading::new(|status| status.face, face))}
            {part("armor", 179..236, Reading::new(|status| status.armor, move |armor, graphics| {
                (format!("Armour {armor}%"), percent(armor, 221, graphics))
            }))}
            {part("keys", 236..249, Reading::new(Status::key_icons, keys))}
            {part("ammo-table", 249..320, Reading::new(|status| status.stock, ammo_table))}
            {graphics.preload(changing_lumps())}
        </div>
    }
}

/// The faces, digits and keys.
fn changing_lumps() -> Vec<String> {
    let mut lumps = numbered(&[TALL, SMALL, "STKEYS", "STFKILL", "STFOUCH", "STFEVL", "STFGOD", "STFDEAD"]);
    for wounds in 0..5 {
        lumps.extend((0..3).map(|glance| format!("STFST{wounds}{glance}")));
        lumps.extend([format!("STFTL{wounds}0"), format!("STFTR{wounds}0")]);
    }
    lumps
}

/// A label for those who cannot see a part, and its graphics.
type Drawing = (String, Vec<GraphicView>);

/// Draws one value of the status, and does so again only when that value changes.
struct Reading(Box<dyn Fn(&Graphics) -> Drawing + Send + Sync>);

impl Reading {
    fn new<T: Copy + PartialEq + Send + Sync + 'static>(
        value: fn(&Status) -> T,
        draw: impl Fn(T, &Graphics) -> Drawing + Send + Sync + 'static,
    ) -> Self {
        let status = GameSignals::expect().status;
        let value = Memo::new(move |_| status.read().as_ref().map(value));
        Self(Box::new(move |graphics| value.get().map(|value| draw(value, graphics)).unwrap_or_default()))
    }
}

fn part(name: &'static str, columns: Range<i32>, graphics: Graphics, reading: Reading) -> impl IntoView {
    let left = graphics.patch("STBAR".into()).map_or(0, |bar| bar_origin(&bar));
    let background = graphics.at("STBAR", left, 0);
    let content = move || {
        let (label, drawn) = reading.0(&graphics);
        view! { <span class="doom-unseen-text">{label}</span> {drawn} }
    };
    view! {
        <doom-status data-part=name style=Style::new().set("--from", columns.start).set("--to", columns.end)>
            <doom-status-origin>{background} {content}</doom-status-origin>
        </doom-status>
    }
}

/// Where the bar's origin goes. The original's bar is the middle of a wider one, whatever offset that has.
fn bar_origin(bar: &Patch) -> i32 {
    let left = (320 - i32::from(bar.width)) / 2;
    if bar.width > 320 { left + i32::from(bar.left) } else { left }
}

fn arms((owned, frags): ([bool; 6], Option<i32>), graphics: &Graphics) -> Drawing {
    if let Some(frags) = frags {
        return (format!("Frags {frags}"), graphics.number(TALL, frags, 138, 3));
    }
    let slots = || owned.into_iter().zip(2..);
    let digit = |(is_owned, slot): (bool, i32)| {
        let font = if is_owned { SMALL } else { "STGNUM" };
        graphics.at(format!("{font}{slot}"), 111 + (slot - 2) % 3 * 12, 4 + (slot - 2) / 3 * 10)
    };
    let label: String =
        slots().filter(|&(is_owned, _)| is_owned).map(|(_, slot)| format!(" {slot}")).collect();
    (
        format!("Weapons 1{label}"),
        [graphics.at("STARMS", 104, 0)].into_iter().chain(slots().map(digit)).collect(),
    )
}

/// A calm face has three pictures. Its glances mean nothing, so `status-bar.css` takes care of them.
fn face(face: Face, graphics: &Graphics) -> Drawing {
    (String::new(), face.lumps().into_iter().map(|lump| graphics.at(lump, 143, 0)).collect())
}

fn keys(icons: [Option<u8>; 3], graphics: &Graphics) -> Drawing {
    let held = || icons.into_iter().zip(0..).filter_map(|(icon, row)| Some((icon?, row)));
    let label: String = held().map(|(_, row)| [" blue", " yellow", " red"][row as usize]).collect();
    let drawn = held().map(|(icon, row)| graphics.at(format!("STKEYS{icon}"), 239, 3 + row * 10)).collect();
    (if label.is_empty() { "No keys".into() } else { format!("Keys:{label}") }, drawn)
}

fn ammo_table(stock: [(i32, i32); 4], graphics: &Graphics) -> Drawing {
    const ROWS: [(&str, i32); 4] = [("bullets", 5), ("shells", 11), ("cells", 23), ("rockets", 17)];
    let rows = || stock.into_iter().zip(ROWS);
    let label: Vec<_> =
        rows().map(|((count, most), (name, _))| format!("{count} of {most} {name}")).collect();
    let row = |((count, most), (_, y))| {
        [graphics.number(SMALL, count, 288, y), graphics.number(SMALL, most, 314, y)]
    };
    (label.join(", "), rows().flat_map(row).flatten().collect())
}
